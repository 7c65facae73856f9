package precon.segment.parts;

import java.util.List;
import org.jspecify.annotations.Nullable;
import precon.cloud.Graph;
import precon.cloud.Neighbours;
import precon.cloud.PointSet;
import precon.cloud.Surface;
import precon.work.Setting;
import precon.work.Settings;

/**
 * The part finder of Kroemer and Sukhatme, "Learning Spatial Preconditions of Manipulation Skills using Random
 * Forests". It alternates between fitting mixtures to the part and the rest, and dividing the points by a minimum cut.
 */
final class GrabCut {
    static final Setting<Integer> NEIGHBOURS = Setting.whole(
            "grabcut-neighbours", "GrabCut neighbours", "Each point is joined to this many nearest points.", 10, 1, 50);
    static final Setting<Integer> GAUSSIANS = Setting.whole(
            "grabcut-gaussians", "GrabCut Gaussians", "The Gaussians that model a part, and the rest.", 3, 1, 20);
    static final Setting<Double> POTTS = Setting.decimal(
            "grabcut-potts", "GrabCut smoothness", "The Potts cost of parting two neighbours.", 0.5, 0, 1000);
    static final Setting<Integer> ROUNDS =
            Setting.whole("grabcut-rounds", "GrabCut rounds", "The most rounds of fitting and cutting.", 10, 1, 100);
    static final Setting<Integer> SHAPE_POINTS = Setting.whole(
            "grabcut-shape-points",
            "GrabCut shape points",
            "Curvature and spectral features come from this many nearest points.",
            20,
            4,
            200);
    static final Setting<Double> FLOOR = Setting.decimal(
            "grabcut-variance-floor",
            "GrabCut variance floor",
            "Added to each variance, as a share of the feature's variance over the object.",
            0.03,
            1e-6,
            10);
    static final List<Setting<?>> SETTINGS = List.of(NEIGHBOURS, GAUSSIANS, POTTS, ROUNDS, SHAPE_POINTS, FLOOR);

    private static final int FIRST_STEPS = 4;

    private final Settings settings;
    private final float[][] features;
    private final Labelling labelling;
    private final PointSet everything;

    GrabCut(Surface surface, Settings settings) {
        this.settings = settings;
        int neighbours = settings.get(NEIGHBOURS);
        double potts = settings.get(POTTS);
        features = PointFeatures.of(surface, settings.get(SHAPE_POINTS));
        labelling = new Labelling(Graph.joining(Neighbours.of(surface, neighbours), neighbours), edge -> potts);
        everything = PointSet.all(surface.size());
    }

    /** Improves a first guess. The points inside and outside keep their sides. */
    PointSet grow(PointSet guess, PointSet inside, PointSet outside) {
        PointSet part = guess.union(inside).without(outside);
        int[] all = everything.toArray();
        Mixture ofPart = null;
        Mixture ofRest = null;
        for (int round = 0; round < settings.get(ROUNDS) && !part.isEmpty() && part.size() < all.length; round++) {
            ofPart = fit(ofPart, part);
            ofRest = fit(ofRest, everything.without(part));
            double[] asPart = ofPart.logDensities(features, all);
            double[] asRest = ofRest.logDensities(features, all);
            PointSet cut = labelling.best(point -> asPart[point] - asRest[point], inside, outside);
            if (cut.equals(part)) {
                break;
            }
            part = cut;
        }
        return part;
    }

    private Mixture fit(@Nullable Mixture last, PointSet points) {
        int[] samples = points.toArray();
        return last == null
                ? Mixture.startingFrom(features, samples, settings.get(GAUSSIANS))
                        .fitted(features, samples, FIRST_STEPS, settings.get(FLOOR))
                : last.fitted(features, samples, 1, settings.get(FLOOR));
    }
}
