package precon.picture;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import precon.forest.measure.Region;
import precon.geometry.Axis;
import precon.geometry.Box;
import precon.geometry.Rotation;
import precon.geometry.Vec3;
import precon.solid.Form;

/** Draws a test's region: teal where this scene passes the test, orange where it fails. */
public final class RegionFigures {
    private static final int RING_STEPS = 40;

    private RegionFigures() {}

    public static int colour(boolean passes) {
        return passes ? Rgb.VALID : Rgb.INVALID;
    }

    /** The region, the points that the test looks at, and a thread to the reference that it hangs from. */
    public static List<Item> inFull(Region region, boolean passes) {
        var items = new ArrayList<>(shape(region, colour(passes), 0.17, 1.8));
        Vec3 reference = region.reference();
        if (reference != null) {
            items.add(new Item.Marker(reference, 0xFFFFFF, 3));
            region.elements().stream().limit(1).forEach(element -> items.addAll(Figures.thread(reference, element, 1)));
        }
        region.elements().forEach(element -> items.add(new Item.Marker(element, colour(passes), 4.5)));
        return items;
    }

    /** Just the region, for showing several at once. */
    public static List<Item> faintly(Region region, boolean passes) {
        return shape(region, colour(passes), 0.06, 0.9);
    }

    private static List<Item> shape(Region region, int colour, double opacity, double lineWidth) {
        var items = new ArrayList<Item>();
        Region.Volume volume = region.volume();
        if (volume != null) {
            items.add(new Item.Solid(
                    "", Form.valueOf(volume.kind().name()), volume.size(), volume.pose(), colour, opacity, false));
            items.addAll(outline(volume, colour, lineWidth));
        }
        Region.Cone cone = region.cone();
        if (cone != null) {
            items.addAll(cone(cone, colour));
        }
        return items;
    }

    private static List<Item> outline(Region.Volume volume, int colour, double width) {
        return switch (volume.kind()) {
            case BOX -> Figures.edges(Box.around(Vec3.ZERO, volume.size()), volume.pose(), colour, width);
            case CYLINDER ->
                Stream.of(-0.5, 0.5)
                        .flatMap(height -> ring(volume, Axis.Z, height, colour, width))
                        .toList();
            case SPHERE ->
                Arrays.stream(Axis.values())
                        .flatMap(axis -> ring(volume, axis, 0, colour, width))
                        .toList();
        };
    }

    private static Stream<Item> ring(Region.Volume volume, Axis axis, double height, int colour, double width) {
        Vec3 start = axis.direction().perpendicular().times(0.5).with(axis, height);
        IntFunction<Vec3> at = step -> volume.pose()
                .apply(Rotation.about(axis.direction(), 2 * Math.PI * step / RING_STEPS)
                        .apply(start)
                        .scaledBy(volume.size()));
        return IntStream.range(0, RING_STEPS)
                .mapToObj(step -> new Item.Line(at.apply(step), at.apply(step + 1), colour, width));
    }

    private static List<Item> cone(Region.Cone cone, int colour) {
        var items = new ArrayList<Item>();
        for (double limit : List.of(cone.leastRadians(), cone.mostRadians())) {
            if (limit > 1e-3 && limit < Math.PI - 1e-3) {
                // Only a cone that holds the allowed directions is filled.
                boolean allowedInside = limit == cone.mostRadians()
                        ? cone.leastRadians() <= 1e-3
                        : cone.mostRadians() >= Math.PI - 1e-3;
                List<Item> figure = limit == cone.mostRadians()
                        ? Figures.cone(cone.apex(), cone.axis(), limit, cone.length(), colour)
                        : Figures.cone(cone.apex(), cone.axis().times(-1), Math.PI - limit, cone.length(), colour);
                figure.stream()
                        .filter(item -> allowedInside || item instanceof Item.Line)
                        .forEach(items::add);
            }
        }
        Vec3 tip = cone.apex().plus(cone.actual().unit().times(1.1 * cone.length()));
        items.addAll(Figures.thread(cone.apex(), tip, 2));
        items.add(new Item.Marker(tip, colour, 4));
        return items;
    }
}
