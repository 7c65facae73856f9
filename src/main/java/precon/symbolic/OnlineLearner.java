package precon.symbolic;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import precon.work.Progress;
import precon.work.Settings;

/** Online learning: starts from the first success, and drops each predicate that a later success does without. */
final class OnlineLearner extends DescriptionLearner {
    OnlineLearner() {
        super("online");
    }

    @Override
    Description search(Described described, Settings chosen, Progress progress) {
        List<Described.Entry> successes = described.valid().stream()
                .filter(entry -> entry.situation().isPresent())
                .toList();
        var kept = new ArrayList<>(successes.get(0).facts());
        successes.forEach(success -> kept.retainAll(new HashSet<>(success.facts())));
        return Description.ofFacts(kept);
    }
}
