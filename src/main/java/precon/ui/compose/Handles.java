package precon.ui.compose;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import precon.geometry.Axis;
import precon.geometry.Box;
import precon.geometry.Rotation;
import precon.geometry.Vec3;
import precon.picture.Figures;
import precon.picture.Item;
import precon.picture.Rgb;
import precon.ui.view.Pointer;

/** Arrows that move the selected objects along an axis, and rings that turn them about one. */
record Handles(Vec3 centre, double reach) {
    private static final double GRIP_PIXELS = 11;
    private static final double RING = 0.72;
    private static final int RING_STEPS = 48;

    /** The knob at an arrow's tip, or on a ring. */
    record Grip(Axis axis, boolean turns, Vec3 place) {}

    static Handles around(Box box) {
        return new Handles(box.centre(), Math.max(0.07, 0.62 * box.size().length()));
    }

    List<Grip> grips() {
        var grips = new ArrayList<Grip>();
        for (Axis axis : Axis.values()) {
            grips.add(new Grip(axis, false, centre.plus(axis.direction().times(reach))));
            grips.add(new Grip(axis, true, onRing(axis, 0)));
        }
        return grips;
    }

    Optional<Grip> under(Pointer pointer) {
        ToDoubleFunction<Grip> distance = grip -> {
            Vec3 seen = pointer.frame().view().project(grip.place);
            return Math.hypot(seen.x() - pointer.x(), seen.y() - pointer.y());
        };
        return grips().stream()
                .filter(grip -> distance.applyAsDouble(grip) < GRIP_PIXELS)
                .min(Comparator.comparingDouble(distance));
    }

    List<Item> items() {
        var items = new ArrayList<Item>();
        for (Grip grip : grips()) {
            int colour = Rgb.ofAxis(grip.axis);
            if (grip.turns) {
                for (int step = 0; step < RING_STEPS; step++) {
                    items.add(new Item.Line(onRing(grip.axis, step), onRing(grip.axis, step + 1), colour, 2.2));
                }
                items.add(new Item.Marker(grip.place, colour, 6));
            } else {
                items.addAll(Figures.arrow(
                        "", centre, centre.plus(grip.axis.direction().times(1.1 * reach)), reach / 26, colour));
                items.add(new Item.Marker(grip.place, colour, 4));
            }
        }
        return items;
    }

    /** A ring starts halfway between the two other axes, where no arrow is. */
    private Vec3 onRing(Axis axis, int step) {
        Vec3 start = new Vec3(-1, -1, 1).with(axis, 0).unit().times(RING * reach);
        return centre.plus(Rotation.about(axis.direction(), 2 * Math.PI * step / RING_STEPS)
                .apply(start));
    }
}
