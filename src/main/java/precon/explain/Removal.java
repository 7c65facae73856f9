package precon.explain;

import java.util.List;
import java.util.function.Predicate;
import precon.element.Element;
import precon.forest.Forest;
import precon.forest.Reading;
import precon.forest.Tree;
import precon.model.Prediction;
import precon.scene.SceneObject;

/** Finds out what each object means for a scene by taking it away. */
public final class Removal {
    /** Waiting for the verdict to flip would miss a blocker in a scene that has a second fault. */
    private static final double BLOCKER_GAIN = 0.1;

    private Removal() {}

    /**
     * In a valid scene, the objects without which it is invalid, as in the paper. An invalid scene cannot show that, so
     * there they are the objects that most trees test.
     */
    public static List<String> relevant(Forest forest, Reading scene) {
        if (forest.predict(scene).valid()) {
            return objectsWhere(scene, object -> !without(forest, scene, object).valid());
        }
        return objectsWhere(
                scene,
                object -> 2
                                * forest.trees().stream()
                                        .filter(tree -> tests(forest, tree, object))
                                        .count()
                        > forest.trees().size());
    }

    /** The objects whose removal raises the score by more than a tenth. */
    public static List<String> blockers(Forest forest, Reading scene) {
        double score = forest.predict(scene).score();
        return objectsWhere(scene, object -> without(forest, scene, object).score() - score > BLOCKER_GAIN + 1e-9);
    }

    static Reading without(Reading scene, String object) {
        return scene.vocabulary().read(scene.elements().without(List.of(object)));
    }

    private static Prediction without(Forest forest, Reading scene, SceneObject object) {
        return forest.predict(without(scene, object.name()));
    }

    private static boolean tests(Forest forest, Tree tree, SceneObject object) {
        return tree.tests()
                .anyMatch(test -> test.sets(forest.vocabulary()).stream()
                        .anyMatch(set -> object.roles().contains(set.role())));
    }

    private static List<String> objectsWhere(Reading scene, Predicate<SceneObject> holds) {
        return scene.elements().objects().stream()
                .map(Element::object)
                .filter(holds)
                .map(SceneObject::name)
                .toList();
    }
}
