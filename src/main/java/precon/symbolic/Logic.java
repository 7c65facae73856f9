package precon.symbolic;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import precon.relation.Everyday;
import precon.relation.Family;
import precon.relation.Intervals;
import precon.relation.Orientation;
import precon.work.Words;

/**
 * Reasons exactly about predicates. Two boxes lie in one of 13 x 13 x 13 ways, which settle all six families, so what
 * conditions against one object mean is a set of those ways.
 */
public final class Logic {
    /** Up to this many conditions against one object, every subset is tried. */
    private static final int EXHAUSTIVE = 12;

    private static final int MOST_READINGS = 2;

    private Logic() {}

    /** The fewest of its conditions that accept the same scenes, with bounds on one measure joined. */
    public static Description simplified(Description description) {
        var needed = new HashSet<OneOf>();
        byArgument(description).values().forEach(conditions -> needed.addAll(fewest(conditions)));
        Map<List<Object>, Bound> joined = joinedBounds(description);
        var kept = new ArrayList<Condition>();
        for (Condition condition : description.conditions()) {
            if (condition instanceof Bound bound) {
                kept.add(joined.getOrDefault(termOf(bound), bound));
            } else if (needed.contains(condition)) {
                kept.add(condition);
            }
        }
        return new Description(kept.stream().distinct().toList());
    }

    /** Why no boxes fit the description, if that is so. */
    public static Optional<String> contradiction(Description description) {
        Stream<String> ofPredicates = byArgument(description).values().stream()
                .filter(conditions -> ways(conditions).isEmpty())
                .map(conditions -> "No boxes fit "
                        + Words.list(
                                fewest(conditions).stream().map(OneOf::text).toList()) + " together.");
        Stream<String> ofBounds = joinedBounds(description).values().stream()
                .filter(bound -> bound.least() > bound.most()
                        || (bound.most() < 0 && !bound.measure().isSigned()))
                .map(bound -> "No boxes fit " + bound.text() + ".");
        return Stream.concat(ofPredicates, ofBounds).findFirst();
    }

    /** What its predicates come to in everyday words, such as "mo is above do and upright"; empty if to nothing so short. */
    public static String reading(Description description) {
        var phrases = new ArrayList<String>();
        Map<String, List<OneOf>> groups = byArgument(description);
        groups.forEach((other, conditions) -> {
            List<String> readings = ways(conditions).stream()
                    .mapToObj(way -> other.isEmpty()
                            ? Everyday.of(Orientation.values()[way])
                            : Everyday.of(Intervals.ALL.get(way)).words())
                    .distinct()
                    .toList();
            if (!readings.isEmpty() && readings.size() <= MOST_READINGS) {
                phrases.add((String.join(" or ", readings) + " " + Phrases.name(other)).strip());
            }
        });
        return phrases.isEmpty()
                ? ""
                : groups.values().iterator().next().get(0).subject() + " is " + Words.list(phrases);
    }

    private static Map<List<Object>, Bound> joinedBounds(Description description) {
        return description
                .bounds()
                .collect(Collectors.toMap(Logic::termOf, bound -> bound, Bound::and, LinkedHashMap::new));
    }

    private static List<Object> termOf(Bound bound) {
        return List.of(bound.measure(), bound.other());
    }

    private static Map<String, List<OneOf>> byArgument(Description description) {
        return description.conditions().stream()
                .distinct()
                .filter(OneOf.class::isInstance)
                .map(OneOf.class::cast)
                .collect(Collectors.groupingBy(OneOf::other, LinkedHashMap::new, Collectors.toList()));
    }

    /** Never none, since any condition also demands that its object is there. */
    private static List<OneOf> fewest(List<OneOf> conditions) {
        BitSet meaning = ways(conditions);
        List<OneOf> pool = thinned(conditions);
        if (pool.size() > EXHAUSTIVE) {
            return pool;
        }
        List<BitSet> each = pool.stream().map(Logic::ways).toList();
        int best = (1 << pool.size()) - 1;
        for (int subset = 1; subset < 1 << pool.size(); subset++) {
            if (Integer.bitCount(subset) < Integer.bitCount(best)
                    && common(chosen(each, subset)).equals(meaning)) {
                best = subset;
            }
        }
        return chosen(pool, best);
    }

    /** Drops conditions that the rest imply, from the last back, until few enough are left to try every subset. */
    private static List<OneOf> thinned(List<OneOf> conditions) {
        var before = new ArrayList<>(List.of(everyWay()));
        conditions.forEach(condition -> before.add(common(List.of(before.get(before.size() - 1), ways(condition)))));
        BitSet meaning = before.get(conditions.size());
        BitSet after = everyWay();
        var pool = new ArrayList<>(conditions);
        for (int index = pool.size() - 1; index >= 0 && pool.size() > EXHAUSTIVE; index--) {
            if (common(List.of(before.get(index), after)).equals(meaning)) {
                pool.remove(index);
            } else {
                after.and(ways(pool.get(index)));
            }
        }
        return pool;
    }

    private static BitSet everyWay() {
        var ways = new BitSet();
        ways.set(0, Intervals.ALL.size());
        return ways;
    }

    private static <T> List<T> chosen(List<T> items, int subset) {
        return IntStream.range(0, items.size())
                .filter(index -> (subset >> index & 1) != 0)
                .mapToObj(items::get)
                .toList();
    }

    private static BitSet ways(List<OneOf> conditions) {
        return common(conditions.stream().map(Logic::ways).toList());
    }

    private static BitSet common(List<BitSet> sets) {
        var common = (BitSet) sets.get(0).clone();
        sets.forEach(common::and);
        return common;
    }

    private static BitSet ways(OneOf condition) {
        if (condition.family() == Family.ORIENTATION) {
            return BitSet.valueOf(new long[] {condition.allowed()});
        }
        var ways = new BitSet();
        for (int way = 0; way < Intervals.ALL.size(); way++) {
            ways.set(way, condition.allows(Intervals.ALL.get(way).relation(condition.family())));
        }
        return ways;
    }
}
