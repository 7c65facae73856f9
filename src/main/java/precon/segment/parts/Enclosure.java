package precon.segment.parts;

import java.util.BitSet;
import java.util.stream.IntStream;
import precon.cloud.Graph;
import precon.cloud.PointSet;

/** Finds the smallest region about some nodes that concave creases or changes of colour fence in. */
final class Enclosure {
    private static final double LARGEST_SHARE = 0.8;

    private Enclosure() {}

    /** Searches only the nodes {@code within}, whose own outline is a fence. Empty if there is no such region. */
    static PointSet around(Skin skin, PointSet seeds, PointSet within, PointSet barred, boolean byColour) {
        Graph graph = skin.graph();
        Borders borders = skin.borders();
        BitSet open = within.toBits();
        var holds = new double[graph.edges()];
        double kc = 5, kk = 0.35;
        for (int edge = 0; edge < holds.length; edge++) {
            double contrast = byColour ? borders.contrast(edge) / kk : 0;
            boolean inner = open.get(graph.from(edge)) && open.get(graph.to(edge));
            holds[edge] = inner ? 0.01 + Math.exp(-kc * borders.concavity(edge) - contrast * contrast) : 0;
        }
        var labelling = new Labelling(graph, edge -> holds[edge]);
        float[] distances = skin.distances(seeds);
        PointSet core = seeds;
        for (double radius = 4 * skin.spacing(); ; radius *= 1.6) {
            double limit = radius;
            PointSet far = skin.where(node -> distances[node] > limit && open.get(node));
            boolean last = far.stream().allMatch(node -> distances[node] == Float.POSITIVE_INFINITY);
            if (last) {
                return skin.flood(seeds, open::get).size() < LARGEST_SHARE * within.size()
                                && barred.stream().allMatch(node -> distances[node] > limit)
                        ? skin.flood(seeds, open::get)
                        : PointSet.EMPTY;
            }
            double gain = 0.02 * skin.spacing() / radius;
            PointSet region = labelling.best(node -> open.get(node) ? gain : 0, core, far.union(barred));
            if (region.size() < 35) {
                float[] beyond = skin.distances(region);
                core = skin.where(node -> beyond[node] < 1.3 * skin.spacing() && open.get(node));
                continue;
            }
            if (region.size() < LARGEST_SHARE * within.size()
                    && region.stream().allMatch(node -> distances[node] < limit - skin.spacing())
                    && meanHold(graph, holds, region.toBits()) < 0.4) {
                return region;
            }
        }
    }

    private static double meanHold(Graph graph, double[] holds, BitSet region) {
        return IntStream.range(0, holds.length)
                .filter(edge -> holds[edge] > 0 && region.get(graph.from(edge)) != region.get(graph.to(edge)))
                .mapToDouble(edge -> holds[edge])
                .average()
                .orElse(0);
    }
}
