package precon.evaluate.paper;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import precon.evaluate.Chart;
import precon.evaluate.Estimate;
import precon.evaluate.Experiment;
import precon.evaluate.Fold;
import precon.evaluate.Folds;
import precon.evaluate.Report;
import precon.evaluate.Steps;
import precon.evaluate.Trial;
import precon.explain.Move;
import precon.explain.VoteGrid;
import precon.forest.Forest;
import precon.geometry.Box;
import precon.geometry.Vec3;
import precon.model.Learner;
import precon.model.TooFewLabels;
import precon.scene.Scene;
import precon.scene.SceneObject;
import precon.scene.Skill;
import precon.scene.Verdict;
import precon.work.BadInputException;
import precon.work.Progress;
import precon.work.Setting;
import precon.work.Words;

/**
 * The fourth experiment: a grid search for where to put the tool. The place in a held-out valid scene stands for the
 * paper's place chosen by a person.
 */
public final class GoalGrid implements Experiment {
    static final Setting<String> MOVED = Setting.text(
            "moved",
            "Moved roles",
            "The roles that move together, with commas between. Empty means all but the lowest object that has a role.",
            "");
    static final Setting<Integer> SCENES = Setting.whole(
            "goal-scenes", "Scenes", "In how many valid scenes to search, each held out in turn.", 5, 1, 1000);
    static final Setting<Double> STEP = Setting.decimal(
            "goal-step", "Grid step (m)", "The grid has 16 by 26 by 9 places, this far apart.", 0.02, 1e-5, 100);

    private static final Vec3 STEPS = new Vec3(15, 25, 8);

    private record Search(int places, double meanError, double middleError, double touching) {}

    @Override
    public String name() {
        return "goal";
    }

    @Override
    public String title() {
        return "Preconditions 4: goal search";
    }

    @Override
    public String help() {
        return "How near the best places on a grid are to where the tool really was, with contacts found anew at each.";
    }

    @Override
    public List<Setting<?>> settings() {
        return List.of(MOVED, SCENES, STEP);
    }

    @Override
    public List<String> usualMethods() {
        return List.of("forest", "paper-forest", "paper-tree");
    }

    @Override
    public Report run(Trial trial, Progress progress) {
        Skill skill = trial.skill();
        TooFewLabels.refuse(skill);
        List<Learner> learners = trial.forestLearners();
        List<Scene> distinct = Folds.withoutCopies(trial.testable());
        List<Scene> valid = Folds.shuffled(distinct, Verdict.VALID, trial.random());
        if (valid.size() < 3) {
            throw new BadInputException("One valid scene is held out for each search, so label at least 3 as valid.");
        }
        List<String> roles = movedRoles(trial, valid.get(0));
        List<Scene> held = valid.stream()
                .filter(scene -> !moved(scene, roles).isEmpty())
                .limit(trial.get(SCENES))
                .toList();
        if (held.isEmpty()) {
            throw new BadInputException("No valid scene has an object to move. Name its role in the setting moved.");
        }
        var steps = new Steps(progress, learners.size() * held.size());
        var errors = new ArrayList<Chart.Entry>();
        var places = new ArrayList<Chart.Entry>();
        var touching = new ArrayList<Chart.Entry>();
        for (Learner learner : learners) {
            List<Search> searches = steps.map(held, (scene, step) -> {
                var fold = new Fold(
                        distinct.stream().filter(other -> !other.equals(scene)).toList(), List.of(scene));
                Forest forest = (Forest) learner.learn(fold.skill(skill), step.slice(0, 0.3));
                return search(new Move(forest, scene, moved(scene, roles)), trial.get(STEP), step.slice(0.3, 1));
            });
            String method = learner.method();
            errors.add(Chart.Entry.bar(method, "All best places", Estimate.of(searches, each -> 100 * each.meanError)));
            errors.add(
                    Chart.Entry.bar(method, "The middle one", Estimate.of(searches, each -> 100 * each.middleError)));
            places.add(Chart.Entry.bar(method, skill.name(), Estimate.of(searches, Search::places)));
            touching.add(Chart.Entry.bar(method, skill.name(), Estimate.of(searches, Search::touching)));
        }
        String note = "Moving " + Words.list(roles) + " over 3,744 places " + Words.length(trial.get(STEP))
                + " apart, in " + Words.count(held.size(), "held-out valid scene")
                + ". Errors are one standard error over the scenes.";
        return Report.of(
                new Chart(
                        "Goal error",
                        note,
                        Chart.Style.BARS,
                        "Places",
                        "Distance from the true place (cm)",
                        Chart.Unit.NUMBER,
                        errors),
                new Chart(
                        "Best places",
                        note,
                        Chart.Style.BARS,
                        "Skill",
                        "Places with the best score",
                        Chart.Unit.NUMBER,
                        places),
                new Chart(
                        "Contact",
                        note,
                        Chart.Style.BARS,
                        "Skill",
                        "Best places that make contact",
                        Chart.Unit.SHARE,
                        touching));
    }

    private static Search search(Move move, double step, Progress progress) {
        // The true place lies off the grid's middle and between its nodes, so that neither helps to find it.
        Box shifts = Box.around(new Vec3(2.2, -3.3, 2.25).times(step), STEPS.times(step));
        var grid = new VoteGrid(move, shifts, step, progress);
        List<Vec3> best = grid.shiftsScoring(grid.bestScore());
        return new Search(
                best.size(),
                Estimate.of(best, Vec3::length).mean(),
                grid.middleOfTheBest().length(),
                Estimate.share(best, move::touchesAt).mean());
    }

    private static List<String> moved(Scene scene, List<String> roles) {
        return scene.objects().stream()
                .filter(object -> !Collections.disjoint(object.roles(), roles))
                .map(SceneObject::name)
                .toList();
    }

    private static List<String> movedRoles(Trial trial, Scene example) {
        List<String> named = Roles.in(MOVED, trial.skill());
        List<String> lowestFirst = example.objects().stream()
                .filter(object -> !object.isTable() && !object.role().isEmpty())
                .sorted(Comparator.comparingDouble(
                        object -> object.bounds().min().z()))
                .map(SceneObject::role)
                .distinct()
                .toList();
        return named.isEmpty()
                ? lowestFirst.stream().skip(lowestFirst.size() > 1 ? 1 : 0).toList()
                : named;
    }
}
