package precon.forest;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import precon.element.ElementSet;
import precon.model.Model;
import precon.model.Prediction;
import precon.model.Provenance;
import precon.scene.Scene;
import precon.work.Setting;
import precon.work.Words;

/**
 * Trees that vote on a scene. The score is the share that vote valid.
 *
 * @param threshold a scene is valid if its score is above this
 * @param outOfBag each training scene's score by just the trees that did not learn from it, by the scene's name
 */
public record Forest(
        Provenance provenance, double threshold, Vocabulary vocabulary, List<Tree> trees, Map<String, Double> outOfBag)
        implements Model {
    public static final Setting<Double> THRESHOLD = Setting.decimal(
            "threshold",
            "Threshold",
            "A scene is valid if more than this share of the trees vote so. Raise it where a failed run costs more"
                    + " than a missed chance; 0.5 weighs both alike.",
            0.5,
            0,
            0.99);

    public static final Setting<Integer> TREES = Setting.whole("trees", "Trees", "How many trees vote.", 100, 1, 2000);

    public Forest {
        trees = List.copyOf(trees);
        outOfBag = Collections.unmodifiableMap(new TreeMap<>(outOfBag));
        if (trees.isEmpty()) {
            throw new IllegalArgumentException("a forest has no trees");
        }
        // A damaged file must fail as it is read, not at some later scene.
        trees.stream().flatMap(Tree::tests).forEach(test -> test.sets(vocabulary));
    }

    @Override
    public Prediction predict(Scene scene) {
        return predict(read(scene));
    }

    @Override
    public List<String> roles() {
        return ElementSet.rolesOf(vocabulary.sets().stream());
    }

    @Override
    public Map<String, Object> facts() {
        return new TreeMap<>(Map.of("trees", trees.size(), "tests", countTests(), "threshold", threshold));
    }

    @Override
    public String summary() {
        return Words.count(trees.size(), "tree") + " with " + Words.count(countTests(), "test") + ".";
    }

    private long countTests() {
        return trees.stream().mapToLong(tree -> tree.nodes().size() / 2).sum();
    }

    /** Keep the reading to ask several things about one scene. */
    public Reading read(Scene scene) {
        return vocabulary.read(vocabulary.finder().elementsOf(scene));
    }

    public Prediction predict(Reading scene) {
        int valid = 0;
        for (Tree tree : trees) {
            valid += tree.vote(scene) ? 1 : 0;
        }
        double score = (double) valid / trees.size();
        return new Prediction(score > threshold, score);
    }

    /** Each tree's vote, true for valid. */
    public List<Boolean> votes(Reading scene) {
        return trees.stream().map(tree -> tree.vote(scene)).toList();
    }

    public String words(NodeTest test) {
        return test.words(vocabulary);
    }

    /** Those of the scenes that pass through a node. */
    public List<Scene> reaching(Tree tree, int node, List<Scene> scenes) {
        return scenes.stream()
                .filter(scene -> tree.path(read(scene)).contains(node))
                .toList();
    }
}
