package precon.workbench;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import precon.cloud.PointSet;
import precon.geometry.Vec3;
import precon.picture.Look;
import precon.project.Edit;
import precon.project.History;
import precon.project.Project;
import precon.scene.PartMarks;
import precon.scene.PieceShape;
import precon.scene.Scene;
import precon.scene.SceneObject;
import precon.scene.Skill;
import precon.segment.objects.Pieces;
import precon.segment.objects.Staged;

class CorrectObjectsTest {
    private static final Scene RAW = new Staged()
            .box(Vec3.ZERO, new Vec3(0.16, 0.22, 0.05), 0.3, 0x3355CC)
            .box(new Vec3(0, 0, 0.05), new Vec3(0.06, 0.08, 0.09), 0.9, 0xCC5533)
            .shoot(new Vec3(-0.6, 0.1, 0.5), 240)
            .scene("s");
    private static final Scene TWO =
            Pieces.give(Pieces.give(RAW, "a", PointSet.parse("10-19")), "b", PointSet.parse("20-39"));

    private static CorrectObjects.Scope selecting(String... names) {
        return new CorrectObjects.Scope(Set.of(names), Set.of(), Set.of());
    }

    private static PointSet points(Scene scene, String name) {
        return Pieces.pointsOf(scene, object -> object.name().equals(name));
    }

    private static String addedToA(Scene scene, Set<String> hidden, Set<String> locked) {
        return points(
                        CorrectObjects.apply(
                                        scene,
                                        CorrectObjects.Action.ADD,
                                        PointSet.parse("5-25"),
                                        new CorrectObjects.Scope(Set.of("a"), hidden, locked))
                                .scene(),
                        "a")
                .toString();
    }

    @Test
    void whatIsHiddenLockedOrMovedKeepsItsPoints() {
        assertThat(addedToA(TWO, Set.of(), Set.of())).isEqualTo("5-25");
        assertThat(addedToA(TWO, Set.of("b"), Set.of())).isEqualTo("5-19");
        assertThat(addedToA(TWO, Set.of(), Set.of("b"))).isEqualTo("5-19");
        assertThat(addedToA(TWO, Set.of(Look.BACKDROP), Set.of())).isEqualTo("10-25");
        assertThat(addedToA(TWO.shifting(List.of("b"), Vec3.UP), Set.of(), Set.of()))
                .isEqualTo("5-19");
    }

    @Test
    void noPointIsEverInTwoObjectsAndNoObjectIsEmpty() {
        var random = new Random(1);
        Scene scene = TWO;
        for (int step = 0; step < 200; step++) {
            int first = random.nextInt(60);
            String[] selected = scene.objects().stream()
                    .map(SceneObject::name)
                    .filter(name -> random.nextBoolean())
                    .toArray(String[]::new);
            scene = step % 7 == 0
                    ? CorrectObjects.merge(scene, selecting(selected)).scene()
                    : CorrectObjects.apply(
                                    scene,
                                    CorrectObjects.Action.values()[random.nextInt(3)],
                                    PointSet.parse(first + "-" + (first + random.nextInt(20))),
                                    selecting(selected))
                            .scene();

            List<Integer> sizes = scene.objects().stream()
                    .map(object -> ((PieceShape) object.shape()).points().size())
                    .toList();
            assertThat(sizes).doesNotContain(0);
            assertThat(sizes.stream().mapToInt(size -> size).sum())
                    .isEqualTo(Pieces.pointsOf(scene, object -> true).size());
        }
    }

    @Test
    void aMergeKeepsTheNamedObjectAndItsDabsFollowTheirPoints() {
        Scene named = TWO.changing(List.of("b"), object -> object.withRoles(List.of("knife")));
        Skill skill = Skill.of("cut", List.of(named))
                .withPartMarks(List.of(new PartMarks(
                        named.object("b").orElseThrow().shape().key(),
                        "knife",
                        "blade",
                        PointSet.of(0, 1),
                        PointSet.of(19))))
                .withUps(Map.of(named.object("b").orElseThrow().shape().key(), Vec3.UP.times(-1)));
        var history = new History(Project.of(skill));

        history.apply(
                "cut",
                CorrectObjects.edit(
                        "merge",
                        CorrectObjects.merge(named, selecting("a", "b")).scene()));

        Skill merged = history.current().skills().get(0);

        SceneObject knife = merged.sceneNamed("s").object("b").orElseThrow();
        assertThat(merged.sceneNamed("s").objects()).containsExactly(knife);
        assertThat(merged.partMarks())
                .containsExactly(
                        new PartMarks(knife.shape().key(), "knife", "blade", PointSet.of(10, 11), PointSet.of(29)));
        assertThat(merged.ups()).isEqualTo(Map.of(knife.shape().key(), Vec3.UP.times(-1)));
    }

    @Test
    void splittingUndoesTheMergeOfAStack() {
        Scene found = FindObjects.in(RAW);
        Scene merged =
                CorrectObjects.merge(found, selecting("object 1", "object 2")).scene();
        Scene split = CorrectObjects.split(merged, selecting("object 1")).scene();

        assertThat(split.objects()).hasSize(3);
        assertThat(points(split, "object 2")
                        .intersection(points(found, "object 2"))
                        .size())
                .isGreaterThan(points(split, "object 2")
                                .union(points(found, "object 2"))
                                .size()
                        * 9
                        / 10);
    }

    @Test
    void findingAgainKeepsWhatHasARole() {
        Scene found = FindObjects.in(RAW);
        Scene corrected = Pieces.merge(found, List.of("object 1", "object 2"))
                .changing(List.of("object 1"), object -> object.withRoles(List.of("stack")));

        assertThat(FindObjects.in(corrected)).isEqualTo(corrected);
    }

    @Test
    void findingInAllLeavesASceneThatWasCutMeanwhile() {
        Edit found = FindObjects.edit(List.of(RAW), List.of(FindObjects.in(RAW)));

        assertThat(found.change().apply(Skill.of("k", List.of(TWO))).scenes()).containsExactly(TWO);
    }
}
