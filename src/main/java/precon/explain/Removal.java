package precon.explain;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import precon.element.Element;
import precon.element.ElementSet;
import precon.element.SceneElements;
import precon.forest.CountTest;
import precon.forest.Forest;
import precon.forest.NodeTest;
import precon.forest.Reading;
import precon.forest.Tree;
import precon.forest.measure.Clearance;
import precon.forest.measure.Measure;
import precon.model.Prediction;

/** Finds out what each object means for a scene by taking it away. */
public final class Removal {
    /** Waiting for the verdict to flip would miss a blocker in a scene that has a second fault. */
    private static final double BLOCKER_GAIN = 0.1 + 1e-9;

    private final Forest forest;
    private final Reading scene;
    private final Prediction prediction;
    private final Map<String, Reading> readings = new HashMap<>();
    private final Map<String, Prediction> predictions = new HashMap<>();
    private @Nullable List<String> noticed;

    public Removal(Forest forest, Reading scene) {
        this.forest = forest;
        this.scene = scene;
        prediction = forest.predict(scene);
    }

    /** With every object in its place. */
    public Prediction prediction() {
        return prediction;
    }

    /**
     * In a valid scene, the objects without which it is invalid, as in the paper. An invalid scene cannot show that, so
     * there they are the objects that most trees test.
     */
    public List<String> relevant() {
        if (prediction.valid()) {
            return noticed().stream()
                    .filter(name -> !predictWithout(name).valid())
                    .toList();
        }
        return objectsWhere(each -> isTestedByMostTrees(each.object().roles()));
    }

    /** The objects whose removal raises the score by more than a tenth. */
    public List<String> blockers() {
        return 1 - prediction.score() <= BLOCKER_GAIN
                ? List.of()
                : noticed().stream()
                        .filter(name -> predictWithout(name).score() - prediction.score() > BLOCKER_GAIN)
                        .toList();
    }

    Reading without(String object) {
        return readings.computeIfAbsent(
                object, name -> scene.vocabulary().read(scene.elements().without(List.of(name))));
    }

    private Prediction predictWithout(String object) {
        return predictions.computeIfAbsent(object, name -> forest.predict(without(name)));
    }

    /** Leaves out the clutter that no test can miss, so that the work does not grow with the square of the objects. */
    private List<String> noticed() {
        if (noticed == null) {
            SceneElements elements = scene.elements();
            boolean all = elements.objects().stream()
                            .noneMatch(each -> each.object().roles().isEmpty())
                    || countsClutter();
            Set<String> obstacles = all ? Set.of() : obstacles();
            noticed = objectsWhere(each -> all
                    || !each.object().roles().isEmpty()
                    || obstacles.contains(each.object().name())
                    || elements.touchesAPart(each));
        }
        return noticed;
    }

    private boolean countsClutter() {
        int everything = forest.vocabulary().sets().indexOf(ElementSet.ALL_OBJECTS);
        return forest.trees().stream()
                .flatMap(Tree::tests)
                .anyMatch(test -> test instanceof CountTest count && count.set() == everything);
    }

    private Set<String> obstacles() {
        var names = new HashSet<String>();
        for (Measure measure : forest.vocabulary().measures()) {
            if (measure instanceof Clearance clearance) {
                clearance.obstacle(scene.elements()).ifPresent(first -> names.add(first.object()));
            }
        }
        return names;
    }

    private boolean isTestedByMostTrees(List<String> roles) {
        return !roles.isEmpty()
                && forest.trees().stream()
                        .filter(tree -> tests(tree, roles))
                        .skip(forest.trees().size() / 2)
                        .findAny()
                        .isPresent();
    }

    private boolean tests(Tree tree, List<String> roles) {
        for (Tree.Node node : tree.nodes()) {
            NodeTest test = node.test();
            for (ElementSet set : test == null ? List.<ElementSet>of() : test.sets(forest.vocabulary())) {
                if (roles.contains(set.role())) {
                    return true;
                }
            }
        }
        return false;
    }

    private List<String> objectsWhere(Predicate<Element> holds) {
        return scene.elements().objects().stream()
                .filter(holds)
                .map(each -> each.object().name())
                .toList();
    }
}
