package precon.segment.parts;

import java.util.stream.IntStream;
import precon.cloud.Graph;
import precon.cloud.PointSet;

/**
 * An exact minimum cut, and of all such cuts the one with the fewest nodes on the source's side.
 *
 * @param cost the capacities that the cut severs, summed
 */
public record MinCut(long cost, PointSet sourceSide) {
    /** Cuts a graph with an undirected edge from {@code from[e]} to {@code to[e]}. The arrays are not changed. */
    public static MinCut of(int[] fromSource, int[] toSink, int[] from, int[] to, int[] capacity) {
        return new Reduction(fromSource, toSink, from, to, capacity).solve();
    }

    /**
     * A node whose pull to one terminal outweighs all its edges is on that side in every minimum cut. Such nodes are
     * merged into their terminals, round after round, which in a segmentation leaves little to search.
     */
    private static final class Reduction {
        private static final byte OPEN = 0;
        private static final byte SOURCE = 1;
        private static final byte SINK = 2;

        /** The source's capacity less the sink's. */
        private final long[] pull;

        private final long[] bonds;
        private final byte[] side;
        private int[] from;
        private int[] to;
        private int[] capacity;
        private long cost;

        Reduction(int[] fromSource, int[] toSink, int[] from, int[] to, int[] capacity) {
            this.from = from;
            this.to = to;
            this.capacity = capacity;
            pull = new long[fromSource.length];
            bonds = new long[pull.length];
            side = new byte[pull.length];
            for (int node = 0; node < pull.length; node++) {
                pull[node] = (long) fromSource[node] - toSink[node];
                cost += Math.min(fromSource[node], toSink[node]);
            }
            for (int edge = 0; edge < from.length; edge++) {
                bonds[from[edge]] += capacity[edge];
                bonds[to[edge]] += capacity[edge];
            }
        }

        MinCut solve() {
            for (int before = Integer.MAX_VALUE; from.length < 0.9 * before; ) {
                before = from.length;
                settleNodes();
                dropSettledEdges();
            }
            int[] open = IntStream.range(0, side.length)
                    .filter(node -> side[node] == OPEN)
                    .toArray();
            var rank = new int[side.length];
            var openPull = new long[open.length];
            for (int i = 0; i < open.length; i++) {
                rank[open[i]] = i;
                openPull[i] = pull[open[i]];
            }
            for (int edge = 0; edge < from.length; edge++) {
                from[edge] = rank[from[edge]];
                to[edge] = rank[to[edge]];
            }
            var flow = new MaxFlow(new Graph(open.length, from, to), openPull, capacity);
            cost += flow.saturate();
            return new MinCut(
                    cost,
                    PointSet.where(
                            side.length, node -> side[node] == OPEN ? flow.reaches(rank[node]) : side[node] == SOURCE));
        }

        private void settleNodes() {
            for (int node = 0; node < side.length; node++) {
                if (side[node] == OPEN) {
                    side[node] = pull[node] > bonds[node] ? SOURCE : -pull[node] >= bonds[node] ? SINK : OPEN;
                }
            }
        }

        private void dropSettledEdges() {
            int kept = 0;
            var keptEdges = new long[(from.length + 63) / 64];
            for (int edge = 0; edge < from.length; edge++) {
                int a = side[from[edge]];
                int b = side[to[edge]];
                if (a == b) {
                    if (a == OPEN) {
                        keptEdges[edge >> 6] |= 1L << edge;
                        kept++;
                    }
                } else if (a == OPEN) {
                    attach(from[edge], b, capacity[edge]);
                } else if (b == OPEN) {
                    attach(to[edge], a, capacity[edge]);
                } else {
                    cost += capacity[edge];
                }
            }
            from = picked(from, keptEdges, kept);
            to = picked(to, keptEdges, kept);
            capacity = picked(capacity, keptEdges, kept);
        }

        private void attach(int node, int terminal, int amount) {
            int sign = terminal == SOURCE ? 1 : -1;
            cost += Math.min(amount, Math.max(0, -sign * pull[node]));
            pull[node] += (long) sign * amount;
            bonds[node] -= amount;
        }

        private static int[] picked(int[] values, long[] bits, int count) {
            var picked = new int[count];
            int next = 0;
            for (int word = 0; word < bits.length; word++) {
                for (long rest = bits[word]; rest != 0; rest &= rest - 1) {
                    picked[next++] = values[word << 6 | Long.numberOfTrailingZeros(rest)];
                }
            }
            return picked;
        }
    }
}
