package precon.segment.parts;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;
import precon.cloud.PointSet;

class MinCutTest {
    @Test
    void agreesWithPlainAugmentingPaths() {
        var random = new Random(5);
        for (int trial = 0; trial < 1500; trial++) {
            int nodes = 1 + random.nextInt(trial % 10 == 0 ? 80 : 14);
            int edges = nodes == 1 ? 0 : random.nextInt(4 * nodes);
            int strongest = 1 + random.nextInt(30);
            int[] source = random.ints(nodes, -strongest, strongest)
                    .map(c -> Math.max(c, 0))
                    .toArray();
            int[] sink = random.ints(nodes, -strongest, strongest)
                    .map(c -> Math.max(c, 0))
                    .toArray();
            int[] from = random.ints(edges, 0, nodes).toArray();
            int[] to = Arrays.stream(from)
                    .map(node -> (node + 1 + random.nextInt(Math.min(5, nodes - 1))) % nodes)
                    .toArray();
            int[] capacity = random.ints(edges, 0, 8).toArray();

            assertThat(MinCut.of(source, sink, from, to, capacity)).isEqualTo(slowly(source, sink, from, to, capacity));
        }
    }

    private static MinCut slowly(int[] source, int[] sink, int[] from, int[] to, int[] capacity) {
        int nodes = source.length;
        var room = new int[nodes + 2][nodes + 2];
        for (int node = 0; node < nodes; node++) {
            room[nodes][node] = source[node];
            room[node][nodes + 1] = sink[node];
        }
        for (int edge = 0; edge < from.length; edge++) {
            room[from[edge]][to[edge]] += capacity[edge];
            room[to[edge]][from[edge]] += capacity[edge];
        }
        for (int flow = 0; ; flow++) {
            var reached = new boolean[nodes + 2];
            if (!pushOne(room, nodes, reached)) {
                return new MinCut(flow, PointSet.where(nodes, node -> reached[node]));
            }
        }
    }

    private static boolean pushOne(int[][] room, int node, boolean[] reached) {
        reached[node] = true;
        for (int next = room.length - 1; next >= 0; next--) {
            if (!reached[next] && room[node][next] > 0 && (next == room.length - 1 || pushOne(room, next, reached))) {
                room[node][next]--;
                room[next][node]++;
                return true;
            }
        }
        return false;
    }
}
