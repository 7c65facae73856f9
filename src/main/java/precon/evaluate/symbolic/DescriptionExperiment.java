package precon.evaluate.symbolic;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import precon.evaluate.Chart;
import precon.evaluate.Estimate;
import precon.evaluate.Experiment;
import precon.evaluate.Trial;
import precon.model.Learner;
import precon.relation.Fact;
import precon.symbolic.Described;
import precon.symbolic.Description;
import precon.symbolic.DescriptionLearner;
import precon.symbolic.DescriptionParser;
import precon.symbolic.Fit;
import precon.symbolic.Lexicon;
import precon.symbolic.SymbolicLearners;
import precon.work.BadInputException;
import precon.work.Setting;

/** What the experiments on descriptions share. */
public abstract class DescriptionExperiment implements Experiment {
    static final Setting<String> EXPECTED = Setting.text(
            "expected",
            "Expected description",
            "The predicates that should be learned. Empty: the commonest description of the valid scenes.",
            "");

    DescriptionExperiment() {}

    public static List<Experiment> all() {
        return List.of(new FitnessTables(), new AgainstExpected(), new Convergence());
    }

    @Override
    public List<String> usualMethods() {
        return SymbolicLearners.OF_THE_PAPER.stream().map(Learner::method).toList();
    }

    static List<DescriptionLearner> learners(Trial trial) {
        return trial.learners().stream()
                .map(learner -> {
                    if (learner instanceof DescriptionLearner symbolic) {
                        return symbolic;
                    }
                    throw new BadInputException(
                            "This experiment needs descriptions, and " + learner.method() + " gives none.");
                })
                .toList();
    }

    static Description expected(Trial trial, Described described) {
        String text = trial.get(EXPECTED);
        if (!text.isBlank()) {
            return DescriptionParser.parse(text, Lexicon.of(trial.skill(), described.describer()))
                    .orThrow("The expected description")
                    .description();
        }
        return described.valid().stream()
                .collect(Collectors.groupingBy(Described.Entry::facts, LinkedHashMap::new, Collectors.counting()))
                .entrySet()
                .stream()
                .max(Map.Entry.comparingByValue())
                .map(commonest -> Description.ofFacts(commonest.getKey()))
                .orElse(Description.EMPTY);
    }

    static List<Fact> onlyIn(Description first, Description second) {
        List<Fact> others = second.facts();
        return first.facts().stream().filter(fact -> !others.contains(fact)).toList();
    }

    /** Fitness alone flatters, so the three always go together. */
    static Map<String, Double> figures(Fit fit) {
        var figures = new LinkedHashMap<String, Double>();
        figures.put("fitness", fit.fitness());
        figures.put("precision", fit.precision());
        figures.put("recall", fit.recall());
        return figures;
    }

    static List<Chart.Entry> bars(String group, Fit fit) {
        return figures(fit).entrySet().stream()
                .map(figure -> Chart.Entry.bar(figure.getKey(), group, Estimate.exact(figure.getValue())))
                .toList();
    }
}
