package precon.segment.objects;

import java.util.Optional;
import java.util.SplittableRandom;
import precon.cloud.Columns;
import precon.geometry.Spread;
import precon.geometry.Vec3;

/** RANSAC for the plane that holds most points. Draws are judged on a sample, so only the refit reads every point. */
public final class PlaneSearch {
    private static final int MOST_DRAWS = 1000;
    private static final double RISK = 0.001;
    private static final int JUDGES = 1024;

    private PlaneSearch() {}

    /** A plane, and how many points lay within the tolerance of the draw that it was refitted from. */
    public record Found(Plane plane, int inliers) {}

    /** Empty if the points span no plane. */
    public static Optional<Found> largest(Columns points, double tolerance) {
        if (points.size() < 3) {
            return Optional.empty();
        }
        var random = new SplittableRandom(1);
        Columns judges =
                points.size() <= JUDGES ? points : Columns.of(JUDGES, i -> points.get(random.nextInt(points.size())));
        Plane best = null;
        int most = 0;
        double needed = MOST_DRAWS;
        for (int draw = 0; draw < needed; draw++) {
            Vec3 a = judges.get(random.nextInt(judges.size()));
            Vec3 b = judges.get(random.nextInt(judges.size()));
            Vec3 c = judges.get(random.nextInt(judges.size()));
            Vec3 normal = b.minus(a).cross(c.minus(a));
            if (normal.length() < 1e-6 * a.distanceTo(b) * a.distanceTo(c) || normal.length() == 0) {
                continue;
            }
            Plane plane = Plane.through(a, normal.unit());
            int inliers = countNear(judges, plane, tolerance);
            if (inliers > most) {
                most = inliers;
                best = plane;
                needed = Math.min(MOST_DRAWS, Math.log(RISK) / Math.log1p(-Math.pow((double) most / judges.size(), 3)));
            }
        }
        return Optional.ofNullable(best)
                .map(plane -> refit(points, refit(judges, plane, tolerance).plane(), tolerance));
    }

    private static int countNear(Columns points, Plane plane, double tolerance) {
        int count = 0;
        for (int point = 0; point < points.size(); point++) {
            count += Math.abs(plane.heightOf(points, point)) <= tolerance ? 1 : 0;
        }
        return count;
    }

    private static Found refit(Columns points, Plane plane, double tolerance) {
        var near = new Spread();
        for (int point = 0; point < points.size(); point++) {
            if (Math.abs(plane.heightOf(points, point)) <= tolerance) {
                near.add(points.x(point), points.y(point), points.z(point));
            }
        }
        return new Found(near.count() < 3 ? plane : Plane.fitting(near), near.count());
    }
}
