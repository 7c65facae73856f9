package precon.symbolic;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.function.DoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import precon.relation.Describer;
import precon.relation.Family;
import precon.relation.Measure;
import precon.relation.Party;
import precon.relation.Relation;
import precon.relation.Situation;
import precon.work.Progress;

/** The conditions that a rule may be built from, each with the examples in which it holds. */
final class Candidates {
    private static final int ROUGH_THRESHOLDS = 60;
    private static final int MOST_ARGUMENTS = 24;
    /** A condition that turns away more of the successes than this cannot be part of a good rule. */
    private static final double LEAST_RECALL = 0.4;

    /** Candidates in one slot speak of the same family or measure and object, and join into one condition. */
    static final class Candidate {
        final Condition condition;
        final int slot;
        final long[] holds;
        /** How likely it is to fit a few scenes by chance, from 1 up. */
        final double suspicion;

        Candidate(Condition condition, int slot, long[] holds, double suspicion) {
            this.suspicion = suspicion;
            this.condition = condition;
            this.slot = slot;
            this.holds = holds;
        }

        boolean isBound() {
            return condition instanceof Bound;
        }
    }

    private final List<Described.Entry> examples;
    private final String subject;
    private final String destination;
    private final long[] valid;
    private final List<Candidate> found = new ArrayList<>();
    private int slot;

    private Candidates(Described described) {
        examples = described.examples();
        subject = described.describer().subject();
        destination = described.describer().destination();
        valid = Bits.where(examples.size(), example -> examples.get(example).isValid());
    }

    /** The plainest come first, and of those that hold in the same examples only the first is kept. */
    static List<Candidate> of(Described described, Progress progress) {
        var candidates = new Candidates(described);
        List<String> arguments = arguments(described);
        for (int index = 0; index < arguments.size(); index++) {
            candidates.addAgainst(arguments.get(index));
            progress.report((index + 1.0) / arguments.size());
        }
        var seen = new HashSet<BitSet>();
        double needed = LEAST_RECALL * Bits.count(candidates.valid);
        return candidates.found.stream()
                .filter(candidate -> Bits.shared(candidate.holds, candidates.valid) >= needed)
                .sorted(Comparator.comparingDouble((Candidate candidate) -> candidate.suspicion)
                        .thenComparing(Candidate::isBound))
                .filter(candidate -> seen.add(BitSet.valueOf(candidate.holds)))
                .toList();
    }

    /** The narrowest predicates on the subject's place at the destination, and on its orientation, that every success meets. */
    static List<Condition> sharedBySuccesses(Described described) {
        Describer describer = described.describer();
        List<Situation> successes = described.valid().stream()
                .flatMap(entry -> entry.situation().stream())
                .toList();
        return Stream.of(Family.XY, Family.Z, Family.ORIENTATION)
                .filter(family ->
                        family == Family.ORIENTATION || !describer.destination().isEmpty())
                .flatMap(family -> Neighbourhoods.of(family).stream()
                        .filter(allowed -> 2 * Integer.bitCount(allowed)
                                <= Relation.in(family).size())
                        .sorted(Comparator.comparingInt(Integer::bitCount))
                        .<Condition>map(allowed -> new OneOf(
                                family,
                                allowed,
                                describer.subject(),
                                family == Family.ORIENTATION ? "" : describer.destination()))
                        .filter(condition -> successes.stream().allMatch(condition::holds))
                        .limit(1))
                .toList();
    }

    /** The destination, the subject itself, the label sets and clutter. Single objects count where there are no roles. */
    private static List<String> arguments(Described described) {
        var roles = new LinkedHashSet<>(List.of(described.describer().destination(), ""));
        var names = new LinkedHashSet<String>();
        described.examples().stream()
                .flatMap(entry -> entry.situation().stream())
                .forEach(situation -> situation.others().forEach(other -> {
                    roles.addAll(other.object().roles());
                    if (other.object().roles().isEmpty()) {
                        roles.add(Party.CLUTTER);
                        if (situation.subject().object().roles().isEmpty()) {
                            names.add(other.argument());
                        }
                    }
                }));
        return Stream.concat(roles.stream(), names.stream())
                .limit(MOST_ARGUMENTS)
                .toList();
    }

    private void addAgainst(String other) {
        List<List<Party>> parties = examples.stream()
                .map(entry -> entry.situation()
                        .map(situation -> other.isEmpty() ? List.of(situation.subject()) : situation.called(other))
                        .orElse(List.of()))
                .toList();
        long[] possible =
                Bits.where(examples.size(), example -> !parties.get(example).isEmpty() || other.equals(Party.CLUTTER));
        for (Family family : other.isEmpty() ? List.of(Family.ORIENTATION) : Family.OF_PAIRS) {
            addAlternatives(family, other, parties, possible);
        }
        for (Measure measure : Measure.values()) {
            if (measure.kind() == (other.isEmpty() ? Measure.Kind.ANGLE : Measure.Kind.BETWEEN)) {
                addBounds(measure, other, parties, possible);
            }
        }
    }

