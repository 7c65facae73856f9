package precon.segment.parts;

import java.util.ArrayList;
import java.util.List;
import precon.geometry.Axis;
import precon.geometry.Vec3;

/** Lays one shape's box onto another's, axis on axis, stretching it to fit. */
final class Warp {
    private static final int[][] ORDERS = {{0, 1, 2}, {1, 2, 0}, {2, 0, 1}, {0, 2, 1}, {1, 0, 2}, {2, 1, 0}};

    /** Matching axes of the two boxes, in their shapes' frames, with the stretch along each. */
    private final Vec3[] fromAxes;

    private final Vec3[] toAxes;
    private final Vec3 scales;
    private final Vec3 fromCentre;
    private final Vec3 toCentre;

    private Warp(Vec3[] fromAxes, Vec3[] toAxes, Vec3 scales, Vec3 fromCentre, Vec3 toCentre) {
        this.fromAxes = fromAxes;
        this.toAxes = toAxes;
        this.scales = scales;
        this.fromCentre = fromCentre;
        this.toCentre = toCentre;
    }

    /** All 48, mirror images included: the far side of a knife, or a left hand, has the same parts. */
    static List<Warp> all(Frame from, Frame to) {
        Axis[] axes = Axis.values();
        var warps = new ArrayList<Warp>();
        for (int[] order : ORDERS) {
            for (int flips = 0; flips < 8; flips++) {
                var fromAxes = new Vec3[3];
                var toAxes = new Vec3[3];
                Vec3 scales = Vec3.ZERO;
                for (int i = 0; i < 3; i++) {
                    fromAxes[i] = from.axes().axis(axes[order[i]]).times((flips >> i & 1) == 0 ? 1 : -1);
                    toAxes[i] = to.axes().axis(axes[i]);
                    scales = scales.with(
                            axes[i],
                            to.box().size().along(axes[i]) / from.box().size().along(axes[order[i]]));
                }
                warps.add(new Warp(fromAxes, toAxes, scales, from.centre(), to.centre()));
            }
        }
        return warps;
    }

    Warp inverse() {
        return new Warp(
                toAxes, fromAxes, new Vec3(1 / scales.x(), 1 / scales.y(), 1 / scales.z()), toCentre, fromCentre);
    }

    Vec3 position(Vec3 position) {
        return carried(position.minus(fromCentre), scales).plus(toCentre);
    }

    Vec3 direction(Vec3 direction) {
        return carried(direction, Vec3.all(1));
    }

    /** How unevenly it stretches: the spread of the scales' logarithms. */
    double strain() {
        var logs = new Vec3(Math.log(scales.x()), Math.log(scales.y()), Math.log(scales.z()));
        return logs.minus(Vec3.all(logs.dot(Vec3.all(1)) / 3)).length();
    }

    private Vec3 carried(Vec3 vector, Vec3 stretch) {
        return toAxes[0]
                .times(vector.dot(fromAxes[0]) * stretch.x())
                .plus(toAxes[1].times(vector.dot(fromAxes[1]) * stretch.y()))
                .plus(toAxes[2].times(vector.dot(fromAxes[2]) * stretch.z()));
    }
}
