package precon.forest.grow;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import precon.forest.NodeTest;
import precon.forest.Tree;

/** A tree as it is grown, with the scenes that it learned from. */
final class Sapling {
    private final List<Tree.Node> nodes = new ArrayList<>();
    private final BitSet bag = new BitSet();

    /** What a grower makes of the scenes at one node: a test, or a leaf with this vote. */
    record Decision(@Nullable NodeTest test, boolean vote) {}

    /** Decides at nodes, in a fixed order. */
    @FunctionalInterface
    interface Grower {
        Decision decide(int[] scenes);
    }

    Sapling(int[] scenes) {
        Arrays.stream(scenes).forEach(bag::set);
    }

    /** Divides the scenes until the grower makes a leaf of every node. */
    static Sapling grow(Examples examples, int[] scenes, Grower grower) {
        var sapling = new Sapling(scenes);
        var waiting = new ArrayDeque<int[]>();
        waiting.add(scenes);
        while (!waiting.isEmpty()) {
            int[] here = waiting.remove();
            Decision decision = grower.decide(here);
            NodeTest test = decision.test();
            int child = test == null ? 0 : sapling.nodes.size() + waiting.size() + 1;
            sapling.nodes.add(new Tree.Node(test, child, test == null ? 0 : child + 1, decision.vote(), 0, 0));
            if (test != null) {
                Collections.addAll(waiting, examples.divide(here, test));
            }
        }
        return sapling;
    }

    /** A tree that votes valid where every test passes. */
    static Sapling chain(int[] scenes, List<NodeTest> tests) {
        var sapling = new Sapling(scenes);
        for (NodeTest test : tests) {
            int index = sapling.nodes.size();
            sapling.nodes.add(new Tree.Node(test, index + 2, index + 1, false, 0, 0));
            sapling.nodes.add(new Tree.Node(null, 0, 0, false, 0, 0));
        }
        sapling.nodes.add(new Tree.Node(null, 0, 0, true, 0, 0));
        return sapling;
    }

    /** Sends every example through, to count them at the nodes and to hear the votes on those left out. */
    Grown finish(Examples examples) {
        var tree = new Tree(nodes);
        var counts = new int[2][nodes.size()];
        var votes = new BitSet();
        for (int scene = 0; scene < examples.size(); scene++) {
            int leaf = 0;
            for (int node = 0; node >= 0; node = tree.step(node, examples.reading(scene))) {
                counts[examples.isValid(scene) ? 0 : 1][node]++;
                leaf = node;
            }
            votes.set(scene, tree.node(leaf).vote());
        }
        List<Tree.Node> counted = IntStream.range(0, nodes.size())
                .mapToObj(index -> {
                    Tree.Node node = nodes.get(index);
                    return new Tree.Node(
                            node.test(), node.passed(), node.failed(), node.vote(), counts[0][index], counts[1][index]);
                })
                .toList();
        return new Grown(new Tree(counted), bag, votes);
    }
}