    private void addAlternatives(Family family, String other, List<List<Party>> parties, long[] possible) {
        var seen = new int[examples.size()];
        for (int example = 0; example < seen.length; example++) {
            for (Party party : parties.get(example)) {
                seen[example] |= 1
                        << OneOf.trueOne(
                                        family,
                                        examples.get(example).situation().orElseThrow(),
                                        party)
                                .index();
            }
        }
        slot++;
        // Of sets that fit the same examples, the smallest says no more than was seen.
        Neighbourhoods.of(family).stream()
                .sorted(Comparator.comparingInt(Integer::bitCount))
                .forEach(allowed -> add(
                        new OneOf(family, allowed, subject, other),
                        Bits.where(seen.length, example -> (seen[example] & ~allowed) == 0),
                        possible));
    }

    private void addBounds(Measure measure, String other, List<List<Party>> parties, long[] possible) {
        var lowest = new double[examples.size()];
        var highest = new double[examples.size()];
        Arrays.fill(lowest, Double.POSITIVE_INFINITY);
        Arrays.fill(highest, Double.NEGATIVE_INFINITY);
        for (int example = 0; example < lowest.length; example++) {
            for (Party party : parties.get(example)) {
                double value = measure.of(examples.get(example).situation().orElseThrow(), party);
                lowest[example] = Math.min(lowest[example], value);
                highest[example] = Math.max(highest[example], value);
            }
        }
        slot++;
        double open = Double.POSITIVE_INFINITY;
        addLimits(
                thresholds(lowest, measure),
                limit -> new Bound(measure, subject, other, limit, open),
                limit -> Bits.where(lowest.length, example -> Bound.within(lowest[example], limit, open)),
                possible);
        addLimits(
                thresholds(highest, measure),
                limit -> new Bound(measure, subject, other, -open, limit),
                limit -> Bits.where(highest.length, example -> Bound.within(highest[example], -open, limit)),
                possible);
    }

    /** Of neighbouring thresholds with no example between them, the middle one is safest. */
    private void addLimits(
            double[] thresholds, DoubleFunction<Bound> bound, DoubleFunction<long[]> holds, long[] possible) {
        List<long[]> sets = DoubleStream.of(thresholds).mapToObj(holds).toList();
        int from = 0;
        for (int to = 1; to <= sets.size(); to++) {
            if (to == sets.size() || !Arrays.equals(sets.get(from), sets.get(to))) {
                add(bound.apply(thresholds[(from + to - 1) / 2]), sets.get(from), possible);
                from = to;
            }
        }
    }

    /** Round numbers across the successes' values, and as far again on either side. */
    private double[] thresholds(double[] values, Measure measure) {
        DoubleSummaryStatistics range = Bits.members(valid)
                .mapToDouble(example -> values[example])
                .filter(Double::isFinite)
                .summaryStatistics();
        if (range.getCount() == 0) {
            return new double[0];
        }
        double width = Math.max(range.getMax() - range.getMin(), measure.isAngle() ? 20 : 0.02);
        int exponent = (int) Math.floor(Math.log10(width / ROUGH_THRESHOLDS));
        double leading = width / ROUGH_THRESHOLDS / Math.pow(10, exponent);
        var step = BigDecimal.valueOf(leading < 1.5 ? 1 : leading < 3.5 ? 2 : leading < 7.5 ? 5 : 10, -exponent);
        return LongStream.rangeClosed((long) Math.floor((range.getMin() - width) / step.doubleValue()), (long)
                        Math.ceil((range.getMax() + width) / step.doubleValue()))
                .mapToDouble(steps -> step.multiply(BigDecimal.valueOf(steps)).doubleValue())
                .filter(limit -> limit >= 0 || measure.isSigned())
                .toArray();
    }

    private void add(Condition condition, long[] holds, long[] possible) {
        Bits.keepShared(holds, possible);
        found.add(new Candidate(condition, slot, holds, suspicionOf(condition)));
    }

    /** Skills mostly turn on the destination, and on height and distance more than on a compass direction. */
    private double suspicionOf(Condition condition) {
        boolean directed = condition instanceof Bound bound
                ? bound.measure().symbol().matches(".*-[xy]")
                : ((OneOf) condition).family().hasHeading();
        boolean central = condition.other().isEmpty() || condition.other().equals(destination);
        return directed ? (central ? 2 : 4) : 1;
    }
}
