package precon.forest;

import com.fasterxml.jackson.annotation.JsonFormat;
import com.fasterxml.jackson.annotation.JsonPropertyOrder;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A decision tree. Node 0 is the root, and a node's children come after it. */
public record Tree(List<Node> nodes) {
    /**
     * A test with its two children, or a leaf.
     *
     * @param vote what a leaf answers
     * @param valid how many of all the valid training scenes reach it, whether or not this tree learned from them
     */
    @JsonFormat(shape = JsonFormat.Shape.ARRAY)
    @JsonPropertyOrder({"test", "passed", "failed", "vote", "valid", "invalid"})
    public record Node(@Nullable NodeTest test, int passed, int failed, boolean vote, int valid, int invalid) {
        public boolean isLeaf() {
            return test == null;
        }
    }

    public Tree {
        nodes = List.copyOf(nodes);
        if (nodes.isEmpty()) {
            throw new IllegalArgumentException("a tree has no nodes");
        }
        var reached = new BitSet();
        for (int index = 0; index < nodes.size(); index++) {
            Node node = nodes.get(index);
            if (index > 0 && !reached.get(index)) {
                throw new IllegalArgumentException("nothing leads to node " + index);
            }
            for (int child : node.isLeaf() ? new int[0] : new int[] {node.passed, node.failed}) {
                if (child <= index || child >= nodes.size() || reached.get(child)) {
                    throw new IllegalArgumentException("node " + index + " leads to no node of its own");
                }
                reached.set(child);
            }
        }
    }

    public Node node(int index) {
        return nodes.get(index);
    }

    public Stream<NodeTest> tests() {
        return nodes.stream().flatMap(node -> Stream.ofNullable(node.test));
    }

    public boolean vote(Reading scene) {
        int leaf = 0;
        for (int next = step(leaf, scene); next >= 0; next = step(leaf, scene)) {
            leaf = next;
        }
        return node(leaf).vote;
    }

    /** The nodes that a scene visits, from the root to its leaf. */
    public List<Integer> path(Reading scene) {
        var path = new ArrayList<Integer>();
        for (int index = 0; index >= 0; index = step(index, scene)) {
            path.add(index);
        }
        return path;
    }

    /** The child that a scene goes to; negative at a leaf. */
    public int step(int index, Reading scene) {
        Node node = node(index);
        NodeTest test = node.test;
        return test == null ? -1 : test.passes(scene) ? node.passed : node.failed;
    }
}
