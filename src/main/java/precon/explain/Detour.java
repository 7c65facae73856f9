package precon.explain;

import java.util.ArrayList;
import java.util.List;
import precon.forest.Reading;
import precon.forest.Tree;

/**
 * The cheapest way for a scene to a leaf that votes valid: few tests that would have to answer otherwise, and a leaf
 * that many valid scenes reach.
 */
final class Detour {
    private final Tree tree;
    private final Reading scene;
    private final List<Integer> changed = new ArrayList<>();
    private List<Integer> best = List.of();
    /** A leaf is worth the valid scenes that reach it, plus one, and each changed answer divides that by e. */
    private double bestWorth;

    private Detour(Tree tree, Reading scene) {
        this.tree = tree;
        this.scene = scene;
    }

    /** The nodes whose tests cost the scene this tree's vote. */
    static List<Integer> blamed(Tree tree, Reading scene) {
        var detour = new Detour(tree, scene);
        detour.search(0, 1);
        return detour.best;
    }

    /** Follows the scene for as long as a better leaf may lie below, and then tries the other answers, the last first. */
    private void search(int from, double discount) {
        var visited = new ArrayList<Integer>();
        for (int index = from; index >= 0 && worth(index, discount) > bestWorth; index = tree.step(index, scene)) {
            Tree.Node node = tree.node(index);
            if (!node.isLeaf()) {
                visited.add(index);
            } else if (node.vote()) {
                bestWorth = worth(index, discount);
                best = List.copyOf(changed);
            }
        }
        for (int last = visited.size() - 1; last >= 0; last--) {
            int index = visited.get(last);
            Tree.Node node = tree.node(index);
            changed.add(index);
            search(node.passed() + node.failed() - tree.step(index, scene), discount / Math.E);
            changed.remove(changed.size() - 1);
        }
    }

    /** No leaf under a node is worth more than the node. */
    private double worth(int node, double discount) {
        return (1.0 + tree.node(node).valid()) * discount;
    }
}
