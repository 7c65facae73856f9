package precon.segment.parts;

import java.util.ArrayList;
import java.util.List;
import precon.geometry.Axis;
import precon.geometry.Box;
import precon.geometry.Vec3;

/** Lays one shape's box onto another's, axis on axis. Axis i of the target takes {@code sources[i]}, times its sign. */
record Warp(Frame from, Frame to, List<Axis> sources, Vec3 signs) {
    private static final List<List<Axis>> ORDERS = List.of(
            List.of(Axis.X, Axis.Y, Axis.Z),
            List.of(Axis.Y, Axis.Z, Axis.X),
            List.of(Axis.Z, Axis.X, Axis.Y),
            List.of(Axis.X, Axis.Z, Axis.Y),
            List.of(Axis.Y, Axis.X, Axis.Z),
            List.of(Axis.Z, Axis.Y, Axis.X));

    /** All 48, mirror images included: the far side of a knife, or a left hand, has the same parts. */
    static List<Warp> all(Frame from, Frame to) {
        var unit = new Box(Vec3.all(-1), Vec3.all(1));
        var warps = new ArrayList<Warp>();
        for (List<Axis> order : ORDERS) {
            for (int corner = 0; corner < 8; corner++) {
                warps.add(new Warp(from, to, order, unit.corner(corner)));
            }
        }
        return warps;
    }

    Vec3 position(Vec3 position) {
        Vec3 inBox = from.axes().inverse().apply(position).minus(from.box().centre());
        return to.axes()
                .apply(ordered(inBox)
                        .scaledBy(signs)
                        .scaledBy(scales())
                        .plus(to.box().centre()));
    }

    Vec3 direction(Vec3 direction) {
        return to.axes().apply(ordered(from.axes().inverse().apply(direction)).scaledBy(signs));
    }

    /** How unevenly it stretches: the spread of the scales' logarithms. */
    double strain() {
        Vec3 scales = scales();
        var logs = new Vec3(Math.log(scales.x()), Math.log(scales.y()), Math.log(scales.z()));
        return logs.minus(Vec3.all(logs.dot(Vec3.all(1)) / 3)).length();
    }

    private Vec3 scales() {
        Vec3 source = ordered(from.box().size());
        Vec3 target = to.box().size();
        return new Vec3(target.x() / source.x(), target.y() / source.y(), target.z() / source.z());
    }

    private Vec3 ordered(Vec3 vector) {
        return new Vec3(vector.along(sources.get(0)), vector.along(sources.get(1)), vector.along(sources.get(2)));
    }
}
