package precon.evaluate.symbolic;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import precon.evaluate.Chart;
import precon.evaluate.Report;
import precon.evaluate.Steps;
import precon.evaluate.Trial;
import precon.model.TooFewLabels;
import precon.relation.Describer;
import precon.symbolic.Described;
import precon.symbolic.Description;
import precon.symbolic.DescriptionLearner;
import precon.symbolic.FactCounts;
import precon.symbolic.Fit;
import precon.work.Progress;
import precon.work.Settings;
import precon.work.Words;

/** The paper's Tables 1 to 3. */
final class FitnessTables extends DescriptionExperiment {
    private static final int FOLDS = 5;

    @Override
    public String name() {
        return "fitness";
    }

    @Override
    public String title() {
        return "Fitness under noise";
    }

    @Override
    public String help() {
        return "The second paper's three tables: each learner's fitness with no, low and high noise, beside its precision and recall.";
    }

    @Override
    public Report run(Trial trial, Progress progress) {
        List<DescriptionLearner> learners = learners(trial);
        TooFewLabels.refuse(trial.skill());
        Describer describer = Describer.of(trial.skill());
        var steps = new Steps(progress, Noise.values().length * learners.size());
        var charts = new ArrayList<Chart>();
        for (Noise noise : Noise.values()) {
            Described described = noise.on(trial.skill(), describer, trial.random());
            List<List<Chart.Entry>> bars = steps.map(
                    learners,
                    (learner, step) -> bars(
                            learner.method(),
                            fit(learner, described, trial.skill().settings(), step)));
            charts.add(new Chart(
                    "Fitness, " + noise.title(),
                    noise.inWords() + "Fitness is on the "
                            + Words.count(described.valid().size(), "valid scene")
                            + " learned from, where no predicates at all score "
                            + Words.decimal(new FactCounts(described).fitness(List.of()), 3)
                            + ". Precision and recall are by " + FOLDS + "-fold cross-validation.",
                    Chart.Style.BARS,
                    "Method",
                    "Value",
                    Chart.Unit.NUMBER,
                    bars.stream().flatMap(List::stream).toList()));
        }
        return new Report(charts, List.of());
    }

    private static Fit fit(DescriptionLearner learner, Described described, Settings settings, Progress progress) {
        Fit whole = Fit.of(learner.describe(described, settings, progress.slice(0, 0)), described);
        List<Described.Entry> byLabel = described.entries().stream()
                .sorted(Comparator.comparing(Described.Entry::isValid))
                .toList();
        int right = 0;
        int wrong = 0;
        for (int fold = 0; fold < FOLDS; fold++) {
            int heldOut = fold;
            Map<Boolean, List<Described.Entry>> sides = IntStream.range(0, byLabel.size())
                    .boxed()
                    .collect(Collectors.partitioningBy(
                            index -> index % FOLDS == heldOut, Collectors.mapping(byLabel::get, Collectors.toList())));
            Description learned = learner.describe(
                    new Described(described.describer(), sides.getOrDefault(false, List.of())),
                    settings,
                    progress.slice((double) fold / FOLDS, (fold + 1.0) / FOLDS));
            Fit tested = Fit.of(learned, new Described(described.describer(), sides.getOrDefault(true, List.of())));
            right += tested.validAccepted();
            wrong += tested.invalidAccepted();
            progress.report((fold + 1.0) / FOLDS);
        }
        return new Fit(whole.fitness(), whole.valid(), whole.invalid(), right, wrong);
    }
}
