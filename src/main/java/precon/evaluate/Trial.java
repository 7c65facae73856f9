package precon.evaluate;

import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import precon.forest.Forest;
import precon.model.Learner;
import precon.model.TooFewLabels;
import precon.scene.LabelSet;
import precon.scene.Scene;
import precon.scene.SceneObject;
import precon.scene.Skill;
import precon.scene.Verdict;
import precon.work.BadInputException;
import precon.work.Setting;
import precon.work.Words;

/**
 * What an experiment is run on. Its options are among the skill's settings.
 *
 * @param test labelled scenes to test on, in place of folds of the skill's own
 */
public record Trial(
        Skill skill, List<Learner> learners, @Nullable Skill test) {
    public <T> T get(Setting<T> setting) {
        return skill.settings().get(setting);
    }

    public SplittableRandom random() {
        return new SplittableRandom(get(Learner.SEED));
    }

    /** The labelled scenes, less any that repeats a demonstration: every fold learns its parts from those. */
    public List<Scene> testable() {
        Set<Object> shown = skill.scenesMarked(Verdict.DEMO).stream()
                .map(Folds::arrangement)
                .collect(Collectors.toSet());
        return skill.examples().stream()
                .filter(scene -> !shown.contains(Folds.arrangement(scene)))
                .toList();
    }

    /** The learners, for an experiment that looks into trees. */
    public List<Learner> forestLearners() {
        for (Learner learner : learners) {
            if (learner.modelType() != Forest.class) {
                throw new BadInputException("This experiment needs trees, and " + learner.method() + " has none.");
            }
        }
        return learners;
    }

    /** The test set as one fold if there is one, and otherwise the folds of a cross-validation. */
    public List<Fold> folds() {
        TooFewLabels.refuse(skill);
        if (test == null) {
            return Folds.stratified(testable(), get(Folds.COUNT), random());
        }
        if (test.examples().isEmpty()) {
            throw new BadInputException("The test set \"" + test.name() + "\" has no scene labelled valid or invalid.");
        }
        List<String> roles = rolesOf(skill);
        if (!roles.isEmpty() && Collections.disjoint(roles, rolesOf(test))) {
            throw new BadInputException("The test set \"" + test.name() + "\" has none of the roles "
                    + Words.list(roles) + ", so all its scenes would be judged invalid. Give its objects those roles.");
        }
        Set<Object> known = skill.scenes().stream()
                .filter(scene -> scene.verdict() != Verdict.UNLABELLED)
                .map(Folds::arrangement)
                .collect(Collectors.toSet());
        List<Scene> unseen = test.examples().stream()
                .filter(scene -> !known.contains(Folds.arrangement(scene)))
                .toList();
        if (unseen.isEmpty()) {
            throw new BadInputException("Every scene of the test set \"" + test.name()
                    + "\" is also a training scene. Choose other scenes, or cross-validate.");
        }
        return List.of(new Fold(skill.examples(), unseen));
    }

    /** The same for an experiment that measures balanced accuracy, which needs both labels among the tested scenes. */
    public List<Fold> foldsWithBothLabels() {
        List<Fold> folds = folds();
        for (Verdict label : List.of(Verdict.VALID, Verdict.INVALID)) {
            if (folds.stream()
                    .allMatch(fold -> Folds.labelled(fold.test(), label).isEmpty())) {
                throw new BadInputException("This experiment measures balanced accuracy, but the test set has no "
                        + label.word() + " scene.");
            }
        }
        return folds;
    }

    private static List<String> rolesOf(Skill skill) {
        return skill.labelSets().stream()
                .map(LabelSet::name)
                .filter(role -> !role.equalsIgnoreCase(SceneObject.TABLE))
                .toList();
    }

    /** How {@link #folds} tested, as a sentence. */
    public String describe(List<Fold> folds) {
        if (test == null) {
            return folds.size() + "-fold cross-validation of "
                    + Words.count(testable().size(), "scene") + ".";
        }
        int tested = folds.get(0).test().size();
        int repeated = test.examples().size() - tested;
        return "Learned from " + Words.count(skill.examples().size(), "scene") + ", tested on "
                + Words.count(tested, "scene") + " of \"" + test.name() + "\""
                + (repeated == 0 ? "." : "; " + repeated + " more were left out for being training scenes too.");
    }
}
