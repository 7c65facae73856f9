package precon.relation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import precon.cloud.format.CloudFiles;
import precon.geometry.Pose;
import precon.geometry.Vec3;
import precon.scene.CloudShape;
import precon.scene.SceneObject;
import precon.scene.Skill;
import precon.scene.SolidShape;
import precon.symbolic.Described;
import precon.work.BadInputException;
import precon.work.Settings;

class DescriberTest {
    @ParameterizedTest
    @ValueSource(
            strings = {"cut", "place", "pour", "push", "tilt", "wipe", "table", "book-box", "fridge", "cube-tower"})
    void theScenesSuggestWhatTheSamplesName(String name) {
        Skill named = Arrangements.shipped(name);
        Describer suggested = Describer.of(named.withSettings(Settings.USUAL));
        assertThat(suggested.subject()).isEqualTo(named.settings().get(Describer.SUBJECT));
        assertThat(suggested.destination()).isEqualTo(named.settings().get(Describer.DESTINATION));
    }

    @Test
    void anUpThatIsNoDirectionIsRefused() {
        assertThatThrownBy(() -> new Ups(Map.of("shape", Vec3.all(1e300)), Map.of()))
                .hasMessageContaining("up direction");
    }

    @Test
    void aLoneObjectIsDescribedAtTheTable() {
        Describer describer = Describer.of(Skill.of(
                "s",
                List.of(Arrangements.scene(
                        Arrangements.box("table", Arrangements.box(0, 0, -1, 1, 1, 0)),
                        Arrangements.box("mug", Arrangements.box(0, 0, 0, 0.1, 0.1, 0.1))))));
        assertThat(describer.inWords()).isEqualTo("Subject mug, destination table, tolerance 1 mm");
    }

    @Test
    void anUnknownSubjectIsRefusedWithTheNamesThereAre() {
        assertThatThrownBy(() -> Describer.of(Describer.recast(Arrangements.sample("cube-tower"), "spoon", "")))
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll("spoon", "do and mo");
    }

    @Test
    void aCloudsUpComesFromHowItRestsOrFromItsShape() {
        Skill pouring = Arrangements.sample("pour");
        Described described = Described.of(pouring);
        for (Described.Entry entry : described.valid()) {
            assertThat(described
                            .describer()
                            .ups()
                            .inWorld(entry.scene().membersOf("cup").get(0))
                            .z())
                    .isGreaterThan(0.95);
            Situation situation = entry.situation().orElseThrow();
            assertThat(Measure.TILT.of(situation, situation.subject())).isBetween(55.0, 135.0);
        }
    }

    @Test
    void theUsersUpWins() {
        SceneObject lying = Arrangements.box("mo", Arrangements.box(0, 0, 0, 3, 1, 1));
        Skill skill = Skill.of("s", List.of(Arrangements.scene(lying)))
                .withUps(Map.of(lying.shape().key(), new Vec3(-2, 0, 0)));
        assertThat(Described.of(skill).entries().get(0).facts())
                .extracting(Fact::text)
                .containsExactly("InvertedAlong-x(mo)");
    }

    @Test
    void anObjectCutFromAScanIsStillOnItsTable() {
        SolidShape block = SolidShape.box(Vec3.all(0.1));
        SceneObject hovering = SceneObject.of(
                "block",
                "block",
                new CloudShape(CloudFiles.inMemory(block.surface().cloud(), "block")),
                Pose.at(new Vec3(0, 0, 0.056)));
        Skill skill = Skill.of(
                "s",
                List.of(Arrangements.scene(
                        hovering, Arrangements.box("table", Arrangements.box(-1, -1, -0.01, 1, 1, 0)))));
        assertThat(Described.of(skill)
                        .entries()
                        .get(0)
                        .situation()
                        .orElseThrow()
                        .inWords())
                .isEqualTo("block is upright, on table");
        Skill strict = skill.withSettings(Settings.USUAL.with(Tolerance.SETTING, "0.001"));
        assertThat(Described.of(strict)
                        .entries()
                        .get(0)
                        .situation()
                        .orElseThrow()
                        .inWords())
                .contains("above table");
    }
}
