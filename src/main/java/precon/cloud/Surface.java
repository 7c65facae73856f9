package precon.cloud;

import java.util.Arrays;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import precon.geometry.Box;
import precon.geometry.Vec3;
import precon.work.Recomputable;

/** A cloud with what is worked out from it once and used by many. Each is made on first use. */
public final class Surface {
    private static final int SPACING_SAMPLES = 500;
    private static final int MOST_SEARCHED_POINTS = 40_000;

    private final PointCloud cloud;
    private final Recomputable<KdTree> tree = new Recomputable<>(() -> new KdTree(cloud().offsets()));
    private final Recomputable<Columns> normals = new Recomputable<>(() -> Normals.of(this));
    private final Recomputable<Double> spacing = new Recomputable<>(this::measureSpacing);
    private final Recomputable<Vec3> centroid = new Recomputable<>(() -> cloud().centroid());
    private final Recomputable<Box> bounds = new Recomputable<>(() -> cloud().bounds());

    private final Recomputable<Boolean> oneSided =
            new Recomputable<>(() -> normals().mean().length() > 0.35);
    private final Map<Class<?>, Recomputable<?>> derived = new ConcurrentHashMap<>();

    public Surface(PointCloud cloud) {
        this.cloud = cloud;
    }

    public PointCloud cloud() {
        return cloud;
    }

    public int size() {
        return cloud.size();
    }

    /** Searches the cloud's offsets, so a query is a position less the cloud's origin. */
    public KdTree tree() {
        return tree.get();
    }

    /** Unit normals that point out of the object: the file's, or estimated. */
    public Columns normals() {
        return normals.get();
    }

    /** Whether it shows one side only, as a single view or a bare table top does. A closed surface's normals cancel. */
    public boolean isOneSided() {
        return oneSided.get();
    }

    /** The edge of the square of surface that one point stands for. */
    public double spacing() {
        return spacing.get();
    }

    public Vec3 centroid() {
        return centroid.get();
    }

    public Box bounds() {
        return bounds.get();
    }

    /** The one value of this type that belongs to the surface, and goes when it goes. */
    public <T> T derived(Class<T> type, Function<Surface, T> maker) {
        return type.cast(derived.computeIfAbsent(type, unused -> new Recomputable<>(() -> maker.apply(this)))
                .get());
    }

    private double measureSpacing() {
        if (size() < 2) {
            return 0;
        }
        if (size() > MOST_SEARCHED_POINTS) {
            // On a surface, spacing goes with the root of the count, so a random share tells it without a large tree.
            var random = new SplittableRandom(0);
            double stride = (double) size() / MOST_SEARCHED_POINTS;
            Columns share = Columns.of(
                    MOST_SEARCHED_POINTS, point -> cloud.offsets().get((int) ((point + random.nextDouble()) * stride)));
            return new Surface(new PointCloud(cloud.origin(), share)).spacing() / Math.sqrt(stride);
        }
        var nearest = new Nearest(Math.min(9, size()));
        var radii = new double[Math.min(size(), SPACING_SAMPLES)];
        Columns points = cloud.offsets();
        for (int sample = 0; sample < radii.length; sample++) {
            int point = (int) ((long) sample * size() / radii.length);
            tree().nearest(points.x(point), points.y(point), points.z(point), nearest);
            radii[sample] = Math.sqrt(nearest.squaredDistance(nearest.count() - 1));
        }
        Arrays.sort(radii);
        return radii[radii.length / 2] * Math.sqrt(Math.PI / (nearest.count() - 1));
    }
}
