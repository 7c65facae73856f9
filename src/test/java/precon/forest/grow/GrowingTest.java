package precon.forest.grow;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import precon.explain.Topic;
import precon.forest.Forest;
import precon.forest.Staging;
import precon.forest.Tree;
import precon.geometry.Pose;
import precon.geometry.Rotation;
import precon.geometry.Vec3;
import precon.scene.Scene;
import precon.scene.Skill;
import precon.scene.Verdict;
import precon.work.Progress;
import precon.work.Settings;
import precon.workbench.Methods;

class GrowingTest {
    /** Objects go missing, one stays in its place throughout, and two form a group. */
    private static final Skill SKILL = Skill.of(
            "hover",
            Staging.hovering(1100, 3).scenes().stream()
                    .map(scene -> scene.withObjects(Stream.concat(
                                    scene.objects().stream()
                                            .map(each -> each.name().equals("sponge")
                                                    ? each.withRoles(List.of("tool"))
                                                    : each),
                                    Stream.of(
                                            Staging.box("lamp", "lamp", Vec3.all(0.1), new Vec3(0.5, 0, 0.05)),
                                            Staging.box("brush", "tool", Vec3.all(0.05), new Vec3(0, 0.5, 0.025))))
                            .toList()))
                    .toList());

    @ParameterizedTest
    @CsvSource({"forest,40", "forest,1100", "paper-forest,200"})
    void theCountsAtTheNodesAreThoseOfReadingEveryScene(String method, int scenes) {
        Skill skill = SKILL.withScenes(SKILL.scenes().subList(0, scenes));
        var forest = (Forest)
                Methods.named(method).learn(skill.withSettings(Settings.USUAL.with(Forest.TREES, 30)), Progress.NONE);

        for (Tree tree : forest.trees()) {
            var valid = new int[tree.nodes().size()];
            var invalid = new int[tree.nodes().size()];
            for (Scene scene : skill.scenes()) {
                tree.path(forest.read(scene))
                        .forEach(node -> (scene.verdict() == Verdict.VALID ? valid : invalid)[node]++);
            }
            assertThat(tree.nodes().stream().mapToInt(Tree.Node::valid).toArray())
                    .isEqualTo(valid);
            assertThat(tree.nodes().stream().mapToInt(Tree.Node::invalid).toArray())
                    .isEqualTo(invalid);
        }
    }

    @Test
    void aTiltIsMeasuredFromStraightUpAndNotFromEachFixture() {
        Skill tilting = Skill.of(
                "tilt",
                IntStream.range(0, 40)
                        .mapToObj(i -> Scene.of(
                                "s" + i,
                                i < 20 ? Verdict.VALID : Verdict.INVALID,
                                List.of(
                                        Staging.box("lamp", "lamp", Vec3.all(0.1), new Vec3(0.5, 0, 0.05)),
                                        Staging.box("cup", "cup", Vec3.all(0.1), Vec3.ZERO)
                                                .withPose(new Pose(
                                                        Vec3.UP, Rotation.about(new Vec3(1, 1, 0), i * 0.02))))))
                        .toList());
        Forest forest = Staging.learn(tilting);

        assertThat(forest.trees().stream().flatMap(Tree::tests).map(forest::words))
                .anyMatch(words -> words.matches("the cup's z axis .* from straight up"))
                .noneMatch(words -> words.matches(
                        "the cup's . axis .* from the lamp's . axis|the lamp's . axis .* from the cup's . axis"));
        assertThat(Topic.of(forest)).noneMatch(topic -> topic.element().equals(topic.reference()));
    }

    @Test
    void aCutPassesItsBoundAndNoMissingValue() {
        var column = new Column(new double[] {-1, -0.0, 0, 1, Double.NaN}, 1, cut -> null);
        int[] scenes = {0, 1, 2, 3, 4};

        assertThat(new Column.Cut(column, 0, true).answers(scenes)).containsExactly(1, 1, 1, 0, 0);
        assertThat(new Column.Cut(column, 0, false).answers(scenes)).containsExactly(0, 1, 1, 1, 0);
        assertThat(new Column.Cut(column, 0, false).countPassing(scenes)).isEqualTo(3);
    }
}
