package precon.explain;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import precon.forest.Forest;
import precon.model.Model;
import precon.model.Prediction;
import precon.scene.Scene;
import precon.scene.Verdict;
import precon.work.Parallel;

/** Which scenes deserve a person's look. */
public final class Doubts {
    private Doubts() {}

    /** A scene and the score that it is listed for. */
    public record Scored(Scene scene, double score) {}

    /** A scene that two models judge differently. */
    public record Change(Scene scene, Prediction before, Prediction after) {}

    /** 1 at the threshold, and 0 where the trees are of one mind. */
    public static double doubt(double score, double threshold) {
        return score > threshold ? (1 - score) / (1 - threshold) : threshold == 0 ? 0 : score / threshold;
    }

    /** The unlabelled scenes, the most doubtful first: the order to label them in. */
    public static List<Scored> toLabel(Forest forest, List<Scene> scenes) {
        List<Scene> unlabelled = scenes.stream()
                .filter(scene -> scene.verdict() == Verdict.UNLABELLED)
                .toList();
        return Parallel.map(
                        unlabelled,
                        scene -> new Scored(scene, forest.predict(scene).score()))
                .stream()
                .sorted(Comparator.comparingDouble(each -> -doubt(each.score, forest.threshold())))
                .toList();
    }

    /** The training scenes whose label the trees that never saw them dispute, the most disputed first. */
    public static List<Scored> contradicted(Forest forest, List<Scene> scenes) {
        return scenes.stream()
                .filter(scene -> scene.verdict().isExample())
                .flatMap(scene ->
                        Stream.ofNullable(forest.outOfBag().get(scene.name())).map(score -> new Scored(scene, score)))
                .filter(each -> (each.score > forest.threshold()) != (each.scene.verdict() == Verdict.VALID))
                .sorted(Comparator.comparingDouble(each -> doubt(each.score, forest.threshold())))
                .toList();
    }

    /** The scenes whose verdict differs between a pinned model and a newer one. */
    public static List<Change> changed(Model before, Model after, List<Scene> scenes) {
        return Parallel.map(scenes, scene -> new Change(scene, before.predict(scene), after.predict(scene))).stream()
                .filter(change -> change.before.valid() != change.after.valid())
                .toList();
    }
}
