package precon.evaluate.paper;

import java.util.List;
import precon.evaluate.Chart;
import precon.evaluate.Experiment;
import precon.evaluate.Report;
import precon.evaluate.Steps;
import precon.evaluate.Trial;
import precon.work.Progress;
import precon.work.Setting;

/** The second experiment: forests against Gaussian naive Bayes. */
public final class AgainstBayes implements Experiment {
    @Override
    public String name() {
        return "bayes";
    }

    @Override
    public String title() {
        return "Preconditions 2: naive Bayes";
    }

    @Override
    public String help() {
        return "Forests against Gaussian naive Bayes with missing features, under the first paper's protocol.";
    }

    @Override
    public List<Setting<?>> settings() {
        return Protocol.SETTINGS;
    }

    @Override
    public List<String> usualMethods() {
        return List.of("forest", "paper-forest", "bayes");
    }

    @Override
    public Report run(Trial trial, Progress progress) {
        var protocol = new Protocol(trial);
        var steps = new Steps(progress, trial.learners().size() * protocol.size());
        List<Chart.Entry> entries = trial.learners().stream()
                .map(learner -> Chart.Entry.bar(
                        learner.method(),
                        trial.skill().name(),
                        protocol.accuracy(learner, trial.skill().settings(), steps)))
                .toList();
        return Report.of(new Chart(
                "Forests and naive Bayes",
                protocol.words(),
                Chart.Style.BARS,
                "Skill",
                "Accuracy",
                Chart.Unit.SHARE,
                entries));
    }
}
