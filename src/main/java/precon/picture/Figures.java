package precon.picture;

import java.util.ArrayList;
import java.util.List;
import precon.geometry.Axis;
import precon.geometry.Box;
import precon.geometry.Pose;
import precon.geometry.Rotation;
import precon.geometry.Vec3;
import precon.solid.Form;

/** Common figures, made of items. */
public final class Figures {
    private Figures() {}

    public static List<Item> edges(Box box, Pose pose, int colour, double width) {
        var items = new ArrayList<Item>();
        for (int corner = 0; corner < 8; corner++) {
            for (int bit = 1; bit < 8; bit *= 2) {
                if ((corner & bit) == 0) {
                    items.add(new Item.Line(
                            pose.apply(box.corner(corner)), pose.apply(box.corner(corner | bit)), colour, width));
                }
            }
        }
        return items;
    }

    /** A white line with a dark edge, which shows on any backdrop. */
    public static List<Item> thread(Vec3 from, Vec3 to, double width) {
        return List.of(
                new Item.Line(from, to, 0x10141B, width + 1.6, 0.5, false), new Item.Line(from, to, 0xFFFFFF, width));
    }

    /** A solid arrow, which a pick reports by its tag. */
    public static List<Item> arrow(String tag, Vec3 from, Vec3 to, double thickness, int colour) {
        double length = from.distanceTo(to);
        double head = Math.min(length / 2, 5 * thickness);
        var along = new Pose(from, Rotation.between(Vec3.UP, to.minus(from)));
        return List.of(
                new Item.Solid(
                        tag,
                        Form.CYLINDER,
                        new Vec3(thickness, thickness, length - head),
                        along.after(Pose.at(Vec3.UP.times((length - head) / 2))),
                        colour,
                        1,
                        false),
                new Item.Solid(
                        tag,
                        Form.CONE,
                        new Vec3(3 * thickness, 3 * thickness, head),
                        along.after(Pose.at(Vec3.UP.times(length - head / 2))),
                        colour,
                        1,
                        false));
    }

    /** The directions within an angle of an axis, as spokes from a point to a rim. */
    public static List<Item> cone(Vec3 apex, Vec3 axis, double halfAngle, double length, int colour) {
        var items = new ArrayList<Item>();
        Vec3 spoke = Rotation.about(axis.perpendicular(), halfAngle)
                .apply(axis.unit().times(length));
        int steps = 36;
        for (int step = 0; step < steps; step++) {
            Vec3 rim =
                    apex.plus(Rotation.about(axis, 2 * Math.PI * step / steps).apply(spoke));
            items.add(new Item.Line(
                    rim,
                    apex.plus(Rotation.about(axis, 2 * Math.PI * (step + 1) / steps)
                            .apply(spoke)),
                    colour,
                    1.6));
            if (step % 6 == 0) {
                items.add(new Item.Line(apex, rim, colour, 1));
            }
        }
        if (halfAngle < Math.toRadians(80)) {
            double height = length * Math.cos(halfAngle);
            double width = 2 * length * Math.sin(halfAngle);
            var pose = new Pose(apex.plus(axis.unit().times(height / 2)), Rotation.between(Vec3.UP, axis.times(-1)));
            items.add(new Item.Solid("", Form.CONE, new Vec3(width, width, height), pose, colour, 0.16, false));
        }
        return items;
    }

    /** Lines at round distances on the floor of a box. */
    public static List<Item> floorGrid(Box box, int colour) {
        double extent = Math.max(1e-3, Math.max(box.size().x(), box.size().y()));
        double step = Math.pow(10, Math.floor(Math.log10(extent / 3)));
        step *= extent / step > 15 ? 2 : 1;
        Vec3 low = new Vec3(
                (Math.floor(box.min().x() / step) - 2) * step,
                (Math.floor(box.min().y() / step) - 2) * step,
                box.min().z());
        Vec3 high = new Vec3(
                (Math.ceil(box.max().x() / step) + 2) * step,
                (Math.ceil(box.max().y() / step) + 2) * step,
                box.min().z());
        var items = new ArrayList<Item>();
        for (Axis axis : List.of(Axis.X, Axis.Y)) {
            long lines = Math.round((high.along(axis) - low.along(axis)) / step);
            for (long line = 0; line <= lines; line++) {
                double at = low.along(axis) + (double) line * step;
                items.add(new Item.Line(low.with(axis, at), high.with(axis, at), colour, 1, 0.3, true));
            }
        }
        return items;
    }
}
