package precon.forest.grow;

import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import precon.element.ElementFinder;
import precon.element.ElementSet;
import precon.element.SceneElements;
import precon.forest.Forest;
import precon.forest.Vocabulary;
import precon.model.Learner;
import precon.model.TooFewLabels;
import precon.scene.Scene;
import precon.scene.Skill;
import precon.scene.Verdict;
import precon.work.Progress;
import precon.work.Setting;

/**
 * Our forest. It grows two kinds of tree, {@link Checklists} and {@link Splits}, and keeps more of the kind that does
 * better on the scenes that it left out.
 */
public final class PreconForest implements Learner {
    /** With more scenes than this, cuts find whatever a checklist would. */
    private static final int MOST_SCENES_FOR_CHECKLISTS = 1000;
    /** A few scenes flatter cuts by chance, so these must lead by this many scenes' error to get half the trees. */
    private static final double HEAD_START = 2;

    @Override
    public String method() {
        return "forest";
    }

    @Override
    public List<Setting<?>> settings() {
        return Stream.<Setting<?>>concat(
                        Stream.of(Forest.THRESHOLD, Forest.TREES, Checklists.PADDING, Checklists.PRECAUTIONS),
                        ElementFinder.SETTINGS.stream())
                .toList();
    }

    @Override
    public Class<Forest> modelType() {
        return Forest.class;
    }

    @Override
    public Forest learn(Skill skill, Progress progress) {
        TooFewLabels.refuse(skill);
        List<Scene> scenes = skill.examples();
        ElementFinder finder = ElementFinder.of(skill);
        List<SceneElements> elements = Examples.elements(finder, scenes, progress.slice(0, 0.2));
        List<ElementSet> sets = ElementFinder.setsIn(elements);
        var cast = new Cast(
                sets,
                elements,
                skill.scenesMarked(Verdict.VALID).stream()
                        .map(finder::elementsOf)
                        .toList());
        var examples = new Examples(scenes, elements, new Vocabulary(finder, sets, Catalogue.of(cast, elements)));
        var values = new Values(examples, cast, progress.slice(0.2, 0.5));
        var random = new SplittableRandom(skill.settings().get(SEED));
        int count = skill.settings().get(Forest.TREES);
        List<Grown> trees = Grown.many(
                count, random, examples, progress.slice(0.5, 0.9), new Splits(examples, values, cast, random)::grow);
        if (examples.size() <= MOST_SCENES_FOR_CHECKLISTS) {
            var checklists = new Checklists(examples, values, skill.settings());
            trees = mixed(
                    Grown.many(count, random, examples, progress.slice(0.9, 1), checklists::grow), trees, examples);
        }
        return Grown.forest(skill, this, examples, trees);
    }

    private static List<Grown> mixed(List<Grown> checklists, List<Grown> splits, Examples examples) {
        double lead = loss(checklists, examples) - loss(splits, examples);
        boolean nothingToCheck =
                checklists.stream().allMatch(grown -> grown.nodes().size() == 1);
        long splitCount =
                nothingToCheck ? splits.size() : Math.round(splits.size() / (1 + Math.exp(2 * (HEAD_START - lead))));
        return Stream.concat(
                        checklists.stream().skip(splitCount), splits.stream().limit(splitCount))
                .toList();
    }

    /** The squared error of the out-of-bag scores, summed over the scenes, with both classes weighing alike. */
    private static double loss(List<Grown> trees, Examples examples) {
        double loss = 0;
        double[] scores = Grown.outOfBag(trees, examples);
        for (int scene = 0; scene < examples.size(); scene++) {
            boolean valid = examples.isValid(scene);
            double score = scores[scene];
            double error = Double.isNaN(score) ? 0.5 : valid ? 1 - score : score;
            loss += error * error * examples.size() / (2.0 * (valid ? examples.valid() : examples.invalid()).length);
        }
        return loss;
    }
}
