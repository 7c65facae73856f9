package precon.segment.objects;

import java.util.Arrays;
import java.util.stream.IntStream;
import precon.cloud.Columns;
import precon.geometry.Box;
import precon.geometry.Rotation;
import precon.geometry.Spread;
import precon.geometry.Vec3;

/** Points of a skin that are taken to be one object, so far. */
final class Body {
    private final Skin skin;
    private final int[] points;
    private final Vec3 centre;
    private final Box bounds;
    private final Spread.Axes axes;
    private final Palette palette;

    Body(Skin skin, int[] points) {
        this.skin = skin;
        this.points = points;
        Columns positions = Columns.of(points.length, rank -> skin.at(points[rank]));
        var spread = new Spread();
        points().forEach(point -> spread.add(skin.at(point)));
        centre = spread.mean();
        axes = spread.axes();
        bounds = positions.bounds(Rotation.NONE);
        palette = new Palette(points().map(skin::colour));
    }

    IntStream points() {
        return Arrays.stream(points);
    }

    int first() {
        return points[0];
    }

    int size() {
        return points.length;
    }

    double area() {
        return points.length * skin.spacing() * skin.spacing();
    }

    Vec3 centre() {
        return centre;
    }

    Spread.Axes axes() {
        return axes;
    }

    Box bounds() {
        return bounds;
    }

    double top() {
        return bounds.max().z();
    }

    Palette palette() {
        return palette;
    }

    /** Whether a place is within the margin of the box that has this body's spread. */
    boolean spans(Vec3 place, double margin) {
        Vec3 offset = place.minus(centre);
        return Math.abs(offset.dot(axes.major())) < Math.sqrt(3 * axes.largest()) + margin
                && Math.abs(offset.dot(axes.minor())) < Math.sqrt(3 * axes.middle()) + margin
                && Math.abs(offset.dot(axes.normal())) < Math.sqrt(3 * axes.smallest()) + margin;
    }

    /** From -1, where every normal points to its centre as inside a cup, to 1 for a ball. */
    double bulge() {
        return points().mapToDouble(point -> skin.normal(point)
                                .dot(skin.at(point).minus(centre).unit()))
                        .sum()
                / size();
    }
}
