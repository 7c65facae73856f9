package precon.evaluate.paper;

import java.util.ArrayList;
import java.util.List;
import precon.element.ElementFinder;
import precon.evaluate.Chart;
import precon.evaluate.Experiment;
import precon.evaluate.Report;
import precon.evaluate.Steps;
import precon.evaluate.Trial;
import precon.forest.grow.PaperForest;
import precon.model.Learner;
import precon.work.Progress;
import precon.work.Setting;
import precon.work.Settings;
import precon.work.Words;

/** The first experiment: objects, parts, interactions and all three, for one tree and for a forest. */
public final class ElementTypes implements Experiment {
    @Override
    public String name() {
        return "elements";
    }

    @Override
    public String title() {
        return "Preconditions 1: types of element";
    }

    @Override
    public String help() {
        return "The first paper's protocol: objects, parts, interactions and all three, for one tree of 1,000 tests and"
                + " 100 trees of 30.";
    }

    @Override
    public List<Setting<?>> settings() {
        return Protocol.SETTINGS;
    }

    @Override
    public Report run(Trial trial, Progress progress) {
        var protocol = new Protocol(trial);
        boolean hasParts = ElementFinder.of(trial.skill()).hasParts();
        List<PaperForest.Elements> types =
                hasParts ? List.of(PaperForest.Elements.values()) : List.of(PaperForest.Elements.OBJECTS);
        var steps = new Steps(progress, 2 * types.size() * protocol.size());
        var entries = new ArrayList<Chart.Entry>();
        for (PaperForest.Elements type : types) {
            Settings settings = trial.skill().settings().with(PaperForest.ELEMENTS, type);
            String group = type == PaperForest.Elements.ALL ? "All three" : Words.capitalised(type.toString());
            for (Learner learner : List.of(PaperForest.TREE, PaperForest.FOREST)) {
                entries.add(Chart.Entry.bar(learner.method(), group, protocol.accuracy(learner, settings, steps)));
            }
        }
        return Report.of(new Chart(
                "Types of element",
                protocol.words() + (hasParts ? "" : " This skill has no parts or interactions: add a demonstration."),
                Chart.Style.BARS,
                "Elements",
                "Accuracy",
                Chart.Unit.SHARE,
                entries));
    }
}
