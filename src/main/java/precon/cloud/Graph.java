package precon.cloud;

import java.util.Arrays;

/** Undirected edges between numbered nodes. Edge e gives the arcs 2e, which runs forwards, and 2e + 1. */
public final class Graph {
    private final int[] from;
    private final int[] to;
    private final int[] firstSlot;
    private final int[] arcs;
    private final int[] heads;

    /** Takes over the arrays. */
    public Graph(int nodes, int[] from, int[] to) {
        this.from = from;
        this.to = to;
        firstSlot = new int[nodes + 1];
        for (int edge = 0; edge < from.length; edge++) {
            firstSlot[from[edge] + 1]++;
            firstSlot[to[edge] + 1]++;
        }
        for (int node = 0; node < nodes; node++) {
            firstSlot[node + 1] += firstSlot[node];
        }
        arcs = new int[2 * from.length];
        heads = new int[2 * from.length];
        int[] next = firstSlot.clone();
        for (int edge = 0; edge < from.length; edge++) {
            int forwards = next[from[edge]]++;
            int backwards = next[to[edge]]++;
            arcs[forwards] = 2 * edge;
            heads[forwards] = to[edge];
            arcs[backwards] = 2 * edge + 1;
            heads[backwards] = from[edge];
        }
    }

    /** Joins two points where either is among the other's {@code count} nearest. */
    public static Graph joining(Neighbours neighbours, int count) {
        int each = Math.min(count, neighbours.each());
        var from = new int[neighbours.size() * each];
        var to = new int[from.length];
        int edges = 0;
        for (int point = 0; point < neighbours.size(); point++) {
            for (int rank = 0; rank < each; rank++) {
                int other = neighbours.get(point, rank);
                if (point < other || !isAmong(neighbours, other, each, point)) {
                    from[edges] = point;
                    to[edges++] = other;
                }
            }
        }
        return new Graph(neighbours.size(), Arrays.copyOf(from, edges), Arrays.copyOf(to, edges));
    }

    private static boolean isAmong(Neighbours neighbours, int point, int count, int sought) {
        for (int rank = 0; rank < count; rank++) {
            if (neighbours.get(point, rank) == sought) {
                return true;
            }
        }
        return false;
    }

    public int nodes() {
        return firstSlot.length - 1;
    }

    public int edges() {
        return from.length;
    }

    public int from(int edge) {
        return from[edge];
    }

    public int to(int edge) {
        return to[edge];
    }

    /** The arcs that leave a node fill the slots from this one up to the first slot of the next node. */
    public int firstSlot(int node) {
        return firstSlot[node];
    }

    public int arcAt(int slot) {
        return arcs[slot];
    }

    public int edgeAt(int slot) {
        return arcs[slot] >> 1;
    }

    public int headAt(int slot) {
        return heads[slot];
    }

    public int headOf(int arc) {
        return (arc & 1) == 0 ? to[arc >> 1] : from[arc >> 1];
    }
}
