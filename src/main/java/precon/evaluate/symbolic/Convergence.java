package precon.evaluate.symbolic;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import precon.evaluate.Chart;
import precon.evaluate.Estimate;
import precon.evaluate.Folds;
import precon.evaluate.Report;
import precon.evaluate.Steps;
import precon.evaluate.Trial;
import precon.relation.Describer;
import precon.symbolic.Described;
import precon.symbolic.Description;
import precon.symbolic.DescriptionLearner;
import precon.symbolic.FactCounts;
import precon.symbolic.Fit;
import precon.symbolic.SymbolicLearners;
import precon.work.BadInputException;
import precon.work.Progress;
import precon.work.Settings;
import precon.work.Words;

/** The paper's test of how many successes a description needs to settle. */
final class Convergence extends DescriptionExperiment {
    private static final List<Integer> SIZES = List.of(10, 50, 100, 200, 500, 1000, 2000);
    private static final int DRAWS = 5;

    @Override
    public String name() {
        return "convergence";
    }

    @Override
    public String title() {
        return "Convergence of descriptions";
    }

    @Override
    public String help() {
        return "How a description settles from 10 to 2,000 successes, with no, low and high noise.";
    }

    @Override
    public List<String> usualMethods() {
        return List.of(SymbolicLearners.HILL_CLIMBING.method());
    }

    @Override
    public Report run(Trial trial, Progress progress) {
        List<DescriptionLearner> learners = learners(trial);
        Described clean =
                Described.of(Describer.of(trial.skill()), trial.skill().examples());
        int successes = clean.valid().size();
        if (successes < SIZES.get(0)) {
            throw new BadInputException(
                    "Convergence needs at least " + SIZES.get(0) + " valid scenes, and there are " + successes + ".");
        }
        List<Integer> sizes =
                SIZES.stream().map(size -> Math.min(size, successes)).distinct().toList();
        var steps = new Steps(progress, learners.size() * Noise.values().length * sizes.size() * DRAWS);
        var charts = new ArrayList<Chart>();
        for (DescriptionLearner learner : learners) {
            charts.addAll(charts(learner, trial, clean, sizes, steps));
        }
        return new Report(charts, List.of());
    }

    private static List<Chart> charts(
            DescriptionLearner learner, Trial trial, Described clean, List<Integer> sizes, Steps steps) {
        Settings settings = trial.skill().settings();
        Description settled = learner.describe(clean, settings, Progress.NONE);
        var counts = new FactCounts(clean);
        SplittableRandom random = trial.random();
        var distances = new ArrayList<Chart.Entry>();
        var fits = new ArrayList<Chart.Entry>();
        for (Noise noise : Noise.values()) {
            Described noisy = noise.on(trial.skill(), clean.describer(), random);
            for (int size : sizes) {
                List<Description> learned = steps.map(
                        Stream.generate(() -> drawn(noisy, size, random))
                                .limit(DRAWS)
                                .toList(),
                        (few, step) -> {
                            step.report(0);
                            return learner.describe(few, settings, step);
                        });
                distances.add(Chart.Entry.point(
                        noise.title(),
                        size,
                        Estimate.of(
                                learned,
                                one -> onlyIn(one, settled).size()
                                        + onlyIn(settled, one).size())));
                if (noise == Noise.NONE) {
                    learned.stream()
                            .flatMap(one -> figures(Fit.of(one, clean, counts)).entrySet().stream())
                            .collect(Collectors.groupingBy(
                                    Map.Entry::getKey,
                                    LinkedHashMap::new,
                                    Collectors.mapping(Map.Entry::getValue, Collectors.toList())))
                            .forEach((figure, values) -> fits.add(
                                    Chart.Entry.point(figure, size, Estimate.of(values, Double::doubleValue))));
                }
            }
        }
        String draws = "Means of " + DRAWS + " random draws. ";
        return List.of(
                new Chart(
                        "Convergence of " + learner.method(),
                        draws + "The difference is to the description from all "
                                + Words.count(counts.scenes(), "valid scene") + " without noise.",
                        Chart.Style.LINES,
                        "Valid scenes",
                        "Predicates that differ",
                        Chart.Unit.NUMBER,
                        distances),
                new Chart(
                        "Fit of " + learner.method() + " without noise",
                        draws + "Judged on all labelled scenes.",
                        Chart.Style.LINES,
                        "Valid scenes",
                        "Value",
                        Chart.Unit.NUMBER,
                        fits));
    }

    /** This many successes, with failures in proportion for the learners that use them. */
    private static Described drawn(Described all, int successes, SplittableRandom random) {
        List<Described.Entry> shuffled = Folds.shuffled(all.entries(), random);
        long failures = (long) Math.ceil((double) successes
                * (shuffled.size() - all.valid().size())
                / all.valid().size());
        return new Described(
                all.describer(),
                Stream.concat(
                                shuffled.stream()
                                        .filter(Described.Entry::isValid)
                                        .limit(successes),
                                shuffled.stream()
                                        .filter(entry -> !entry.isValid())
                                        .limit(failures))
                        .toList());
    }
}
