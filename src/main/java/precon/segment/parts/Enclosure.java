package precon.segment.parts;

import java.util.BitSet;
import precon.cloud.Graph;
import precon.cloud.PointSet;

/** Finds the smallest piece about some nodes that concave creases or changes of colour fence in. */
final class Enclosure {
    /** A piece is at most this share of the region searched. */
    static final double LARGEST_SHARE = 0.8;

    /** Noise fences in smaller pieces by chance. */
    private static final int FEWEST_NODES = 35;

    /** The mean hold of a fence's edges, where a plain surface has 1. */
    private static final double FENCE = 0.4;

    private static final double PER_CONCAVITY = 5;
    private static final double CLEAR_CONTRAST = 0.35;

    /** Just enough to prefer the larger of two equal pieces. */
    private static final double GAIN = 0.001;

    private final Skin skin;
    private final PointSet region;
    private final BitSet inRegion;
    private final double[] holds;
    private final Labelling labelling;

    /** Searches only this region, whose own outline is a fence. */
    Enclosure(Skin skin, PointSet region) {
        this.skin = skin;
        this.region = region;
        inRegion = region.toBits();
        Graph graph = skin.graph();
        Borders borders = skin.borders();
        holds = new double[graph.edges()];
        for (int edge = 0; edge < holds.length; edge++) {
            if (inRegion.get(graph.from(edge)) && inRegion.get(graph.to(edge))) {
                double contrast = borders.contrast(edge) / CLEAR_CONTRAST;
                holds[edge] = 0.01 + Math.exp(-PER_CONCAVITY * borders.concavity(edge) - contrast * contrast);
            }
        }
        labelling = new Labelling(graph, edge -> holds[edge]);
    }

    /** Tries ever wider circles about the seeds. Empty if no piece holds them without a barred node. */
    PointSet around(PointSet seeds, PointSet barred) {
        PointSet connected = skin.flood(seeds, inRegion::get);
        float[] distances = skin.distances(seeds);
        PointSet core = seeds;
        for (double radius = 4 * skin.spacing(); ; radius *= 1.6) {
            double limit = radius;
            PointSet far = connected.intersection(skin.where(node -> distances[node] > limit));
            if (far.isEmpty()) {
                return isPiece(connected) && connected.intersection(barred).isEmpty() ? connected : PointSet.EMPTY;
            }
            PointSet piece = labelling.best(node -> connected.contains(node) ? GAIN : 0, core, far.union(barred));
            if (piece.size() < FEWEST_NODES) {
                core = skin.near(piece, 1.3 * skin.spacing()).intersection(connected);
            } else if (isPiece(piece) && piece.stream().allMatch(node -> distances[node] < limit - skin.spacing())) {
                return piece;
            }
        }
    }

    private boolean isPiece(PointSet nodes) {
        return nodes.size() < LARGEST_SHARE * region.size()
                && skin.outline(nodes)
                                .mapToDouble(edge -> holds[edge])
                                .filter(hold -> hold > 0)
                                .average()
                                .orElse(0)
                        < FENCE;
    }
}
