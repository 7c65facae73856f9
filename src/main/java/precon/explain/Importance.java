package precon.explain;

import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.function.UnaryOperator;
import precon.element.ElementSet;
import precon.forest.Forest;
import precon.forest.NodeTest;
import precon.forest.Tree;

/**
 * How much a forest leans on one label set. The set of all objects stands for obstacles.
 *
 * @param share its part of all that the tests do to separate the training scenes; the shares sum to 1
 * @param trees how many trees test it
 */
public record Importance(ElementSet set, double share, int trees) {
    /** By label set of elements, the most important first. */
    public static List<Importance> of(Forest forest) {
        return by(forest, set -> set);
    }

    /** With an object's parts and contacts counted towards it. */
    public static List<Importance> byRole(Forest forest) {
        return by(forest, ElementSet::owners);
    }

    private static List<Importance> by(Forest forest, UnaryOperator<ElementSet> grouping) {
        var gains = new LinkedHashMap<ElementSet, Double>();
        var trees = new HashMap<ElementSet, Integer>();
        for (Tree tree : forest.trees()) {
            var seen = new HashSet<ElementSet>();
            for (Tree.Node node : tree.nodes()) {
                NodeTest test = node.test();
                if (test != null) {
                    double gain =
                            impurity(node) - impurity(tree.node(node.passed())) - impurity(tree.node(node.failed()));
                    List<ElementSet> sets = test.sets(forest.vocabulary()).stream()
                            .limit(2)
                            .map(grouping)
                            .distinct()
                            .toList();
                    sets.forEach(set -> gains.merge(set, Math.max(0, gain) / sets.size(), Double::sum));
                    seen.addAll(sets);
                }
            }
            seen.forEach(set -> trees.merge(set, 1, Integer::sum));
        }
        double total = gains.values().stream().mapToDouble(Double::doubleValue).sum();
        return gains.entrySet().stream()
                .map(entry -> new Importance(
                        entry.getKey(),
                        total == 0 ? 0 : entry.getValue() / total,
                        trees.getOrDefault(entry.getKey(), 0)))
                .sorted(Comparator.comparingDouble(each -> -each.share))
                .toList();
    }

    private static double impurity(Tree.Node node) {
        return (double) node.valid() * node.invalid() / Math.max(1, node.valid() + node.invalid());
    }
}
