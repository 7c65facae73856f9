package precon.symbolic;

import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import precon.relation.Fact;
import precon.work.Progress;
import precon.work.Setting;
import precon.work.Settings;

/** Hill climbing on the paper's fitness: flips the bit that gains most until none gains, from several starts. */
final class HillClimber extends DescriptionLearner {
    static final Setting<Integer> RESTARTS =
            Setting.whole("restarts", "Restarts", "How many random starts hill climbing tries.", 5, 1, 1000);
    static final Setting<Integer> FLIPS = Setting.whole(
            "flips", "Flips per climb", "The most predicates that one climb may add or drop.", 100_000, 0, 1_000_000);
    static final Setting<String> WARM_START = Setting.text(
            "warm-start",
            "Warm start",
            "An earlier description for hill climbing to start from, in place of random ones.",
            "");

    HillClimber() {
        super("hill-climbing", RESTARTS, FLIPS, WARM_START);
    }

    @Override
    Description search(Described described, Settings chosen, Progress progress) {
        var counts = new FactCounts(described);
        int flips = chosen.get(FLIPS);
        String earlier = chosen.get(WARM_START);
        if (!earlier.isBlank()) {
            Set<Fact> start = new HashSet<>(DescriptionParser.parse(earlier, Lexicon.ANY)
                    .orThrow("The setting " + WARM_START.name())
                    .description()
                    .facts());
            return Description.ofFacts(climb(counts, start, flips));
        }
        var random = new SplittableRandom(chosen.get(SEED));
        // A tie never flips, so a random start leaves out the predicates that are true in exactly half the scenes.
        return Description.ofFacts(IntStream.range(0, chosen.get(RESTARTS))
                .mapToObj(restart -> climb(
                        counts,
                        counts.pool().stream()
                                .filter(fact -> random.nextBoolean() && counts.costOfAdding(fact) != 0)
                                .collect(Collectors.toCollection(HashSet::new)),
                        flips))
                .min(Comparator.comparingLong(counts::cost))
                .orElseThrow());
    }

    /** The cost is a sum over the bits, so no flip changes what another gains, and they can be ranked once. */
    private static List<Fact> climb(FactCounts counts, Set<Fact> start, int flips) {
        ToLongFunction<Fact> change =
                fact -> start.contains(fact) ? -counts.costOfAdding(fact) : counts.costOfAdding(fact);
        Set<Fact> flipped = counts.pool().stream()
                .filter(fact -> change.applyAsLong(fact) < 0)
                .sorted(Comparator.comparingLong(change))
                .limit(flips)
                .collect(Collectors.toSet());
        return counts.pool().stream()
                .filter(fact -> start.contains(fact) != flipped.contains(fact))
                .toList();
    }
}
