package precon.evaluate;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import precon.model.Learner;
import precon.work.Progress;
import precon.work.Setting;

/** Balanced accuracy against the number of training scenes. */
public final class LearningCurve implements Experiment {
    private static final int LEAST_SCENES = 4;
    private static final int POINTS = 6;
    private static final int LEAST_RUNS = 5;

    @Override
    public String name() {
        return "learning-curve";
    }

    @Override
    public String title() {
        return "Learning curve";
    }

    @Override
    public String help() {
        return "Whether more labels would still help: balanced accuracy against the number of training scenes.";
    }

    @Override
    public List<Setting<?>> settings() {
        return List.of(Folds.COUNT);
    }

    @Override
    public List<String> usualMethods() {
        return List.of("forest", "paper-forest");
    }

    @Override
    public boolean takesTestSet() {
        return true;
    }

    @Override
    public Report run(Trial trial, Progress progress) {
        List<Fold> folds = trial.foldsWithBothLabels();
        List<Fold> runs = IntStream.range(0, Math.max(LEAST_RUNS, folds.size()))
                .mapToObj(run -> folds.get(run % folds.size()))
                .toList();
        List<Integer> sizes = sizes(
                folds.stream().mapToInt(fold -> fold.training().size()).min().orElseThrow(), POINTS);
        var steps = new Steps(
                progress, sizes.size() * runs.size() * trial.learners().size());
        SplittableRandom random = trial.random();
        var entries = new ArrayList<Chart.Entry>();
        for (int size : sizes) {
            List<Fold> reduced =
                    runs.stream().map(fold -> fold.reducedTo(size, random)).toList();
            for (Learner learner : trial.learners()) {
                List<Confusion> results = steps.map(reduced, (fold, step) -> fold.judge(learner, trial.skill(), step));
                entries.add(Chart.Entry.point(
                        learner.method(), size, Confusion.pooled(results).balancedAccuracy()));
            }
        }
        return Report.of(new Chart(
                "Learning curve",
                trial.describe(folds) + " Each point pools " + runs.size()
                        + " random draws of the training scenes; errors are one standard error over the tested scenes.",
                Chart.Style.LINES,
                "Training scenes",
                "Balanced accuracy",
                Chart.Unit.SHARE,
                entries));
    }

    /** From the fewest scenes that teach anything up to the most, each the same multiple of the last. */
    static List<Integer> sizes(int most, int points) {
        return IntStream.range(0, points)
                .mapToObj(point ->
                        (int) Math.round(LEAST_SCENES * Math.pow((double) most / LEAST_SCENES, point / (points - 1.0))))
                .distinct()
                .toList();
    }
}
