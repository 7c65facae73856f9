package precon.symbolic;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import precon.geometry.Axis;
import precon.geometry.Box;
import precon.geometry.Vec3;
import precon.relation.Measure;
import precon.relation.Party;
import precon.relation.Situation;

/** Where the subject's centre may be for a description to hold, with the subject turned as it is and all else in place. */
public final class Whereabouts {
    /** Curved limits become steps: about this many across the region. */
    private static final int CURVE_STEPS = 12;

    private static final int MOST_CUTS = 48;
    private static final double THINNEST = 1e-7;

    private final List<Condition> conditions;
    private final Situation situation;
    private final double[][] cuts = new double[3][];

    private Whereabouts(Description description, Situation situation, Box room) {
        this.situation = situation;
        conditions = description.conditions().stream()
                .filter(condition -> !condition.other().isEmpty())
                .toList();
        for (Axis axis : Axis.values()) {
            cuts[axis.ordinal()] = cutsAlong(axis, room);
        }
    }

    /** Boxes that do not overlap, within the room. Conditions on the orientation play no part. */
    public static List<Box> of(Description description, Situation situation, Box room) {
        return new Whereabouts(description, situation, room).boxes();
    }

    /** Enough space to show every relation to the objects that matter, and none under the table. */
    public static Box roomAround(Description description, Situation situation) {
        Box subject = situation.subject().box();
        Box all = description.arguments().stream()
                .flatMap(argument -> situation.called(argument).stream())
                .filter(other -> !other.object().isTable()
                        && (description.arguments().size() == 1
                                || !other.object().roles().isEmpty()))
                .map(Party::box)
                .reduce(subject, Box::union);
        Box room = Box.around(all.centre(), all.size().plus(subject.size()))
                .grownBy(0.1 * subject.size().length());
        double floor = situation.others().stream()
                .filter(other -> other.object().isTable())
                .mapToDouble(table -> table.box().max().z() + subject.size().z() / 2 - situation.tolerance())
                .min()
                .orElse(room.min().z());
        return new Box(
                room.min()
                        .with(
                                Axis.Z,
                                Math.max(
                                        room.min().z(),
                                        Math.min(floor, subject.centre().z()))),
                room.max());
    }

    /** The places of the centre at which some condition may change. */
    private double[] cutsAlong(Axis axis, Box room) {
        double half = situation.subject().box().size().along(axis) / 2;
        DoubleStream.Builder places = DoubleStream.builder()
                .add(room.min().along(axis))
                .add(room.max().along(axis));
        for (Condition condition : conditions) {
            for (Party party : condition.parties(situation)) {
                double low = party.box().min().along(axis);
                double high = party.box().max().along(axis);
                if (condition instanceof Bound bound) {
                    DoubleStream.of(bound.least(), bound.most())
                            .filter(Double::isFinite)
                            .flatMap(limit -> cutsAt(bound.measure(), limit, axis, low, high, half))
                            .forEach(places);
                } else if (condition instanceof OneOf oneOf
                        && oneOf.family().axes().contains(axis)) {
                    DoubleStream.of(low - half, low + half, high - half, high + half)
                            .forEach(meeting ->
                                    places.add(meeting - situation.tolerance()).add(meeting + situation.tolerance()));
                }
            }
        }
        double[] sorted = places.build()
                .filter(place ->
                        place >= room.min().along(axis) && place <= room.max().along(axis))
                .sorted()
                .distinct()
                .toArray();
        int count = Math.min(sorted.length, MOST_CUTS);
        return count < 2
                ? sorted
                : IntStream.range(0, count)
                        .mapToDouble(rank -> sorted[rank * (sorted.length - 1) / (count - 1)])
                        .toArray();
    }

    private DoubleStream cutsAt(Measure measure, double limit, Axis axis, double low, double high, double half) {
        boolean alongThis = measure.symbol().endsWith("-" + axis.letter());
        double middle = (low + high) / 2;
        double footing = middle - situation.toFoot().along(axis);
        return switch (measure) {
            case GAP_X, GAP_Y, GAP_Z ->
                alongThis ? DoubleStream.of(low - half - limit, high + half + limit) : DoubleStream.empty();
            case OFFSET_X, OFFSET_Y, OFFSET_Z -> alongThis ? DoubleStream.of(middle + limit) : DoubleStream.empty();
            case HEIGHT -> axis == Axis.Z ? DoubleStream.of(low + half + limit) : DoubleStream.empty();
            case OFFSET_XY -> axis == Axis.Z ? DoubleStream.empty() : outwards(middle, middle, limit, CURVE_STEPS / 2);
            case FOOT_X, FOOT_Y -> alongThis ? DoubleStream.of(footing + limit) : DoubleStream.empty();
            case FOOT_XY -> axis == Axis.Z ? DoubleStream.empty() : outwards(footing, footing, limit, CURVE_STEPS / 2);
            case MARGIN_X, MARGIN_Y ->
                alongThis ? DoubleStream.of(low + half + limit, high - half - limit) : DoubleStream.empty();
            case DISTANCE -> outwards(low - half, high + half, limit, 1);
            default -> DoubleStream.empty();
        };
    }

    private static DoubleStream outwards(double low, double high, double reach, int steps) {
        return IntStream.rangeClosed(0, steps)
                .mapToDouble(step -> reach * step / steps)
                .flatMap(out -> DoubleStream.of(low - out, high + out));
    }

    /** Grows each box along x, then y, then z over the accepted cells that are still free. */
    private List<Box> boxes() {
        int[] size = Stream.of(cuts)
                .mapToInt(places -> Math.max(0, places.length - 1))
                .toArray();
        var free = new BitSet();
        Vec3 subjectSize = situation.subject().box().size();
        var placed = new Description(conditions);
        for (int cell = 0; cell < size[0] * size[1] * size[2]; cell++) {
            int[] at = placeOf(cell, size);
            free.set(
                    cell,
                    placed.accepts(
                            situation.withSubjectBox(Box.around(span(at, at).centre(), subjectSize))));
        }
        var boxes = new ArrayList<Box>();
        for (int cell = free.nextSetBit(0); cell >= 0; cell = free.nextSetBit(cell)) {
            int[] from = placeOf(cell, size);
            int[] to = from.clone();
            for (int axis = 0; axis < 3; axis++) {
                do {
                    to[axis]++;
                } while (to[axis] < size[axis] && cells(from, to, size).allMatch(free::get));
                to[axis]--;
            }
            cells(from, to, size).forEach(free::clear);
            boxes.add(span(from, to));
        }
        return boxes.stream()
                .filter(box -> Math.min(
                                box.size().x(),
                                Math.min(box.size().y(), box.size().z()))
                        > THINNEST)
                .toList();
    }

    private static int[] placeOf(int cell, int[] size) {
        return new int[] {cell % size[0], cell / size[0] % size[1], cell / size[0] / size[1]};
    }

    private static IntStream cells(int[] from, int[] to, int[] size) {
        return IntStream.rangeClosed(from[2], to[2])
                .flatMap(z -> IntStream.rangeClosed(from[1], to[1])
                        .flatMap(y -> IntStream.rangeClosed(from[0], to[0]).map(x -> (z * size[1] + y) * size[0] + x)));
    }

    private Box span(int[] from, int[] to) {
        return new Box(
                new Vec3(cuts[0][from[0]], cuts[1][from[1]], cuts[2][from[2]]),
                new Vec3(cuts[0][to[0] + 1], cuts[1][to[1] + 1], cuts[2][to[2] + 1]));
    }
}
