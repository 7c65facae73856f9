package precon.evaluate;

import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import precon.model.Learner;
import precon.scene.Scene;
import precon.scene.Skill;
import precon.scene.Verdict;
import precon.work.Progress;

/** Scenes to learn from, and others to test on. */
public record Fold(List<Scene> training, List<Scene> test) {
    /** The skill as a learner may see it: its demonstrations and the training scenes, and no trace of the others. */
    public Skill skill(Skill whole) {
        return whole.withScenes(Stream.concat(whole.scenesMarked(Verdict.DEMO).stream(), training.stream())
                .toList());
    }

    public Confusion judge(Learner learner, Skill whole, Progress progress) {
        return Confusion.of(learner.learn(skill(whole), progress), test);
    }

    /** With just so many training scenes, drawn at random in the classes' proportions, and at least two of each. */
    public Fold reducedTo(int size, SplittableRandom random) {
        List<Scene> valid = Folds.shuffled(training, Verdict.VALID, random);
        List<Scene> invalid = Folds.shuffled(training, Verdict.INVALID, random);
        long validCount = Math.max(2, Math.min(size - 2, Math.round((double) size * valid.size() / training.size())));
        return new Fold(
                Stream.concat(valid.stream().limit(validCount), invalid.stream().limit(size - validCount))
                        .toList(),
                test);
    }
}
