package precon.explain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.LinkedHashMap;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import precon.forest.Forest;
import precon.forest.Reading;
import precon.forest.Staging;
import precon.forest.Tree;
import precon.forest.grow.PaperForest;
import precon.model.Prediction;
import precon.scene.Scene;
import precon.scene.Skill;
import precon.work.Progress;
import precon.work.Settings;

/** The searches that leave things out, against those that try everything. */
class ShortCutsTest {
    @ParameterizedTest
    @ValueSource(strings = {"place", "cut"})
    void removalFindsWhatTakingAwayEveryObjectDoes(String skill) {
        compareRemovals(Staging.sampleForest(skill), Staging.sample(skill, "test"));
    }

    @Test
    void removalFindsTheClutterThatThePapersForestCounts() {
        Skill skill = Staging.hovering(120, 5);
        compareRemovals(PaperForest.FOREST.learn(skill, Progress.NONE), skill);
    }

    private static void compareRemovals(Forest forest, Skill skill) {
        int blocked = 0;
        for (Scene scene : skill.scenes().subList(0, 60)) {
            Prediction whole = forest.predict(scene);
            var without = new LinkedHashMap<String, Prediction>();
            scene.objects().stream()
                    .filter(object -> !object.isTable())
                    .forEach(object ->
                            without.put(object.name(), forest.predict(scene.without(List.of(object.name())))));
            var removal = new Removal(forest, forest.read(scene));

            assertThat(removal.blockers())
                    .isEqualTo(without.keySet().stream()
                            .filter(name -> without.get(name).score() - whole.score() > 0.105)
                            .toList());
            if (whole.valid()) {
                assertThat(removal.relevant())
                        .isEqualTo(without.keySet().stream()
                                .filter(name -> !without.get(name).valid())
                                .toList());
            }
            blocked += removal.blockers().size();
        }
        assertThat(blocked).isPositive();
    }

    @Test
    void aDetourIsTheCheapestOfAllWaysToAValidLeaf() {
        Skill skill = Staging.hovering(120, 5);
        Forest forest =
                PaperForest.FOREST.learn(skill.withSettings(Settings.USUAL.with(Forest.TREES, 10)), Progress.NONE);
        for (Scene scene : skill.scenes()) {
            Reading reading = forest.read(scene);
            for (Tree tree : forest.trees()) {
                List<Integer> blamed = Detour.blamed(tree, reading);
                int node = 0;
                while (!tree.node(node).isLeaf()) {
                    node = blamed.contains(node) ? other(tree, node, reading) : tree.step(node, reading);
                }

                assertThat(blamed.size() + cost(tree, node, reading)).isCloseTo(cost(tree, 0, reading), within(1e-9));
            }
        }
    }

    private static double cost(Tree tree, int index, Reading scene) {
        Tree.Node node = tree.node(index);
        if (node.isLeaf()) {
            return node.vote() ? -Math.log1p(node.valid()) : Double.POSITIVE_INFINITY;
        }
        return Math.min(cost(tree, tree.step(index, scene), scene), 1 + cost(tree, other(tree, index, scene), scene));
    }

    private static int other(Tree tree, int index, Reading scene) {
        return tree.node(index).passed() + tree.node(index).failed() - tree.step(index, scene);
    }
}
