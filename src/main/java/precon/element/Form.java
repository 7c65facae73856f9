package precon.element;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import precon.cloud.Nearest;
import precon.cloud.PointSet;
import precon.cloud.Surface;
import precon.geometry.Box;
import precon.geometry.Pose;
import precon.geometry.Spread;
import precon.geometry.Vec3;
import precon.scene.Shape;
import precon.scene.SolidShape;
import precon.work.Memo;
import precon.work.Recomputable;

/** The geometry of an object or a part in the object's own frame, worked out once however it is posed. */
public final class Form {
    private static final int SKETCH_POINTS = 96;
    private static final int MOST_POINTS_READ = 4000;

    private static final double CLEAR_SKEW = 0.12;
    private static final Memo<Object, Form> FORMS = new Memo<>(8192);

    /** The points at the corners, along the edges and on the faces of the cube from -1/2 to 1/2; corners first. */
    private static final List<Vec3> UNIT_CUBE = IntStream.range(0, 64)
            .mapToObj(i -> new Vec3(i % 4, (i >> 2) % 4, i >> 4).times(1.0 / 3).minus(Vec3.all(0.5)))
            .filter(point -> point.length() > 0.5)
            .sorted(Comparator.comparingDouble(point -> -point.length()))
            .toList();

    /**
     * A line that the shape itself marks out, so that a cloud's arbitrary frame does not matter.
     *
     * @param clarity how many times the spread along it differs from the next axis's; near 1 it is left to chance
     * @param signed whether its two ends can be told apart
     */
    public record Line(Vec3 direction, double clarity, boolean signed) {}

    private final @Nullable Surface surface;
    private final Box bounds;
    private final Vec3 centre;
    private final List<Vec3> sketch;
    private final Recomputable<List<Line>> axes;
    private final Recomputable<Line> face = new Recomputable<>(this::meanNormal);

    private Form(SolidShape box) {
        surface = null;
        bounds = box.outerBox();
        centre = Vec3.ZERO;
        sketch = UNIT_CUBE.stream().map(point -> point.scaledBy(box.size())).toList();
        axes = new Recomputable<>(() -> principalAxes(sketch(), Vec3.ZERO));
    }

    private Form(Surface points) {
        surface = points;
        bounds = points.bounds();
        centre = points.centroid();
        sketch = farthestPoints(someOf(points), centre);
        axes = new Recomputable<>(() -> principalAxes(someOf(points), points.centroid()));
    }

    private static List<Vec3> someOf(Surface points) {
        int read = Math.min(points.size(), MOST_POINTS_READ);
        return IntStream.range(0, read)
                .mapToObj(i -> points.cloud().position((int) ((long) i * points.size() / read)))
                .toList();
    }

    static Form of(Shape shape) {
        if (shape instanceof SolidShape solid) {
            boolean plainBox =
                    solid.kind() == SolidShape.Kind.BOX && solid.walls().isEmpty();
            return FORMS.get(solid, () -> plainBox ? new Form(solid) : new Form(solid.surface()));
        }
        return FORMS.get(shape.key(), () -> new Form(shape.surface()));
    }

    static Form of(Shape shape, PointSet points) {
        return FORMS.get(
                List.of(shape.key(), points),
                () -> new Form(new Surface(shape.surface().cloud().subset(points))));
    }

    Vec3 centre() {
        return centre;
    }

    /** A few points that cover it evenly, the outermost first. */
    List<Vec3> sketch() {
        return sketch;
    }

    /** Half the diagonal of a box around it. */
    public double radius() {
        return bounds.size().length() / 2;
    }

    /** By rank, the directions of most, middling and least spread. */
    public Line axis(int rank) {
        return axes.get().get(rank);
    }

    /** The way that its surface faces on the whole. It is not clear for a closed or a round surface. */
    public Line face() {
        return face.get();
    }

