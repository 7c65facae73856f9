package precon.explain;

import java.util.List;
import java.util.stream.Stream;
import precon.forest.Reading;
import precon.forest.Tree;

/**
 * The cheapest way for a scene to a leaf that votes valid: few tests that would have to answer otherwise, and a leaf
 * that many valid scenes reach.
 */
record Detour(double cost, List<Integer> changedNodes) {
    private static final Detour NONE = new Detour(Double.POSITIVE_INFINITY, List.of());

    /** The nodes whose tests cost the scene this tree's vote. */
    static List<Integer> blamed(Tree tree, Reading scene) {
        var best = new Detour[tree.nodes().size()];
        for (int index = best.length - 1; index >= 0; index--) {
            Tree.Node node = tree.node(index);
            if (node.isLeaf()) {
                best[index] = node.vote() ? new Detour(-Math.log1p(node.valid()), List.of()) : NONE;
            } else {
                int taken = tree.step(index, scene);
                Detour other = best[node.passed() + node.failed() - taken];
                best[index] = best[taken].cost <= other.cost + 1 ? best[taken] : other.changing(index);
            }
        }
        return best[0].changedNodes;
    }

    private Detour changing(int node) {
        return new Detour(
                cost + 1, Stream.concat(Stream.of(node), changedNodes.stream()).toList());
    }
}
