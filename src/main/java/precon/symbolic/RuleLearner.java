package precon.symbolic;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import precon.work.Progress;
import precon.work.Setting;
import precon.work.Settings;

/** Learns a short rule from successes and failures, with neighbouring relations as alternatives and a few bounds. */
final class RuleLearner extends DescriptionLearner {
    static final Setting<Integer> CONDITIONS = Setting.whole(
            "conditions", "Conditions in a rule", "The most conditions that the rule learner may use.", 8, 1, 30);
    static final Setting<Integer> BOUNDS = Setting.whole(
            "bounds", "Bounds in a rule", "How many of a rule's conditions may be numeric bounds.", 4, 0, 30);

    /** Independent searches, of which the best counts. */
    private static final int SEARCHES = 2;

    private static final int FEW_FAILURES = 50;
    private static final int LEAST_SUCCESSES = 5;

    RuleLearner() {
        super("rule", CONDITIONS, BOUNDS);
    }

    @Override
    boolean needsFailures() {
        return true;
    }

    @Override
    Description search(Described described, Settings chosen, Progress progress) {
        // A few failures cannot show all that matters, so what every success shares is kept as well.
        boolean few = described.examples().size() - described.valid().size() < FEW_FAILURES
                && described.valid().size() >= LEAST_SUCCESSES;
        var given = new Description(
                few
                        ? Candidates.sharedBySuccesses(described).stream()
                                .limit(chosen.get(CONDITIONS) / 2)
                                .toList()
                        : List.of());
        var search = new RuleSearch(
                Candidates.of(described, progress.slice(0, 0.3)),
                described.examples(),
                given,
                chosen.get(CONDITIONS) - given.conditions().size(),
                chosen.get(BOUNDS));
        List<SplittableRandom> randoms = Stream.generate(new SplittableRandom(chosen.get(SEED))::split)
                .limit(SEARCHES)
                .toList();
        List<Candidates.Candidate> best = Collections.max(
                IntStream.range(0, SEARCHES)
                        .mapToObj(index -> search.best(
                                randoms.get(index),
                                progress.slice(0.3, 1).slice((double) index / SEARCHES, (index + 1.0) / SEARCHES)))
                        .toList(),
                Comparator.comparingDouble(search::worth));
        Stream<Condition> found = best.stream()
                .sorted(Comparator.comparingInt(candidate -> candidate.slot))
                .map(candidate -> candidate.condition);
        return Logic.simplified(new Description(
                Stream.concat(given.conditions().stream(), found).toList()));
    }
}
