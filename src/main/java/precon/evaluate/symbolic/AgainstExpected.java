package precon.evaluate.symbolic;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import precon.evaluate.Chart;
import precon.evaluate.Estimate;
import precon.evaluate.Report;
import precon.evaluate.Steps;
import precon.evaluate.Trial;
import precon.relation.Fact;
import precon.symbolic.Described;
import precon.symbolic.Description;
import precon.symbolic.DescriptionLearner;
import precon.symbolic.Fit;
import precon.symbolic.Logic;
import precon.work.Progress;
import precon.work.Setting;
import precon.work.Words;

/** The paper's qualitative comparison of learned and expected descriptions. */
final class AgainstExpected extends DescriptionExperiment {
    private static final int MOST_NAMED = 4;

    @Override
    public String name() {
        return "expected";
    }

    @Override
    public String title() {
        return "Learned against expected";
    }

    @Override
    public String help() {
        return "Which predicates of the expected description each learner finds, misses and adds.";
    }

    @Override
    public List<Setting<?>> settings() {
        return List.of(EXPECTED);
    }

    @Override
    public Report run(Trial trial, Progress progress) {
        List<DescriptionLearner> learners = learners(trial);
        Described described = Described.of(trial.skill());
        Description expected = expected(trial, described);
        List<Description> learned = new Steps(progress, learners.size())
                .map(
                        learners,
                        (learner, step) ->
                                learner.describe(described, trial.skill().settings(), step));
        var counts = new ArrayList<Chart.Entry>();
        var fits = new ArrayList<>(bars("expected", Fit.of(expected, described)));
        var note = new StringJoiner(" ")
                .add((trial.get(EXPECTED).isBlank()
                                ? "The commonest description of the valid scenes"
                                : "The expected description")
                        + " has " + Words.count(expected.facts().size(), "predicate") + ".");
        Logic.contradiction(expected).ifPresent(note::add);
        for (int index = 0; index < learners.size(); index++) {
            String method = learners.get(index).method();
            List<Fact> missed = onlyIn(expected, learned.get(index));
            List<Fact> added = onlyIn(learned.get(index), expected);
            counts.add(Chart.Entry.bar(
                    "found", method, Estimate.exact(expected.facts().size() - missed.size())));
            counts.add(Chart.Entry.bar("missed", method, Estimate.exact(missed.size())));
            counts.add(Chart.Entry.bar("added", method, Estimate.exact(added.size())));
            fits.addAll(bars(method, Fit.of(learned.get(index), described)));
            note.add(method + " misses " + named(missed) + ", and adds " + named(added) + ".");
        }
        return Report.of(
                new Chart(
                        title(), note.toString(), Chart.Style.BARS, "Method", "Predicates", Chart.Unit.NUMBER, counts),
                new Chart(
                        "How well each description fits",
                        "On the " + Words.count(described.examples().size(), "labelled scene") + " learned from.",
                        Chart.Style.BARS,
                        "Description",
                        "Value",
                        Chart.Unit.NUMBER,
                        fits));
    }

    private static String named(List<Fact> facts) {
        return facts.isEmpty()
                ? "none"
                : facts.size() > MOST_NAMED
                        ? String.valueOf(facts.size())
                        : Words.list(facts.stream().map(Fact::text).toList());
    }
}
