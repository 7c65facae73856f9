package precon.forest.grow;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import precon.element.ElementFinder;
import precon.element.ElementKind;
import precon.element.SceneElements;
import precon.forest.Forest;
import precon.forest.Vocabulary;
import precon.geometry.Axis;
import precon.model.Learner;
import precon.model.TooFewLabels;
import precon.scene.Skill;
import precon.work.Progress;
import precon.work.Setting;
import precon.work.Settings;

/** The forest and the single tree of Kroemer and Sukhatme, "Learning Spatial Preconditions of Manipulation Skills". */
public final class PaperForest implements Learner {
    /** The types of element that tests may look at. */
    public enum Elements {
        OBJECTS,
        PARTS,
        INTERACTIONS,
        ALL;

        public List<ElementKind> kinds() {
            return this == ALL ? List.of(ElementKind.values()) : List.of(ElementKind.values()[ordinal()]);
        }

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    public static final Setting<Elements> ELEMENTS = Setting.choice(
            "elements",
            "Elements",
            "The types of element that the paper's tests look at.",
            Elements.ALL,
            List.of(Elements.values()));
    public static final Setting<Integer> TESTS = Setting.whole(
            "tests", "Tests per split", "How many random tests the paper's forest tries at a node.", 30, 1, 100_000);
    public static final Setting<Integer> TREE_TESTS = Setting.whole(
            "tree-tests",
            "Tests per split",
            "How many random tests the single tree tries at a node.",
            1000,
            1,
            100_000);
    public static final Setting<Integer> LEAF_SCENES = Setting.whole(
            "leaf-scenes", "Largest unsplit node", "A node with this many scenes or fewer is a leaf.", 3, 1, 100_000);
    public static final Setting<Boolean> BAGGING = Setting.flag(
            "bagging", "Bagging", "Each tree learns from its own draw of the scenes, with replacement.", true);
    public static final Setting<Double> RELATIVE_SHARE = Setting.decimal(
            "relative-share", "Relative tests", "The share of tests that have a reference object.", 0.95, 0, 1);
    public static final Setting<Integer> MOST_DRAWS = Setting.whole(
            "most-draws", "Draws per test", "How often a test that divides nothing is drawn again.", 200, 1, 100_000);
    public static final List<Setting<Double>> WORKSPACE = Stream.of(Axis.values())
            .map(axis -> Setting.decimal(
                    "workspace-" + axis.letter(),
                    "Workspace " + axis.letter() + " (m)",
                    "The size of the box that regions are drawn in; 0 takes it from the scenes.",
                    0,
                    0,
                    10_000))
            .toList();

    public static final PaperForest FOREST = new PaperForest(false);
    public static final PaperForest TREE = new PaperForest(true);

    private final boolean single;

    private PaperForest(boolean single) {
        this.single = single;
    }

    @Override
    public String method() {
        return single ? "paper-tree" : "paper-forest";
    }

    @Override
    public List<Setting<?>> settings() {
        var all = new ArrayList<Setting<?>>(
                single ? List.of(TREE_TESTS) : List.of(Forest.THRESHOLD, Forest.TREES, TESTS, BAGGING));
        all.addAll(List.of(ELEMENTS, LEAF_SCENES, RELATIVE_SHARE, MOST_DRAWS));
        all.addAll(WORKSPACE);
        all.addAll(ElementFinder.SETTINGS);
        return List.copyOf(all);
    }

    @Override
    public Class<Forest> modelType() {
        return Forest.class;
    }

    @Override
    public Forest learn(Skill skill, Progress progress) {
        TooFewLabels.refuse(skill);
        Settings settings = skill.settings();
        ElementFinder finder = ElementFinder.of(skill);
        List<SceneElements> elements = Examples.elements(finder, skill.examples(), progress.slice(0, 0.3));
        var examples = new Examples(
                skill.examples(), elements, new Vocabulary(finder, ElementFinder.setsIn(elements), List.of()));
        var regions = new RandomRegions(examples, settings);
        boolean bagging = !single && settings.get(BAGGING);
        int tests = settings.get(single ? TREE_TESTS : TESTS);
        int leafScenes = settings.get(LEAF_SCENES);
        List<Grown> trees = Grown.many(
                single ? 1 : settings.get(Forest.TREES),
                new SplittableRandom(settings.get(SEED)),
                examples,
                progress.slice(0.3, 1),
                random -> Sapling.grow(
                        bagging
                                ? random.ints(examples.size(), 0, examples.size())
                                        .toArray()
                                : examples.all(),
                        scenes -> {
                            int valid = examples.countValid(scenes);
                            boolean leaf = scenes.length <= leafScenes || valid == 0 || valid == scenes.length;
                            return new Sapling.Decision(
                                    leaf ? null : regions.best(scenes, tests, random), 2 * valid > scenes.length);
                        }));
        return Grown.forest(skill, this, examples, trees);
    }
}
