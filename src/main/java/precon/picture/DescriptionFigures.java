package precon.picture;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import precon.geometry.Axis;
import precon.geometry.Box;
import precon.geometry.Pose;
import precon.geometry.Rotation;
import precon.geometry.Vec3;
import precon.relation.Family;
import precon.relation.Measure;
import precon.relation.Orientation;
import precon.relation.Relation;
import precon.relation.Situation;
import precon.relation.Ups;
import precon.scene.SceneObject;
import precon.solid.Form;
import precon.symbolic.Bound;
import precon.symbolic.Condition;
import precon.symbolic.Description;
import precon.symbolic.OneOf;
import precon.symbolic.Whereabouts;

/** What a description looks like in the scene. It reads clouds, so not on the window's thread. */
public final class DescriptionFigures {
    public static final int RULE = 0x9A7BFF;
    public static final int PICKED = 0xF0E442;

    /** A region of more boxes is a stepped curve, whose many inner faces would add up to a fog. */
    private static final int FEW_BOXES = 4;

    private static final double HAIR = 1e-6;

    private DescriptionFigures() {}

    /** Where the subject's centre may be, and the cone that a bound on its tilt leaves its up. */
    public static List<Item> region(
            Description description,
            Situation situation,
            Box room,
            Rotation destinationFrame,
            String title,
            int colour) {
        var items = new ArrayList<Item>();
        Box subject = situation.subject().box();
        if (!description.arguments().isEmpty()) {
            List<Box> boxes = Whereabouts.of(description, situation, room);
            for (Box box : boxes) {
                items.add(new Item.Solid(
                        "",
                        Form.BOX,
                        box.size(),
                        Pose.at(box.centre()),
                        colour,
                        boxes.size() <= FEW_BOXES ? 0.09 : 0.02,
                        false));
                items.addAll(creases(box, boxes, colour));
            }
            items.add(new Item.Marker(subject.centre(), colour, 4));
            items.add(boxes.stream()
                    .max(Comparator.comparingDouble(box -> box.size().length()))
                    .map(largest -> new Item.Caption(
                            largest.corner(5),
                            title + ": centre of " + situation.subject().spoken(),
                            colour))
                    .orElse(new Item.Caption(subject.centre(), title + ": no place fits here", colour)));
        }
        Vec3 up = destinationFrame.axis(Axis.Z);
        double length = 0.5 * subject.size().length();
        for (Condition condition : description.conditions()) {
            if (condition instanceof Bound bound && bound.measure() == Measure.TILT) {
                DoubleStream.of(bound.least(), bound.most())
                        .filter(degrees -> degrees > 0 && degrees < 180)
                        .forEach(degrees -> items.addAll(
                                Figures.cone(subject.centre(), up, Math.toRadians(degrees), length, colour)));
            } else if (condition instanceof OneOf oneOf && oneOf.family() == Family.ORIENTATION) {
                Stream.of(Axis.values())
                        .flatMap(axis ->
                                Stream.of(axis.direction(), axis.direction().times(-1)))
                        .filter(direction -> oneOf.allows(Relation.of(Orientation.of(direction))))
                        .forEach(direction -> items.addAll(Figures.cone(
                                subject.centre(),
                                destinationFrame.apply(direction),
                                Orientation.SLACK_RADIANS,
                                length,
                                colour)));
            }
        }
        return items;
    }

    /** The edges of one box that are edges of the whole region too, judged at their middles. */
    private static List<Item> creases(Box box, List<Box> region, int colour) {
        return Figures.edges(box, Pose.IDENTITY, colour, region.size() <= FEW_BOXES ? 1.3 : 0.8).stream()
                .filter(item -> {
                    var edge = (Item.Line) item;
                    Box around = Box.around(edge.from().plus(edge.to()).times(0.5), Vec3.all(HAIR));
                    long filled = IntStream.range(0, 8)
                            .filter(corner -> region.stream().anyMatch(other -> other.contains(around.corner(corner))))
                            .count();
                    return filled % 4 != 0;
                })
                .toList();
    }

    /** An arrow along an object's own up. */
    public static List<Item> up(SceneObject object, Ups ups) {
        double length = 0.6 * object.bounds().size().length();
        Vec3 tip = object.centre().plus(ups.inWorld(object).times(length));
        var items = new ArrayList<>(Figures.arrow("", object.centre(), tip, length / 40, PICKED));
        items.add(new Item.Caption(tip, "up of " + object.name(), PICKED));
        return items;
    }
}
