package precon.label;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import precon.cloud.CloudRef;
import precon.cloud.PointCloud;
import precon.cloud.PointSet;
import precon.cloud.format.CloudFiles;
import precon.geometry.Pose;
import precon.geometry.Vec3;
import precon.project.RoleEdits;
import precon.scene.Scan;
import precon.scene.Scene;
import precon.scene.SceneObject;
import precon.scene.Skill;
import precon.scene.SolidShape;
import precon.scene.Verdict;
import precon.scene.table.SceneTable;
import precon.segment.objects.Pieces;
import precon.work.Progress;

class RoleProposerTest {
    private static SceneObject box(String name, String role, double edge, double x) {
        return SceneObject.of(name, role, SolidShape.box(Vec3.all(edge)), Pose.at(new Vec3(x, 0, edge / 2)));
    }

    private static List<Proposal> propose(Scene... scenes) {
        return RoleProposer.propose(Skill.of("s", List.of(scenes)), Progress.NONE);
    }

    @ParameterizedTest
    @ValueSource(strings = {"cut", "pour", "wipe"})
    void oneNamedSceneGivesMostRolesInTheOthers(String sample) {
        List<Scene> truth =
                SceneTable.read(Path.of("sample-scenes", sample, "train.csv")).scenes();
        Scene named = truth.stream()
                .filter(scene -> scene.verdict() == Verdict.VALID)
                .findFirst()
                .orElseThrow();
        Skill skill = Skill.of(
                sample,
                truth.stream()
                        .map(scene -> scene.equals(named)
                                ? scene
                                : scene.withObjects(scene.objects().stream()
                                        .map(object -> object.isTable() ? object : object.withRoles(List.of()))
                                        .toList()))
                        .toList());

        Skill accepted = RoleEdits.accept(RoleProposer.propose(skill, Progress.NONE))
                .change()
                .apply(skill);

        double right = truth.stream()
                .flatMap(scene -> Things.objectsOf(scene).stream()
                        .map(object ->
                                accepted.sceneNamed(scene.name()).objects().contains(object)))
                .mapToInt(same -> same ? 1 : 0)
                .average()
                .orElseThrow();
        assertThat(right).isGreaterThan(0.85);
    }

    @Test
    void groupsMissingObjectsAndClutterAreToldApart() {
        Scene named = Scene.of(
                "named",
                Verdict.VALID,
                List.of(
                        box("a", "dice", 0.02, 0),
                        box("b", "dice", 0.02, 0.3),
                        box("c", "crate", 0.3, 1),
                        box("d", "", 0.08, 2)));
        Scene other = Scene.of(
                "other",
                Verdict.VALID,
                List.of(
                        box("p", "", 0.08, 2),
                        box("q", "", 0.02, 0),
                        box("r", "", 0.02, 0.2),
                        box("s", "", 0.021, 0.5)));

        List<Proposal> proposals = propose(named, other);

        assertThat(proposals)
                .allMatch(proposal -> proposal.role().equals("dice"))
                .flatMap(Proposal::objects)
                .containsExactlyInAnyOrder("q", "r", "s");
        assertThat(new Correspondences(Skill.of("s", List.of(named, other)), proposals).summary())
                .isEqualTo("1 proposed, 1 missing");
        assertThat(propose(named, Roles.missing(other, "dice")))
                .noneMatch(proposal -> proposal.role().equals("dice"));
    }

    @Test
    void touchingPiecesOfAScanAreProposedAndAcceptedAsOne() {
        CloudRef rod = CloudFiles.inMemory(
                PointCloud.of(IntStream.range(0, 900)
                        .mapToObj(i -> new Vec3(Math.floorDiv(i, 9) * 0.002, i % 9 * 0.002, 0))
                        .toList()),
                "rod");
        var raw = new Scene("whole", Verdict.VALID, List.of(), new Scan(rod, Pose.IDENTITY));
        Scene whole = Roles.only(Pieces.give(raw, "rod", PointSet.all(900)), "tool", List.of("rod"));
        Scene broken = Pieces.give(
                Pieces.give(raw.withName("broken"), "a", PointSet.parse("0-499")), "b", PointSet.parse("500-899"));

        assertThat(propose(whole, broken).get(0).acceptedIn(broken).objects())
                .containsExactly(whole.objects().get(0).withName("a"));
    }
}
