package precon.forest.grow;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import precon.forest.Tree;

/** A tree as it is grown, with the scenes that it learned from. */
final class Sapling {
    private final List<Shoot> nodes = new ArrayList<>();
    private final BitSet bag = new BitSet();

    /** What a grower makes of the scenes at one node: a question, or a leaf with this vote. */
    record Decision(@Nullable Question question, boolean vote) {}

    /** Decides at nodes, in a fixed order. */
    @FunctionalInterface
    interface Grower {
        Decision decide(int[] scenes);
    }

    private record Shoot(@Nullable Question question, int passed, int failed, boolean vote) {
        static Shoot leaf(boolean vote) {
            return new Shoot(null, 0, 0, vote);
        }
    }

    private Sapling(int[] scenes) {
        for (int scene : scenes) {
            bag.set(scene);
        }
    }

    /** Divides the scenes until the grower makes a leaf of every node. */
    static Sapling grow(int[] scenes, Grower grower) {
        var sapling = new Sapling(scenes);
        var waiting = new ArrayDeque<int[]>();
        waiting.add(scenes);
        while (!waiting.isEmpty()) {
            int[] here = waiting.remove();
            Decision decision = grower.decide(here);
            Question question = decision.question();
            if (question == null) {
                sapling.nodes.add(Shoot.leaf(decision.vote()));
            } else {
                int child = sapling.nodes.size() + waiting.size() + 1;
                sapling.nodes.add(new Shoot(question, child, child + 1, decision.vote()));
                Collections.addAll(waiting, question.divide(here));
            }
        }
        return sapling;
    }

    /** A tree that votes valid where every test passes. */
    static Sapling chain(int[] scenes, List<Question> questions) {
        var sapling = new Sapling(scenes);
        for (Question question : questions) {
            int index = sapling.nodes.size();
            sapling.nodes.add(new Shoot(question, index + 2, index + 1, false));
            sapling.nodes.add(Shoot.leaf(false));
        }
        sapling.nodes.add(Shoot.leaf(true));
        return sapling;
    }

    /** Sends every example through, to count them at the nodes and to hear the votes on those left out. */
    Grown finish(Examples examples) {
        var reaching = new int[nodes.size()][];
        reaching[0] = examples.all();
        var counted = new ArrayList<Tree.Node>();
        var votes = new BitSet();
        for (Shoot node : nodes) {
            int[] here = reaching[counted.size()];
            Question question = node.question;
            if (question != null) {
                int[][] sides = question.divide(here);
                reaching[node.passed] = sides[0];
                reaching[node.failed] = sides[1];
            } else if (node.vote) {
                for (int scene : here) {
                    votes.set(scene);
                }
            }
            int valid = examples.countValid(here);
            counted.add(new Tree.Node(
                    question == null ? null : question.test(),
                    node.passed,
                    node.failed,
                    node.vote,
                    valid,
                    here.length - valid));
        }
        return new Grown(counted, bag, votes);
    }
}
