package precon.symbolic;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import precon.work.Parallel;
import precon.work.Progress;
import precon.work.Setting;
import precon.work.Settings;

/** Learns a short rule from successes and failures, with neighbouring relations as alternatives and a few bounds. */
final class RuleLearner extends DescriptionLearner {
    static final Setting<Integer> CONDITIONS = Setting.whole(
            "conditions", "Conditions in a rule", "The most conditions that the rule learner may use.", 8, 1, 30);
    static final Setting<Integer> BOUNDS = Setting.whole(
            "bounds", "Bounds in a rule", "How many of a rule's conditions may be numeric bounds.", 4, 0, 30);

    /** Independent searches, which run side by side. */
    private static final int SEARCHES = 2;

    RuleLearner() {
        super("rule", CONDITIONS, BOUNDS);
    }

    @Override
    boolean needsFailures() {
        return true;
    }

    @Override
    Description search(Described described, Settings chosen, Progress progress) {
        var search = new RuleSearch(
                Candidates.of(described, progress.slice(0, 0.3)),
                described.examples(),
                chosen.get(CONDITIONS),
                chosen.get(BOUNDS));
        List<SplittableRandom> randoms = Stream.generate(new SplittableRandom(chosen.get(SEED))::split)
                .limit(SEARCHES)
                .toList();
        List<Candidates.Candidate> best = Collections.max(
                Parallel.map(randoms, random -> search.best(random, progress.slice(0.3, 1))),
                Comparator.comparingDouble(search::worth));
        return Logic.simplified(new Description(best.stream()
                .sorted(Comparator.comparingInt(candidate -> candidate.slot))
                .map(candidate -> candidate.condition)
                .toList()));
    }
}
