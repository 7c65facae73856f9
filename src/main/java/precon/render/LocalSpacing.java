package precon.render;

import org.jspecify.annotations.Nullable;
import precon.cloud.Columns;
import precon.cloud.PixelGrid;
import precon.cloud.PointCloud;
import precon.work.Memo;

/** How far apart an organised scan's points lie at each point: far and slanted surfaces are sampled more thinly. */
final class LocalSpacing {
    private static final int MOST_POINTS = 2_500_000;

    /** In typical spacings. A longer step to the next pixel's point is an object's edge, not a surface. */
    private static final float LONGEST_STEP = 5;

    private static final Memo<PointCloud, float[]> KNOWN = new Memo<>(64);

    private LocalSpacing() {}

    /** Each point's spacing over the typical one; nothing for a cloud that is not organised. */
    static float @Nullable [] factors(PointCloud cloud, double typical) {
        return cloud.grid()
                .filter(grid -> cloud.size() <= MOST_POINTS && typical > 0)
                .map(grid -> KNOWN.get(cloud, () -> measure(cloud, grid, typical)))
                .orElse(null);
    }

    private static float[] measure(PointCloud cloud, PixelGrid grid, double typical) {
        int[] points = grid.pointsByPixel();
        var factors = new float[cloud.size()];
        Columns positions = cloud.offsets();
        for (int point = 0; point < factors.length; point++) {
            double widest = 0;
            for (int step : new int[] {1, grid.width()}) {
                int pixel = grid.pixelOf(point);
                double before = distance(positions, point, pixel >= step ? points[pixel - step] : -1) / typical;
                double after =
                        distance(positions, point, pixel + step < points.length ? points[pixel + step] : -1) / typical;
                double along =
                        Math.max(before, after) <= LONGEST_STEP ? Math.max(before, after) : Math.min(before, after);
                widest = Math.max(widest, along <= LONGEST_STEP ? along : 0);
            }
            factors[point] = (float) (widest == 0 ? 1 : Math.max(0.7, 0.75 * widest));
        }
        return factors;
    }

    private static double distance(Columns positions, int point, int other) {
        return other < 0 ? Double.POSITIVE_INFINITY : positions.get(point).distanceTo(positions.get(other));
    }
}
