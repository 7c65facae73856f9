package precon.segment.parts;

import precon.cloud.Graph;

/**
 * Grows one tree of unsaturated arcs from each terminal and pushes flow where they meet, after Boykov and Kolmogorov,
 * "An Experimental Comparison of Min-Cut/Max-Flow Algorithms for Energy Minimization in Vision".
 */
final class MaxFlow {
    private static final int ROOT = -1;
    private static final int ORPHAN = -2;

    /** The trees' numbers also turn an arc: {@code arc ^ tree} is the way flow runs if the arc leads to a child. */
    private static final byte SOURCE = 0;

    private static final byte SINK = 1;
    private static final byte FREE = 2;

    private final Graph graph;
    private final long[] pull;
    private final long[] room;
    private final byte[] tree;

    /** The arc from each node to its parent, and that parent. */
    private final int[] upArc;

    private final int[] parent;
    private final int[] depth;
    private final int[] checkedAt;
    private final NodeQueue active;
    private final NodeQueue orphans;
    private int clock;

    /** Takes over {@code pull}: each node's capacity from the source, or if negative to the sink. */
    MaxFlow(Graph graph, long[] pull, int[] capacity) {
        this.graph = graph;
        this.pull = pull;
        int nodes = graph.nodes();
        room = new long[2 * graph.edges()];
        for (int arc = 0; arc < room.length; arc++) {
            room[arc] = capacity[arc >> 1];
        }
        tree = new byte[nodes];
        upArc = new int[nodes];
        parent = new int[nodes];
        depth = new int[nodes];
        checkedAt = new int[nodes];
        active = new NodeQueue(nodes);
        orphans = new NodeQueue(nodes);
    }

    /** Returns the flow. */
    long saturate() {
        long flow = pushAlongSingleEdges();
        for (int node = 0; node < tree.length; node++) {
            tree[node] = pull[node] > 0 ? SOURCE : pull[node] < 0 ? SINK : FREE;
            upArc[node] = ROOT;
            if (tree[node] != FREE) {
                active.add(node);
            }
        }
        while (!active.isEmpty()) {
            int node = active.remove();
            for (int bridge = grow(node); bridge >= 0; bridge = grow(node)) {
                flow += augment(bridge);
                clock++;
                while (!orphans.isEmpty()) {
                    adopt(orphans.remove());
                }
            }
        }
        return flow;
    }

    /** Whether the source still reaches the node once the flow is at its maximum. */
    boolean reaches(int node) {
        return tree[node] == SOURCE;
    }

    /** The shortest paths need no trees, and pushing them first spares most of the repairs. */
    private long pushAlongSingleEdges() {
        long flow = 0;
        for (int edge = 0; edge < graph.edges(); edge++) {
            int arc = pull[graph.from(edge)] > 0 ? 2 * edge : 2 * edge + 1;
            int tail = graph.headOf(arc ^ 1);
            int head = graph.headOf(arc);
            if (pull[tail] > 0 && pull[head] < 0) {
                long amount = Math.min(room[arc], Math.min(pull[tail], -pull[head]));
                push(arc, amount);
                pull[tail] -= amount;
                pull[head] += amount;
                flow += amount;
            }
        }
        return flow;
    }

    /** Returns an arc from the source's tree to the sink's, or -1. */
    private int grow(int node) {
        byte side = tree[node];
        if (side == FREE) {
            return -1;
        }
        for (int slot = graph.firstSlot(node), end = graph.firstSlot(node + 1); slot < end; slot++) {
            int other = graph.headAt(slot);
            int arc = graph.arcAt(slot);
            if (tree[other] == side || room[arc ^ side] == 0) {
                continue;
            }
            if (tree[other] != FREE) {
                return arc ^ side;
            }
            tree[other] = side;
            hang(other, arc ^ 1, node);
            active.add(other);
        }
        return -1;
    }

