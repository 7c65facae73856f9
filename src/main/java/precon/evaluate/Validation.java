package precon.evaluate;

import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;
import precon.model.Learner;
import precon.work.Progress;
import precon.work.Setting;
import precon.work.Words;

/** Cross-validation, or a test set: accuracy and its kin, the confusion matrix, and how well scores are calibrated. */
public final class Validation implements Experiment {
    private static final int BINS = 5;

    @Override
    public String name() {
        return "validation";
    }

    @Override
    public String title() {
        return "Accuracy and calibration";
    }

    @Override
    public String help() {
        return "How often each method is right about scenes that it has not learned from, and which it gets wrong.";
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
        List<Fold> folds = trial.folds();
        var steps = new Steps(progress, folds.size() * trial.learners().size());
        var confusions = new ArrayList<Confusion>();
        for (Learner learner : trial.learners()) {
            confusions.add(
                    Confusion.pooled(steps.map(folds, (fold, step) -> fold.judge(learner, trial.skill(), step))));
        }
        String how = trial.describe(folds);
        return new Report(List.of(scores(confusions, how), calibration(confusions, how)), confusions);
    }

    private static Chart scores(List<Confusion> confusions, String how) {
        var entries = new ArrayList<Chart.Entry>();
        for (Confusion each : confusions) {
            entries.add(Chart.Entry.bar(each.method(), "Accuracy", each.accuracy()));
            entries.add(Chart.Entry.bar(each.method(), "Balanced accuracy", each.balancedAccuracy()));
            entries.add(Chart.Entry.bar(each.method(), "Precision", each.precision()));
            entries.add(Chart.Entry.bar(each.method(), "Recall", each.recall()));
            entries.add(Chart.Entry.bar(each.method(), "F1", each.f1()));
        }
        return new Chart(
                "Accuracy",
                how + " Errors are one standard error over the tested scenes.",
                Chart.Style.BARS,
                "Measure",
                "Per cent",
                Chart.Unit.SHARE,
                entries);
    }

    private static Chart calibration(List<Confusion> confusions, String how) {
        var entries = new ArrayList<Chart.Entry>();
        var briers = new ArrayList<String>();
        for (Confusion each : confusions) {
            each.scenes().stream()
                    .collect(Collectors.groupingBy(
                            judged -> Math.min(BINS - 1, (int) (judged.score() * BINS)),
                            TreeMap::new,
                            Collectors.toList()))
                    .forEach((bin, scenes) -> entries.add(new Chart.Entry(
                            each.method(),
                            binName(bin),
                            Estimate.of(scenes, Confusion.Judged::score).mean(),
                            Estimate.share(scenes, Confusion.Judged::labelledValid))));
            Estimate brier = Estimate.of(
                    each.scenes(), judged -> Math.pow(judged.score() - (judged.labelledValid() ? 1 : 0), 2));
            briers.add(each.method() + " " + Words.decimal(brier.mean(), 3));
        }
        for (int bin = 0; bin < BINS; bin++) {
            double middle = (bin + 0.5) / BINS;
            entries.add(new Chart.Entry(Chart.IDEAL, binName(bin), middle, Estimate.exact(middle)));
        }
        return new Chart(
                "Calibration",
                how + " Of the scenes with a score, the share that is valid. Brier score (less is better): "
                        + Words.list(briers) + ".",
                Chart.Style.LINES,
                "Score",
                "Valid scenes",
                Chart.Unit.SHARE,
                entries);
    }

    private static String binName(int bin) {
        return Words.decimal((double) bin / BINS, 2) + " to " + Words.decimal((bin + 1.0) / BINS, 2);
    }
}
