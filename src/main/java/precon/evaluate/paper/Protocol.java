package precon.evaluate.paper;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import precon.evaluate.Confusion;
import precon.evaluate.Estimate;
import precon.evaluate.Fold;
import precon.evaluate.Folds;
import precon.evaluate.Steps;
import precon.evaluate.Trial;
import precon.model.Learner;
import precon.model.Model;
import precon.scene.Scene;
import precon.scene.Skill;
import precon.scene.Verdict;
import precon.work.BadInputException;
import precon.work.Setting;
import precon.work.Settings;
import precon.work.Words;

/** The paper's cross-validation: one valid and one invalid test scene a fold, and training scenes drawn from the rest. */
final class Protocol {
    static final Setting<Integer> FOLDS =
            Setting.whole("paper-folds", "Folds", "Each fold tests on one valid and one invalid scene.", 15, 2, 1000);
    static final Setting<Integer> TRAINING = Setting.whole(
            "paper-training",
            "Training scenes per class",
            "How many valid, and as many invalid, a run learns from.",
            10,
            2,
            10_000);
    static final Setting<Integer> REPEATS = Setting.whole(
            "paper-repeats", "Repeats", "How often each fold is run, with other training scenes.", 5, 1, 100);
    static final List<Setting<?>> SETTINGS = List.of(FOLDS, TRAINING, REPEATS);

    private final Skill skill;
    private final int folds;
    private final int training;
    private final int repeats;
    private final List<Fold> runs = new ArrayList<>();

    /** With too few scenes for the settings it uses as many as there are, and says so in {@link #words}. */
    Protocol(Trial trial) {
        skill = trial.skill();
        SplittableRandom random = trial.random();
        List<Scene> distinct = Folds.withoutCopies(trial.testable());
        List<Scene> valid = Folds.shuffled(distinct, Verdict.VALID, random);
        List<Scene> invalid = Folds.shuffled(distinct, Verdict.INVALID, random);
        int fewer = Math.min(valid.size(), invalid.size());
        if (fewer < 3) {
            throw new BadInputException(
                    "The paper's protocol needs at least 3 different scenes of each kind, and this skill"
                            + " has " + valid.size() + " valid and " + invalid.size()
                            + " invalid. Label more scenes as "
                            + (valid.size() < 3 ? "valid." : "invalid."));
        }
        folds = Math.min(trial.get(FOLDS), fewer);
        training = Math.min(trial.get(TRAINING), fewer - 1);
        repeats = trial.get(REPEATS);
        for (int fold = 0; fold < folds; fold++) {
            List<Scene> test = List.of(valid.get(fold), invalid.get(fold));
            for (int repeat = 0; repeat < repeats; repeat++) {
                List<Scene> drawn = Stream.of(valid, invalid)
                        .flatMap(scenes -> Folds.shuffled(scenes, random).stream()
                                .filter(scene -> !test.contains(scene))
                                .limit(training))
                        .toList();
                runs.add(new Fold(drawn, test));
            }
        }
    }

    int size() {
        return runs.size();
    }

    /** What each run's model makes of its test scenes, by fold and then by repeat. Each run has its own seed. */
    <R> List<List<R>> run(Learner learner, Settings settings, Steps steps, BiFunction<Model, List<Scene>, R> test) {
        int seed = settings.get(Learner.SEED);
        List<R> results = steps.map(IntStream.range(0, size()).boxed().toList(), (run, progress) -> {
            Settings seeded = settings.with(Learner.SEED, (seed + run) & Integer.MAX_VALUE);
            Fold fold = runs.get(run);
            return test.apply(learner.learn(fold.skill(skill).withSettings(seeded), progress), fold.test());
        });
        return IntStream.range(0, folds)
                .mapToObj(fold -> results.subList(fold * repeats, (fold + 1) * repeats))
                .toList();
    }

    /** The error is over the folds, since the repeats of one fold share their test scenes. */
    Estimate accuracy(Learner learner, Settings settings, Steps steps) {
        return Estimate.of(
                run(
                        learner,
                        settings,
                        steps,
                        (model, test) -> Confusion.of(model, test).accuracy().mean()),
                fold -> Estimate.of(fold, Double::doubleValue).mean());
    }

    String words() {
        return folds + " folds, " + training + " + " + training + " training scenes, " + Words.count(repeats, "repeat")
                + ". Errors are one standard error over the folds.";
    }
}
