package precon.symbolic;

import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import precon.relation.Allen;
import precon.relation.Everyday;
import precon.relation.Family;
import precon.relation.Orientation;
import precon.relation.Party;
import precon.relation.Rcc8;
import precon.relation.Relation;

/** Says conditions in everyday words. */
final class Phrases {
    private Phrases() {}

    static String of(OneOf condition) {
        Family family = condition.family();
        boolean excluding = condition.isSaidByExclusion();
        OneOf said = excluding ? condition.opposite() : condition;
        List<String> choices =
                said.relations().stream().map(Phrases::of).distinct().toList();
        String choice = excluding
                ? (choices.size() == 1 ? "not " : "neither ") + String.join(" nor ", choices)
                : String.join(" or ", choices);
        if (family == Family.ORIENTATION) {
            return condition.subject() + " is " + choice;
        }
        if (family.isPlane()) {
            String view = family == Family.XY ? "from above" : family == Family.YZ ? "along x" : "along y";
            return "seen " + view + ", " + condition.subject() + " is " + choice + " " + name(condition.other());
        }
        return byEnds(condition)
                .orElse("along " + family.letters() + ", " + condition.subject() + " is " + choice + " "
                        + name(condition.other()));
    }

    static String of(Bound bound) {
        String subject = bound.subject();
        String other = bound.other().isEmpty() ? subject : name(bound.other());
        // Limits that are all negative read better the other way round.
        boolean reversed = DoubleStream.of(bound.least(), bound.most())
                        .filter(Double::isFinite)
                        .allMatch(limit -> limit < 0)
                && bound.measure().isSigned();
        String range = (reversed ? bound.mirrored() : bound).range().replace(" deg", "°");
        String sign = reversed ? "-" : "+";
        String level = reversed ? " below" : " above";
        String axis =
                bound.measure().symbol().substring(bound.measure().symbol().indexOf('-') + 1);
        return switch (bound.measure()) {
            case TILT -> subject + " is tilted by " + range;
            case LEAN_X, LEAN_Y -> subject + " leans " + range + " towards " + sign + axis;
            case GAP_X, GAP_Y, GAP_Z ->
                reversed
                        ? "along " + axis + ", " + subject + " reaches " + range + " into " + other
                        : "the gap along " + axis + " between " + subject + " and " + other + " is " + range;
            case HEIGHT -> "the bottom of " + subject + " is " + range + level + " that of " + other;
            case OFFSET_X, OFFSET_Y ->
                "the centre of " + subject + " is " + range + " along " + sign + axis + " from that of " + other;
            case OFFSET_Z -> "the centre of " + subject + " is " + range + level + " that of " + other;
            case OFFSET_XY -> "seen from above, the centre of " + subject + " is " + range + " from that of " + other;
            case FOOT_X, FOOT_Y ->
                "the foot of " + subject + " is " + range + " along " + sign + axis + " from the centre of " + other;
            case FOOT_XY -> "seen from above, the foot of " + subject + " is " + range + " from the centre of " + other;
            case MARGIN_X, MARGIN_Y ->
                "along " + axis + ", " + subject
                        + (reversed ? " sticks out " + range + " past " : " stays " + range + " inside ") + other;
            case DISTANCE -> subject + " is " + range + " from " + other;
            case MOVED -> other + " has moved " + range;
            case TURNED -> other + " has turned " + range;
        };
    }

    static String name(String argument) {
        return argument.equals(Party.CLUTTER) ? "each piece of clutter" : argument;
    }

    private static String of(Relation relation) {
        if (relation.family() == Family.ORIENTATION) {
            return Everyday.of(Orientation.values()[relation.index()]);
        }
        if (relation.family().isPlane()) {
            return switch (Rcc8.values()[relation.index()]) {
                case DC -> "clear of";
                case EC -> "just touching";
                case PO -> "partly overlapping";
                case TPP -> "at the inner edge of";
                case NTPP -> "inside";
                case EQ -> "the same as";
                case TPPI -> "just covering";
                case NTPPI -> "covering";
            };
        }
        boolean upwards = relation.family() == Family.Z;
        return switch (Allen.values()[relation.index()]) {
            case LT -> upwards ? "wholly lower than" : "wholly before";
            case M -> upwards ? "just under" : "just before";
            case O -> upwards ? "across the bottom of" : "across the start of";
            case FI -> "longer than and ending with";
            case DI -> "reaching past both ends of";
            case S -> "within and starting with";
            case EQ -> "flush at both ends with";
            case SI -> "longer than and starting with";
            case D -> "within";
            case F -> "within and ending with";
            case OI -> upwards ? "across the top of" : "across the end of";
            case MI -> upwards ? "resting at the top of" : "just past";
            case GT -> upwards ? "wholly higher than" : "wholly past";
        };
    }

    /** Three or more neighbouring Allen relations are better said as limits on the subject's two ends. */
    private static Optional<String> byEnds(OneOf condition) {
        List<Allen> allowed = condition.relations().stream()
                .map(relation -> Allen.values()[relation.index()])
                .toList();
        if (allowed.size() < 3) {
            return Optional.empty();
        }
        IntSummaryStatistics starts =
                allowed.stream().mapToInt(Allen::startZone).summaryStatistics();
        IntSummaryStatistics ends = allowed.stream().mapToInt(Allen::endZone).summaryStatistics();
        int[] limits = {starts.getMin(), starts.getMax(), ends.getMin(), ends.getMax()};
        if (!within(limits).equals(allowed)) {
            return Optional.empty();
        }
        boolean upwards = condition.family() == Family.Z;
        List<String> sides = upwards
                ? List.of("bottom", "top")
                : List.of(
                        "-" + condition.family().letters() + " side",
                        "+" + condition.family().letters() + " side");
        var phrases = new ArrayList<String>();
        for (int index = 0; index < limits.length; index++) {
            boolean lower = index % 2 == 0;
            int zone = limits[index];
            limits[index] = lower ? 0 : 4;
            if (!within(limits).equals(allowed)) {
                limits[index] = zone;
                String way = lower ? (upwards ? "above" : "past") : (upwards ? "below" : "before");
                phrases.add("the " + sides.get(index / 2) + " of " + condition.subject() + " is "
                        + (zone % 2 == 1 ? "at or " : "") + way + " the " + sides.get((lower ? zone - 1 : zone) / 2)
                        + " of " + name(condition.other()));
            }
        }
        return phrases.isEmpty()
                ? Optional.of("there is " + condition.other())
                : Optional.of(String.join(", and ", phrases));
    }

    private static List<Allen> within(int[] limits) {
        return Stream.of(Allen.values())
                .filter(allen -> allen.startZone() >= limits[0]
                        && allen.startZone() <= limits[1]
                        && allen.endZone() >= limits[2]
                        && allen.endZone() <= limits[3])
                .toList();
    }
}
