package precon.symbolic;

import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import precon.relation.Fact;
import precon.relation.Party;
import precon.relation.Situation;

/** A condition that tells two sets of scenes apart, with the share of each in which it holds. */
public record Contrast(Condition condition, double shareOfFirst, double shareOfSecond) {
    private static final double LEAST_DIFFERENCE = 0.2;

    /** The predicates that differ most, one to a family and object, each put so that it is truer of the first set. */
    public static List<Contrast> between(List<Described.Entry> first, List<Described.Entry> second, int most) {
        if (first.isEmpty() || second.isEmpty()) {
            return List.of();
        }
        Map<Fact, Long> inFirst = counts(first);
        Map<Fact, Long> inSecond = counts(second);
        var slots = new HashSet<List<Object>>();
        return Stream.concat(inFirst.keySet().stream(), inSecond.keySet().stream())
                .distinct()
                .flatMap(fact -> {
                    double here = inFirst.getOrDefault(fact, 0L) / (double) first.size();
                    double there = inSecond.getOrDefault(fact, 0L) / (double) second.size();
                    return here - there >= LEAST_DIFFERENCE
                            ? Stream.of(OneOf.of(fact))
                            : there - here >= LEAST_DIFFERENCE
                                    ? Stream.of(OneOf.of(fact).opposite())
                                    : Stream.empty();
                })
                .map(condition -> new Contrast(condition, share(condition, first), share(condition, second)))
                .filter(contrast -> contrast.difference() >= LEAST_DIFFERENCE)
                .sorted(Comparator.comparingDouble((Contrast contrast) -> -contrast.difference())
                        .thenComparingInt(contrast -> contrast.condition.text().length()))
                .filter(contrast ->
                        contrast.condition instanceof OneOf oneOf && slots.add(List.of(oneOf.family(), oneOf.other())))
                .limit(most)
                .toList();
    }

    private double difference() {
        return shareOfFirst - shareOfSecond;
    }

    private static double share(Condition condition, List<Described.Entry> entries) {
        var alone = new Description(List.of(condition));
        return entries.stream().filter(entry -> entry.meets(alone)).count() / (double) entries.size();
    }

    private static Map<Fact, Long> counts(List<Described.Entry> entries) {
        return entries.stream()
                .flatMap(entry -> entry.situation().stream())
                .flatMap(Contrast::factsIn)
                .collect(Collectors.groupingBy(Function.identity(), LinkedHashMap::new, Collectors.counting()));
    }

    /** Clutter counts as one, whatever each piece is called. */
    private static Stream<Fact> factsIn(Situation situation) {
        Set<String> clutter = situation.others().stream()
                .filter(party -> party.object().roles().isEmpty()
                        && !situation.subject().object().roles().isEmpty())
                .map(Party::argument)
                .collect(Collectors.toSet());
        return situation.facts().stream()
                .map(fact -> clutter.contains(fact.other())
                        ? new Fact(fact.relation(), fact.subject(), Party.CLUTTER)
                        : fact)
                .distinct();
    }
}
