package precon.segment.parts;

import java.util.List;
import java.util.stream.IntStream;
import precon.cloud.Columns;
import precon.geometry.Axis;
import precon.geometry.Box;
import precon.geometry.Rotation;
import precon.geometry.Spread;
import precon.geometry.Vec3;

/** Axes that a shape suggests for itself, whatever frame its file had, and its box along them. */
record Frame(Rotation axes, Box box) {
    private static final int SWEEPS = 6;

    /** Keeps a flat shape's box from having no thickness. */
    private static final double MARGIN = 0.02;

    /** The axes that its faces line up with, then its principal axes, which suit rounded shapes. */
    static List<Frame> of(Sketch sketch) {
        var spread = new Spread();
        IntStream.range(0, sketch.size()).forEach(sample -> spread.add(sketch.position(sample)));
        Rotation principal =
                Rotation.ofAxes(spread.axes().major(), spread.axes().normal());
        return List.of(along(alongFaces(sketch, principal), sketch), along(principal, sketch));
    }

    /** Its z axis is this up, and its x axis the shape's longest level direction. */
    static Frame upright(Sketch sketch, Vec3 up) {
        Rotation tilt = Rotation.between(Vec3.UP, up);
        var spread = new Spread();
        IntStream.range(0, sketch.size())
                .forEach(sample ->
                        spread.add(tilt.inverse().apply(sketch.position(sample)).with(Axis.Z, 0)));
        return along(tilt.after(Rotation.ofAxes(spread.axes().major(), Vec3.UP)), sketch);
    }

    private static Frame along(Rotation axes, Sketch sketch) {
        return new Frame(
                axes,
                Columns.of(sketch.size(), sketch::position)
                        .bounds(axes.inverse())
                        .grownBy(MARGIN));
    }

    Vec3 centre() {
        return axes.apply(box.centre());
    }

    /** Turns about each axis in turn, to where the sum of the fourth powers of the normals' components is highest. */
    private static Rotation alongFaces(Sketch sketch, Rotation start) {
        Rotation axes = start;
        for (int turn = 0; turn < 3 * SWEEPS; turn++) {
            Vec3 first = axes.axis(Axis.values()[(turn + 1) % 3]);
            Vec3 second = axes.axis(Axis.values()[(turn + 2) % 3]);
            // A little weight on no turn at all leaves a cylinder's free angle where the principal axes put it.
            double cosines = 0.02 * sketch.size();
            double sines = 0;
            for (int sample = 0; sample < sketch.size(); sample++) {
                double u = sketch.normal(sample).dot(first);
                double v = sketch.normal(sample).dot(second);
                cosines += (u * u - v * v) * (u * u - v * v) - 4 * u * u * v * v;
                sines += 4 * u * v * (u * u - v * v);
            }
            axes = axes.after(Rotation.about(Axis.values()[turn % 3].direction(), Math.atan2(sines, cosines) / 4));
        }
        return axes;
    }
}
