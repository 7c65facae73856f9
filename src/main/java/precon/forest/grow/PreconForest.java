package precon.forest.grow;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import precon.element.ElementFinder;
import precon.element.ElementSet;
import precon.element.SceneElements;
import precon.forest.CountTest;
import precon.forest.Forest;
import precon.forest.NodeTest;
import precon.forest.Vocabulary;
import precon.model.Learner;
import precon.model.TooFewLabels;
import precon.scene.Scene;
import precon.scene.Skill;
import precon.scene.Verdict;
import precon.work.Progress;
import precon.work.Setting;
import precon.work.Settings;

/** Our forest. */
public final class PreconForest implements Learner {
    @Override
    public String method() {
        return "forest";
    }

    @Override
    public List<Setting<?>> settings() {
        return Stream.<Setting<?>>concat(Stream.of(Forest.THRESHOLD, Forest.TREES), ElementFinder.SETTINGS.stream())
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
        var catalogue = new Catalogue(
                sets,
                elements,
                skill.scenesMarked(Verdict.VALID).stream()
                        .map(finder::elementsOf)
                        .toList());
        var examples = new Examples(scenes, elements, new Vocabulary(finder, sets, catalogue.measures(sets)));
        var values = new Values(examples, catalogue.scale(), progress.slice(0.2, 0.4));
        var clearings = new Clearings(examples, catalogue);
        var random = new SplittableRandom(skill.settings().get(SEED));
        int count = skill.settings().get(Forest.TREES);
        List<Grown> splits = Grown.many(
                count,
                random,
                examples,
                progress.slice(0.4, 0.9),
                new Splits(examples, values, readyTests(examples, clearings, random))::grow);
        if (examples.size() > 1000) {
            return Grown.forest(skill, this, examples, splits);
        }
        List<Grown> lists = Grown.many(
                count, random, examples, progress.slice(0.9, 1), new Checklists(examples, values, clearings)::grow);
        double lead = loss(lists, examples) - loss(splits, examples);
        int splitCount = (int) Math.round(count * 1 / (1 + Math.exp((2 - lead) * 2)));
        return Grown.forest(
                skill,
                this,
                examples,
                Stream.concat(lists.stream().skip(splitCount), splits.stream().limit(splitCount))
                        .toList());
    }

    /** The squared error of the out-of-bag scores, summed over the scenes, with both classes weighing alike. */
    private static double loss(List<Grown> trees, Examples examples) {
        int valid = examples.countValid(examples.all());
        double loss = 0;
        for (int scene = 0; scene < examples.size(); scene++) {
            double score = Grown.outOfBag(trees, scene);
            double error = Double.isNaN(score) ? 0.5 : examples.isValid(scene) ? 1 - score : score;
            loss += error
                    * error
                    * examples.size()
                    / (2.0 * (examples.isValid(scene) ? valid : examples.size() - valid));
        }
        return loss;
    }

    /** What no single measure says: clear spaces, and the paper's counts for groups and for objects with no role. */
    private static List<NodeTest> readyTests(Examples examples, Clearings clearings, SplittableRandom random) {
        int[] valid = examples.labelled(examples.all(), true);
        int[] invalid = examples.labelled(examples.all(), false);
        List<ElementSet> named = examples.vocabulary().sets().stream()
                .filter(set -> !set.role().isEmpty())
                .toList();
        boolean counting =
                named.isEmpty() || !named.stream().allMatch(set -> ElementFinder.isSingle(set, examples.elements()));
        RandomRegions regions = counting ? new RandomRegions(examples, Settings.USUAL) : null;
        var tests = new ArrayList<NodeTest>();
        for (int i = 0; i < 60; i++) {
            Clearings.Proposal clear = clearings.isEmpty()
                    ? null
                    : clearings.blocking(Draw.some(valid, 40, random), Draw.some(invalid, 10, random), random);
            CountTest count = regions == null
                    ? null
                    : regions.best(
                            IntStream.concat(
                                            IntStream.of(Draw.some(valid, 20, random)),
                                            IntStream.of(Draw.some(invalid, 20, random)))
                                    .toArray(),
                            30,
                            random);
            Stream.ofNullable(clear).forEach(proposal -> tests.add(proposal.test()));
            Stream.ofNullable(count).forEach(tests::add);
        }
        return tests;
    }
}
