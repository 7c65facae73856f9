package precon.symbolic;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import precon.relation.Fact;
import precon.work.Progress;
import precon.work.Settings;

/**
 * Hypothesis search, after Mourão and colleagues: trains a voted kernel perceptron on both classes, then generalises
 * its surest successes one predicate at a time, and keeps the conjunction that agrees with it best.
 */
final class HypothesisSearch extends DescriptionLearner {
    private static final int SEEDS = 10;

    HypothesisSearch() {
        super("hypothesis-search");
    }

    @Override
    boolean needsFailures() {
        return true;
    }

    @Override
    Description search(Described described, Settings chosen, Progress progress) {
        List<Described.Entry> examples = described.examples();
        var counts = new FactCounts(described);
        // A predicate that no success has cannot be in the result.
        List<Fact> pool =
                counts.pool().stream().filter(fact -> counts.count(fact) > 0).toList();
        var numbers = new LinkedHashMap<Set<Fact>, Integer>();
        var patternOf = new int[examples.size()];
        var valid = new boolean[examples.size()];
        for (int example = 0; example < valid.length; example++) {
            Set<Fact> facts = new HashSet<>(examples.get(example).facts());
            numbers.putIfAbsent(facts, numbers.size());
            patternOf[example] = Objects.requireNonNull(numbers.get(facts));
            valid[example] = examples.get(example).isValid();
        }
        List<long[]> patterns = numbers.keySet().stream()
                .map(facts -> Bits.where(pool.size(), index -> facts.contains(pool.get(index))))
                .toList();
        var perceptron =
                new VotedPerceptron(patterns, patternOf, valid, new SplittableRandom(chosen.get(SEED)), progress);
        var sizes = new int[patterns.size()];
        IntStream.of(patternOf).forEach(pattern -> sizes[pattern]++);

        long[] best = IntStream.range(0, valid.length)
                .filter(example ->
                        valid[example] && examples.get(example).situation().isPresent())
                .mapToObj(example -> patternOf[example])
                .distinct()
                .sorted(Comparator.comparingLong(pattern -> -perceptron.votesFor(pattern) * sizes[pattern]))
                .limit(SEEDS)
                .flatMap(seed -> generalisations(patterns.get(seed), perceptron).stream())
                .map(hypothesis -> Map.entry(hypothesis, agreement(hypothesis, patterns, sizes, perceptron)))
                .max(Map.Entry.comparingByValue())
                .orElseThrow()
                .getKey();
        return Description.ofFacts(Bits.members(best).mapToObj(pool::get).toList());
    }

    /** Each drops the predicate that the perceptron misses least, down to the last one. */
    private static List<long[]> generalisations(long[] seed, VotedPerceptron perceptron) {
        var path = new ArrayList<>(List.of(seed));
        for (int left = Bits.count(seed); left > 1; left--) {
            long[] last = path.get(path.size() - 1);
            path.add(Bits.without(last, perceptron.leastMissed(last)));
        }
        return path;
    }

    /** F1 against the perceptron's own verdicts, which are free of the labels' noise. */
    private static double agreement(long[] hypothesis, List<long[]> patterns, int[] sizes, VotedPerceptron perceptron) {
        int length = Bits.count(hypothesis);
        int both = 0;
        int sum = 0;
        for (int pattern = 0; pattern < sizes.length; pattern++) {
            int covered = Bits.shared(hypothesis, patterns.get(pattern)) == length ? 1 : 0;
            int accepted = perceptron.votesFor(pattern) > 0 ? 1 : 0;
            both += sizes[pattern] * covered * accepted;
            sum += sizes[pattern] * (covered + accepted);
        }
        return 2.0 * both / Math.max(1, sum);
    }
}