    /** Its nearest point. A plain box is filled; anything else is its surface. */
    Vec3 nearest(Vec3 point, Nearest scratch) {
        if (surface == null || surface.size() == 0) {
            return point.max(bounds.min()).min(bounds.max());
        }
        Vec3 offset = point.minus(surface.cloud().origin());
        surface.tree().nearest((float) offset.x(), (float) offset.y(), (float) offset.z(), scratch);
        return scratch.count() == 0 ? centre : surface.cloud().position(scratch.point(0));
    }

    /** No more than the distance to its nearest point. */
    double distanceToBounds(Vec3 point) {
        double x = beyond(point.x(), bounds.min().x(), bounds.max().x());
        double y = beyond(point.y(), bounds.min().y(), bounds.max().y());
        double z = beyond(point.z(), bounds.min().z(), bounds.max().z());
        return Math.sqrt(x * x + y * y + z * z);
    }

    private static double beyond(double value, double least, double most) {
        return Math.max(0, Math.max(least - value, value - most));
    }

    /** How far its points may be from its true surface. */
    public double roughness() {
        return surface == null ? radius() / 200 : Math.min(surface.spacing() / 2, radius() / 20);
    }

    /** How far under its surface a point lies; not above 0 outside. */
    double depthOf(Vec3 point, Nearest scratch) {
        Vec3 inside = point.minus(bounds.min()).min(bounds.max().minus(point));
        double inBounds = Math.min(inside.x(), Math.min(inside.y(), inside.z()));
        if (surface == null || inBounds <= 0) {
            return inBounds;
        }
        Vec3 outwards = nearest(point, scratch).minus(point);
        double depth = outwards.dot(surface.normals().get(scratch.point(0)));
        // Beside a rim the nearest point's normal looks past the point, and says nothing of inside or outside.
        return depth > outwards.length() / 2 ? depth : 0;
    }

    Box bounds(Pose pose) {
        return surface == null ? pose.apply(bounds) : surface.cloud().bounds(pose);
    }

    private Line meanNormal() {
        Vec3 mean = surface == null ? Vec3.ZERO : surface.normals().mean();
        return new Line(mean.unit(), 1 + 5 * mean.dot(mean), true);
    }

    private static List<Line> principalAxes(List<Vec3> points, Vec3 centre) {
        var spread = new Spread();
        points.forEach(point -> spread.add(point.minus(centre)));
        Spread.Axes found = spread.axes();
        double elongated = found.largest() / Math.max(found.middle(), Double.MIN_NORMAL);
        double flattened = found.middle() / Math.max(found.smallest(), Double.MIN_NORMAL);
        return List.of(
                towardsTail(found.major(), elongated, points, centre),
                towardsTail(found.minor(), Math.min(elongated, flattened), points, centre),
                towardsTail(found.normal(), flattened, points, centre));
    }

    private static Line towardsTail(Vec3 axis, double clarity, List<Vec3> points, Vec3 centre) {
        double squares = 0;
        double cubes = 0;
        for (Vec3 point : points) {
            double along = point.minus(centre).dot(axis);
            squares += along * along;
            cubes += along * along * along;
        }
        double skew = squares < 1e-12 ? 0 : cubes * Math.sqrt(points.size()) / (squares * Math.sqrt(squares));
        return new Line(skew < 0 ? axis.times(-1) : axis, clarity, Math.abs(skew) > CLEAR_SKEW);
    }

    private static List<Vec3> farthestPoints(List<Vec3> points, Vec3 centre) {
        var distances = new double[points.size()];
        Arrays.fill(distances, Double.POSITIVE_INFINITY);
        var chosen = new ArrayList<Vec3>();
        Vec3 last = centre;
        while (chosen.size() < Math.min(SKETCH_POINTS, points.size())) {
            int farthest = 0;
            for (int i = 0; i < distances.length; i++) {
                Vec3 step = points.get(i).minus(last);
                // The centre only picks the first point: it is not on the surface, so it covers nothing.
                distances[i] = chosen.size() == 1 ? step.dot(step) : Math.min(distances[i], step.dot(step));
                farthest = distances[i] > distances[farthest] ? i : farthest;
            }
            last = points.get(farthest);
            chosen.add(last);
        }
        return chosen.isEmpty() ? List.of(centre) : List.copyOf(chosen);
    }
}
