package precon.picture;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.stream.Stream;
import precon.forest.Tree;

/**
 * Places a tree's nodes on a grid. Depth runs to the right, passing a test leads straight on, and failing it leads down
 * to a lane of its own, so that a chain of conditions is one line.
 */
public final class TreeLayout {
    private final Tree tree;
    private final int[] depths;
    private final int[] lanes;
    private final int[] parents;

    public TreeLayout(Tree tree) {
        this.tree = tree;
        int size = tree.nodes().size();
        depths = new int[size];
        lanes = new int[size];
        parents = new int[size];
        parents[0] = -1;
        var freeLane = new int[size];
        var starts = new ArrayDeque<>(List.of(0));
        while (!starts.isEmpty()) {
            placeChain(starts.pop(), freeLane, starts);
        }
    }

    /** Deeper branches are placed first, so that no later one crosses them. */
    private void placeChain(int start, int[] freeLane, Deque<Integer> starts) {
        List<Integer> chain = Stream.iterate(
                        start,
                        node -> node >= 0,
                        node -> tree.node(node).isLeaf() ? -1 : tree.node(node).passed())
                .toList();
        int first = depths[start];
        int lane = Math.max(
                start == 0 ? 0 : lanes[parents[start]] + 1,
                Arrays.stream(freeLane, first, first + chain.size()).max().orElseThrow());
        Arrays.fill(freeLane, first, first + chain.size(), lane + 1);
        for (int node : chain) {
            lanes[node] = lane;
            Tree.Node at = tree.node(node);
            if (!at.isLeaf()) {
                for (int child : List.of(at.passed(), at.failed())) {
                    parents[child] = node;
                    depths[child] = depths[node] + 1;
                }
                starts.push(at.failed());
            }
        }
    }

    public Tree tree() {
        return tree;
    }

    public int depth(int node) {
        return depths[node];
    }

    public int lane(int node) {
        return lanes[node];
    }

    /** Negative for the root. */
    public int parent(int node) {
        return parents[node];
    }

    public int columns() {
        return Arrays.stream(depths).max().orElseThrow() + 1;
    }

    public int rows() {
        return Arrays.stream(lanes).max().orElseThrow() + 1;
    }
}
