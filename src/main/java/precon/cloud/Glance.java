package precon.cloud;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import precon.geometry.Box;
import precon.geometry.Rotation;
import precon.geometry.Vec3;

/** A coarse picture of a cloud from one side, which tells the points in sight from the hidden ones. */
final class Glance {
    private static final int MOST_PIXELS_ACROSS = 400;

    /** A pixel is this many spacings wide, so that a surface leaves few holes. */
    private static final double PIXEL_SPACINGS = 2;

    private final Columns points;
    private final int[] pixelOf;
    private final int[] front;
    private final int[] back;

    private Glance(Columns points, IntFunction<Vec3> projection, double pixelSize) {
        this.points = points;
        Columns seen = Columns.of(points.size(), projection);
        Box bounds = seen.bounds(Rotation.NONE);
        double widest = Math.max(bounds.size().x(), bounds.size().y());
        double scale = 1 / Math.max(Math.max(pixelSize, widest / MOST_PIXELS_ACROSS), 1e-12);
        int width = (int) (widest * scale) + 2;
        pixelOf = new int[points.size()];
        front = new int[width * width];
        back = new int[width * width];
        Arrays.fill(front, -1);
        for (int point = 0; point < pixelOf.length; point++) {
            int row = (int) ((seen.y(point) - bounds.min().y()) * scale);
            int pixel = row * width + (int) ((seen.x(point) - bounds.min().x()) * scale);
            pixelOf[point] = pixel;
            if (front[pixel] < 0) {
                front[pixel] = back[pixel] = point;
            } else if (seen.z(point) > seen.z(front[pixel])) {
                front[pixel] = point;
            } else if (seen.z(point) < seen.z(back[pixel])) {
                back[pixel] = point;
            }
        }
    }

    /** From far away in this direction. */
    static Glance along(Vec3 towardsEye, Columns points, double spacing) {
        Rotation turn = Rotation.between(towardsEye, Vec3.UP);
        return new Glance(points, point -> turn.apply(points.get(point)), PIXEL_SPACINGS * spacing);
    }

    static Glance from(Vec3 eye, Columns points, double spacing) {
        Vec3 towardsEye = eye.minus(points.mean());
        Rotation turn = towardsEye.length() == 0 ? Rotation.NONE : Rotation.between(towardsEye, Vec3.UP);
        return new Glance(
                points,
                point -> {
                    Vec3 ray = turn.apply(points.get(point).minus(eye));
                    // Stereographic, which has room for a scanner that looks all around.
                    double shrink =
                            2 * towardsEye.length() / Math.max(ray.length() - ray.z(), 0.2 * ray.length() + 1e-12);
                    return new Vec3(ray.x() * shrink, ray.y() * shrink, -ray.length());
                },
                PIXEL_SPACINGS * spacing);
    }

    /** Directions spread evenly over the upper half of a sphere, from straight up. */
    static List<Vec3> directions(int count) {
        return IntStream.range(0, count)
                .mapToObj(index -> {
                    double z = 1 - (double) index / count;
                    double around = index * Math.PI * (3 - Math.sqrt(5));
                    double out = Math.sqrt(1 - z * z);
                    return new Vec3(out * Math.cos(around), out * Math.sin(around), z);
                })
                .toList();
    }

    /** Whether the pixel's foremost point lies off this point's own plane. */
    boolean isHidden(int point, Vec3 normal, double tolerance) {
        return isApart(point, front[pixelOf[point]], normal, tolerance);
    }

    boolean isHiddenFromBehind(int point, Vec3 normal, double tolerance) {
        return isApart(point, back[pixelOf[point]], normal, tolerance);
    }

    private boolean isApart(int point, int other, Vec3 normal, double tolerance) {
        return Math.abs(points.get(other).minus(points.get(point)).dot(normal)) > tolerance;
    }
}
