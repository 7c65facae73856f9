package precon.physics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import precon.geometry.Axis;
import precon.geometry.Pose;
import precon.geometry.Rotation;
import precon.geometry.Vec3;
import precon.relation.Arrangements;
import precon.scene.Scene;
import precon.scene.SceneObject;
import precon.scene.Skill;
import precon.scene.SolidShape;
import precon.scene.Verdict;
import precon.work.BadInputException;
import precon.work.Parallel;
import precon.work.Progress;
import precon.workbench.SimulateReleases;

class DropperTest {
    private static final Skill TABLE = Arrangements.sample("table");

    private static Scene released(Skill skill, double x, double y, double z, double degreesAboutY) {
        Scene pattern = skill.scenes().get(0);
        return pattern.changing(
                List.of(pattern.membersOf("mo").get(0).name()),
                object -> object.withPose(new Pose(
                        new Vec3(x, y, z), Rotation.about(Axis.Y.direction(), Math.toRadians(degreesAboutY)))));
    }

    @Test
    void aBodyFallsAsGravitySays() {
        Outcome outcome = Dropper.of(TABLE).film(released(TABLE, 0, 0, 0.5, 0));
        assertThat(outcome.frames()
                        .get(10)
                        .membersOf("mo")
                        .get(0)
                        .pose()
                        .position()
                        .z())
                .isCloseTo(0.5 - 9.81 * 0.2 * 0.2 / 2, within(0.004));
    }

    /** The bottle's centre passes its rim at atan(3 / 12), which is 14 degrees. */
    @ParameterizedTest
    @CsvSource({
        "table, 0, 0, 0.124, 0, true, At rest as desired",
        "table, 0, 0.1, 0.125, 10, true, At rest as desired",
        "table, 0, 0.1, 0.125, -18, false, tilt(mo)",
        "table, 0, 0, 0.11, 0, false, bottle intersects table",
        "table, 0, 0.3, 0.13, 0, false, falls out of the scene",
        "table, 0.14, 0.06, 0.245, 0, false, gap-z(mo",
        "fridge, 0, 0, 0.13, 3, true, At rest as desired",
        "book-box, 0, 0, 0.11, 2, true, At rest as desired",
        "cube-tower, 0, 0, 0.03, 0, true, At rest as desired",
        "cube-tower, 0, 0.03, 0.03, 0, false, After"
    })
    void releasesEndAsTheyMust(String sample, double x, double y, double z, double tilt, boolean valid, String reason) {
        Skill skill = Arrangements.sample(sample);
        Scene scene = released(skill, x, y, z, tilt);
        for (Outcome outcome :
                List.of(Dropper.of(skill).drop(scene), Dropper.of(skill).film(scene))) {
            assertThat(outcome.reason()).contains(reason);
            assertThat(outcome.valid()).isEqualTo(valid);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"table", "book-box", "fridge", "cube-tower"})
    void theSamplesLabelsRepeatOnAnyNumberOfThreads(String sample) {
        Skill skill = Arrangements.sample(sample);
        List<Scene> scenes = skill.scenes().subList(0, 40);
        Dropper dropper = Dropper.of(skill);
        List<Outcome> outcomes = Parallel.map(scenes, dropper::film);
        assertThat(outcomes).isEqualTo(scenes.stream().map(dropper::film).toList());
        assertThat(outcomes.stream().map(Outcome::verdict))
                .containsExactlyElementsOf(scenes.stream().map(Scene::verdict).toList());
    }

    @Test
    void aCaseOfOnesOwnNeedsNoSettings() {
        var tray = new SolidShape(SolidShape.Kind.CYLINDER, new Vec3(0.3, 0.3, 0.02), List.of());
        var can = new SolidShape(SolidShape.Kind.CYLINDER, new Vec3(0.06, 0.06, 0.1), List.of());
        Skill skill = Skill.of(
                "own",
                List.of(Arrangements.scene(
                        SceneObject.of("tray", "", tray, Pose.IDENTITY),
                        SceneObject.of("can", "", can, Pose.at(new Vec3(0, 0, 0.1))))));
        Map<Boolean, Long> outcomes = SimulateReleases.drawn(
                        skill, skill.scenes().get(0), 60, Progress.NONE)
                .stream()
                .collect(Collectors.partitioningBy(
                        release -> release.scene().verdict() == Verdict.VALID, Collectors.counting()));
        assertThat(outcomes.get(true)).isGreaterThan(30);
        assertThat(outcomes.get(false)).isPositive();
    }

    @Test
    void aHollowedBoxCatchesWhatASolidOneCarries() {
        SceneObject box = Arrangements.box("do", Arrangements.box(-0.1, -0.1, 0, 0.1, 0.1, 0.1));
        SceneObject ball = SceneObject.of(
                "ball",
                "mo",
                new SolidShape(SolidShape.Kind.SPHERE, Vec3.all(0.04), List.of()),
                Pose.at(new Vec3(0, 0, 0.15)));
        Map.of("", 0.12, "0.01", 0.03).forEach((walls, height) -> {
            Scene scene = Arrangements.scene(ball, Container.hollowed(box, walls));
            List<Scene> frames =
                    Dropper.of(Skill.of("own", List.of(scene))).film(scene).frames();
            assertThat(frames.get(frames.size() - 1).objects().get(0).centre().z())
                    .isCloseTo(height, within(0.001));
        });
        assertThatThrownBy(() -> Container.hollowed(box, "0.1")).hasMessageContaining("no room");
    }

    @Test
    void theEditedEffectDecides() {
        Skill toppling = TABLE.withSettings(TABLE.settings().with(Effect.SETTING, "tilt(mo) >= 80 deg"));
        assertThat(Dropper.of(toppling).drop(released(TABLE, 0, 0, 0.124, 0)).reason())
                .isEqualTo("At rest: tilt(mo) is 0 deg, against tilt(mo) >= 80 deg.");
    }

    @Test
    void whatCannotBeSimulatedIsNamed() {
        Skill cutting = Arrangements.sample("cut");
        assertThatThrownBy(() -> Dropper.of(cutting)
                        .drop(cutting.scenesMarked(Verdict.VALID).get(0)))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("is a point cloud");
        Scene heavy = TABLE.scenes().get(0).changing(List.of("tin"), tin -> tin.withExtras(Map.of("Mass", "a lot")));
        assertThatThrownBy(() -> Dropper.of(TABLE).drop(heavy)).hasMessageContainingAll("mass", "tin", "a lot");
    }
}
