package precon.ui.evaluate;

import java.util.List;
import precon.evaluate.Experiment;
import precon.evaluate.Report;
import precon.model.Learner;
import precon.scene.Skill;
import precon.scene.Verdict;
import precon.work.Progress;
import precon.workbench.Experiments;

/** An experiment with all that it reads. A result is current for as long as its request is. */
record Request(Experiment experiment, Skill skill, List<Learner> learners, TestSet testSet) {
    /** Keeps just what the result depends on, so that a new colour or another experiment's option changes nothing. */
    static Request of(Experiment experiment, Skill skill, List<Learner> learners, TestSet testSet) {
        Skill read = skill.withLabelSets(List.of())
                .withScenes(skill.scenes().stream()
                        .filter(scene -> scene.verdict() != Verdict.UNLABELLED)
                        .toList())
                .withSettings(skill.settings().resolved(Experiments.settingsOf(experiment)));
        return new Request(experiment, read, learners, experiment.takesTestSet() ? testSet : TestSet.NONE);
    }

    /** @param tested the skill that the judged scenes are from */
    record Outcome(Request request, Report report, Skill tested) {
        boolean testedOwnScenes() {
            return request.testSet.equals(TestSet.NONE);
        }
    }

    Outcome run(Progress progress) {
        Skill test = testSet.read();
        return new Outcome(
                this, Experiments.run(experiment, skill, learners, test, progress), test == null ? skill : test);
    }
}
