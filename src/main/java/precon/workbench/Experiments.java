package precon.workbench;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import precon.evaluate.Experiment;
import precon.evaluate.LabelOrder;
import precon.evaluate.LearningCurve;
import precon.evaluate.Report;
import precon.evaluate.Trial;
import precon.evaluate.Validation;
import precon.evaluate.paper.AgainstBayes;
import precon.evaluate.paper.ElementTypes;
import precon.evaluate.paper.GoalGrid;
import precon.evaluate.paper.RelevantObjects;
import precon.evaluate.symbolic.DescriptionExperiment;
import precon.model.Learner;
import precon.scene.Skill;
import precon.work.BadInputException;
import precon.work.Progress;
import precon.work.Setting;
import precon.work.Words;

/** Every experiment by name, and how one is run. */
public final class Experiments {
    private Experiments() {}

    /** The default first. */
    public static List<Experiment> all() {
        return Stream.concat(
                        Stream.of(
                                new Validation(),
                                new LearningCurve(),
                                new LabelOrder(Methods.DEFAULT),
                                new ElementTypes(),
                                new AgainstBayes(),
                                new RelevantObjects(),
                                new GoalGrid()),
                        DescriptionExperiment.all().stream())
                .toList();
    }

    public static Experiment named(String name) {
        return all().stream()
                .filter(experiment -> experiment.name().equalsIgnoreCase(name))
                .findFirst()
                .orElseThrow(() -> new BadInputException("There is no experiment \"" + name + "\". The experiments are "
                        + Words.list(all().stream().map(Experiment::name).toList()) + "."));
    }

    /** All that can change its result: its own options, and the settings of the methods. */
    public static List<Setting<?>> settingsOf(Experiment experiment) {
        return Stream.of(experiment.settings(), Methods.settings(), List.<Setting<?>>of(Learner.SEED))
                .<Setting<?>>flatMap(List::stream)
                .distinct()
                .toList();
    }

    /** With no learners chosen, the experiment compares its usual ones. */
    public static Report run(
            Experiment experiment, Skill skill, List<Learner> chosen, @Nullable Skill test, Progress progress) {
        if (!chosen.isEmpty() && experiment.usualMethods().isEmpty()) {
            throw new BadInputException("The experiment " + experiment.name() + " chooses its own methods.");
        }
        if (test != null && !experiment.takesTestSet()) {
            throw new BadInputException("The experiment " + experiment.name() + " takes no test set.");
        }
        List<Learner> learners = chosen.isEmpty()
                ? experiment.usualMethods().stream().map(Methods::named).toList()
                : chosen.stream().distinct().toList();
        return experiment.run(new Trial(skill, learners, test), progress);
    }
}
