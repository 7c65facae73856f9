package precon.evaluate.paper;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import precon.evaluate.Chart;
import precon.evaluate.Estimate;
import precon.evaluate.Experiment;
import precon.evaluate.Report;
import precon.evaluate.Steps;
import precon.evaluate.Trial;
import precon.explain.Removal;
import precon.forest.Forest;
import precon.model.Learner;
import precon.scene.LabelSet;
import precon.scene.Scene;
import precon.scene.SceneObject;
import precon.scene.Skill;
import precon.scene.Verdict;
import precon.work.Progress;
import precon.work.Setting;
import precon.work.Words;

/** The third experiment: which objects does the skill need? Each is removed in turn from a scene judged valid. */
public final class RelevantObjects implements Experiment {
    static final Setting<String> RELEVANT = Setting.text(
            "relevant",
            "Relevant roles",
            "The roles that the skill truly needs, with commas between. Empty means those that every valid scene has.",
            "");

    /** One object of one scene. Clutter has no role, so it is pooled by its name. */
    private record Finding(String object, boolean needed, boolean found) {
        boolean isRight() {
            return needed == found;
        }
    }

    @Override
    public String name() {
        return "relevant";
    }

    @Override
    public String title() {
        return "Preconditions 3: relevant objects";
    }

    @Override
    public String help() {
        return "How well removing each object in turn finds the ones that the skill needs, per scene and pooled.";
    }

    @Override
    public List<Setting<?>> settings() {
        return Stream.<Setting<?>>concat(Protocol.SETTINGS.stream(), Stream.of(RELEVANT))
                .toList();
    }

    @Override
    public List<String> usualMethods() {
        return List.of("forest", "paper-forest");
    }

    @Override
    public Report run(Trial trial, Progress progress) {
        var protocol = new Protocol(trial);
        List<Learner> learners = trial.forestLearners();
        List<String> needed = neededRoles(trial);
        var steps = new Steps(progress, learners.size() * protocol.size());
        var entries = new ArrayList<Chart.Entry>();
        for (Learner learner : learners) {
            List<List<Finding>> folds = protocol
                    .run(
                            learner,
                            trial.skill().settings(),
                            steps,
                            (model, test) -> findings((Forest) model, test, needed))
                    .stream()
                    .map(fold -> fold.stream().flatMap(List::stream).toList())
                    .toList();
            Estimate perScene = Estimate.of(
                    folds, fold -> Estimate.share(fold, Finding::isRight).mean());
            entries.add(Chart.Entry.bar(learner.method(), "Per scene", perScene));
            entries.add(Chart.Entry.bar(learner.method(), "Pooled", pooled(folds)));
        }
        return Report.of(new Chart(
                "Relevant objects",
                "Taken as truly relevant: " + (needed.isEmpty() ? "no role" : Words.list(needed)) + ". "
                        + protocol.words()
                        + " Pooled is the majority over all scenes for each object, with its error over"
                        + " the objects.",
                Chart.Style.BARS,
                "Estimate",
                "Objects judged rightly",
                Chart.Unit.SHARE,
                entries));
    }

    private static List<Finding> findings(Forest forest, List<Scene> test, List<String> needed) {
        var findings = new ArrayList<Finding>();
        for (Scene scene : test) {
            var removal = new Removal(forest, forest.read(scene));
            if (removal.prediction().valid()) {
                List<String> found = removal.relevant();
                scene.objects().stream()
                        .filter(object -> !object.isTable())
                        .forEach(object -> findings.add(new Finding(
                                object.role().isEmpty() ? "clutter " + object.name() : object.role(),
                                !Collections.disjoint(object.roles(), needed),
                                found.contains(object.name()))));
            }
        }
        return findings;
    }

    private static Estimate pooled(List<List<Finding>> folds) {
        return Estimate.share(
                folds.stream()
                        .flatMap(List::stream)
                        .collect(Collectors.groupingBy(Finding::object, TreeMap::new, Collectors.toList()))
                        .values(),
                same -> Estimate.share(same, Finding::isRight).mean() > 0.5);
    }

    private static List<String> neededRoles(Trial trial) {
        Skill skill = trial.skill();
        List<String> named = Roles.in(RELEVANT, skill);
        return !named.isEmpty()
                ? named
                : skill.labelSets().stream()
                        .map(LabelSet::name)
                        .filter(role -> !role.equalsIgnoreCase(SceneObject.TABLE)
                                && skill.scenesMarked(Verdict.VALID).stream()
                                        .noneMatch(
                                                scene -> scene.membersOf(role).isEmpty()))
                        .toList();
    }
}
