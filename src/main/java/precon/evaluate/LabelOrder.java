package precon.evaluate;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import precon.explain.Doubts;
import precon.forest.Forest;
import precon.model.Learner;
import precon.scene.Scene;
import precon.scene.Skill;
import precon.scene.Verdict;
import precon.work.Progress;
import precon.work.Setting;
import precon.work.Words;

/** Plays a user who labels scenes one after another, by the forest's doubt or at random, and compares the two. */
public final class LabelOrder implements Experiment {
    private static final int FIRST_LABELS = 4;
    private static final int MOST_LABELS = 60;
    private static final int MOST_CANDIDATES = 500;
    private static final int MOST_TESTED = 300;
    private static final int STRIDE = 2;
    private static final int LEAST_RUNS = 10;

    private final Learner learner;

    /** The learner's models must be forests. */
    public LabelOrder(Learner learner) {
        this.learner = learner;
    }

    @Override
    public String name() {
        return "label-order";
    }

    @Override
    public String title() {
        return "Labels saved by the suggested order";
    }

    @Override
    public String help() {
        return "How many labels it saves to label the most doubtful scenes first, against labelling at random.";
    }

    @Override
    public List<Setting<?>> settings() {
        return List.of(Folds.COUNT);
    }

    @Override
    public boolean takesTestSet() {
        return true;
    }

    @Override
    public Report run(Trial trial, Progress progress) {
        List<Fold> folds = trial.foldsWithBothLabels();
        int most = Math.min(
                MOST_LABELS,
                folds.stream().mapToInt(fold -> fold.training().size()).min().orElseThrow());
        SplittableRandom random = trial.random();
        var runs = new ArrayList<Fold>();
        for (int run = 0; run < Math.max(LEAST_RUNS, folds.size()); run++) {
            Fold fold = folds.get(run % folds.size());
            List<Scene> first = fold.reducedTo(FIRST_LABELS, random).training();
            List<Scene> order = Stream.concat(first.stream(), Folds.shuffled(fold.training(), random).stream())
                    .distinct()
                    .limit(MOST_CANDIDATES)
                    .toList();
            runs.add(new Fold(
                    order,
                    fold.test().size() > MOST_TESTED
                            ? Folds.shuffled(fold.test(), random).subList(0, MOST_TESTED)
                            : fold.test()));
        }
        var steps = new Steps(progress, 2 * runs.size());
        List<Chart.Entry> suggested =
                curve("Suggested order", steps.map(runs, (run, step) -> label(trial.skill(), run, most, true, step)));
        List<Chart.Entry> atRandom =
                curve("Random order", steps.map(runs, (run, step) -> label(trial.skill(), run, most, false, step)));
        return Report.of(new Chart(
                "Labels saved",
                saving(suggested, atRandom) + " " + trial.describe(folds) + " Each point pools " + runs.size()
                        + " runs.",
                Chart.Style.LINES,
                "Labelled scenes",
                "Balanced accuracy",
                Chart.Unit.SHARE,
                Stream.concat(suggested.stream(), atRandom.stream()).toList()));
    }

    /** The results after each stride of labels. The forest chooses among scenes whose labels are hidden from it. */
    private List<Confusion> label(Skill skill, Fold run, int most, boolean byDoubt, Progress progress) {
        var labelled = new ArrayList<>(run.training().subList(0, FIRST_LABELS));
        var waiting = new LinkedHashMap<String, Scene>();
        run.training().stream().skip(FIRST_LABELS).forEach(scene -> waiting.put(scene.name(), scene));
        var results = new ArrayList<Confusion>();
        while (true) {
            progress.report((double) labelled.size() / most);
            Forest forest = (Forest) learner.learn(new Fold(labelled, List.of()).skill(skill), Progress.NONE);
            results.add(Confusion.of(forest, run.test()));
            if (labelled.size() + STRIDE > most) {
                return results;
            }
            List<Scene> hidden = waiting.values().stream()
                    .map(scene -> scene.withVerdict(Verdict.UNLABELLED))
                    .toList();
            Stream<Scene> next =
                    byDoubt ? Doubts.toLabel(forest, hidden).stream().map(Doubts.Scored::scene) : hidden.stream();
            next.limit(STRIDE).forEach(scene -> labelled.add(waiting.remove(scene.name())));
        }
    }

    private static List<Chart.Entry> curve(String series, List<List<Confusion>> runs) {
        return IntStream.range(0, runs.get(0).size())
                .mapToObj(stride -> Chart.Entry.point(
                        series,
                        FIRST_LABELS + STRIDE * stride,
                        Confusion.pooled(runs.stream()
                                        .map(run -> run.get(stride))
                                        .toList())
                                .balancedAccuracy()))
                .toList();
    }

    /** Compares at the level where the random order ends, taken over its last points so that no lucky one sets it. */
    static String saving(List<Chart.Entry> suggested, List<Chart.Entry> atRandom) {
        double level = Estimate.of(
                        atRandom.subList(Math.max(0, atRandom.size() - 3), atRandom.size()),
                        entry -> entry.value().mean())
                .mean();
        Optional<Integer> needed = labelsFor(level, suggested);
        int usual = labelsFor(level, atRandom).orElse(0);
        String goal = Words.decimal(100 * level, 1) + "%";
        return needed.map(labels -> "To reach " + goal + " takes " + labels + " labels in the suggested order and "
                        + usual + " at random: " + (labels < usual ? usual - labels + " saved." : "none saved."))
                .orElse("The suggested order saves no labels here: it stays under the " + goal + " of the random one.");
    }

    private static Optional<Integer> labelsFor(double level, List<Chart.Entry> curve) {
        return curve.stream()
                .filter(entry -> entry.value().mean() >= level - 1e-9)
                .findFirst()
                .map(entry -> (int) entry.x());
    }
}