    private void hang(int node, int arc, int newParent) {
        upArc[node] = arc;
        parent[node] = newParent;
        depth[node] = depth[newParent] + 1;
        checkedAt[node] = checkedAt[newParent];
    }

    private long augment(int bridge) {
        int tail = graph.headOf(bridge ^ 1);
        int head = graph.headOf(bridge);
        long amount = Math.min(room[bridge], Math.min(narrowest(tail), narrowest(head)));
        push(bridge, amount);
        pushToRoot(tail, amount);
        pushToRoot(head, amount);
        return amount;
    }

    private long narrowest(int start) {
        int turn = tree[start] ^ 1;
        long least = Long.MAX_VALUE;
        int node = start;
        for (; upArc[node] != ROOT; node = parent[node]) {
            least = Math.min(least, room[upArc[node] ^ turn]);
        }
        return Math.min(least, Math.abs(pull[node]));
    }

    private void pushToRoot(int start, long amount) {
        int turn = tree[start] ^ 1;
        int node = start;
        for (; upArc[node] != ROOT; node = parent[node]) {
            int arc = upArc[node] ^ turn;
            push(arc, amount);
            if (room[arc] == 0) {
                orphan(node);
            }
        }
        pull[node] += tree[start] == SOURCE ? -amount : amount;
        if (pull[node] == 0) {
            orphan(node);
        }
    }

    private void push(int arc, long amount) {
        room[arc] -= amount;
        room[arc ^ 1] += amount;
    }

    private void orphan(int node) {
        upArc[node] = ORPHAN;
        orphans.add(node);
    }

    private void adopt(int node) {
        byte side = tree[node];
        int first = graph.firstSlot(node);
        int end = graph.firstSlot(node + 1);
        int best = -1;
        int bestDepth = Integer.MAX_VALUE;
        for (int slot = first; slot < end; slot++) {
            if (tree[graph.headAt(slot)] == side && room[graph.arcAt(slot) ^ side ^ 1] > 0) {
                int found = rootedDepth(graph.headAt(slot));
                if (found < bestDepth) {
                    best = slot;
                    bestDepth = found;
                }
            }
        }
        if (best >= 0) {
            hang(node, graph.arcAt(best), graph.headAt(best));
            return;
        }
        tree[node] = FREE;
        for (int slot = first; slot < end; slot++) {
            int other = graph.headAt(slot);
            if (tree[other] == side) {
                if (room[graph.arcAt(slot) ^ side ^ 1] > 0) {
                    active.add(other);
                }
                if (upArc[other] >= 0 && parent[other] == node) {
                    orphan(other);
                }
            }
        }
    }

    /** The steps to a root, or the largest int where an orphan is in the way. Remembered until the next push. */
    private int rootedDepth(int start) {
        int steps = 0;
        int node = start;
        for (; checkedAt[node] != clock && upArc[node] >= 0; node = parent[node]) {
            steps++;
        }
        if (upArc[node] == ORPHAN) {
            return Integer.MAX_VALUE;
        }
        if (upArc[node] == ROOT) {
            depth[node] = 0;
            checkedAt[node] = clock;
        }
        int found = steps + depth[node];
        int remaining = found;
        for (int on = start; on != node; on = parent[on]) {
            depth[on] = remaining--;
            checkedAt[on] = clock;
        }
        return found;
    }

    /** First in, first out; a node that is already waiting keeps its place. */
    private static final class NodeQueue {
        private final int[] ring;
        private final boolean[] waiting;
        private int first;
        private int count;

        NodeQueue(int nodes) {
            ring = new int[nodes];
            waiting = new boolean[nodes];
        }

        boolean isEmpty() {
            return count == 0;
        }

        void add(int node) {
            if (!waiting[node]) {
                waiting[node] = true;
                int at = first + count++;
                ring[at < ring.length ? at : at - ring.length] = node;
            }
        }

        int remove() {
            int node = ring[first];
            first = first + 1 == ring.length ? 0 : first + 1;
            count--;
            waiting[node] = false;
            return node;
        }
    }
}
