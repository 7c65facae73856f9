package precon.evaluate;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import precon.scene.Scene;
import precon.scene.Verdict;
import precon.work.BadInputException;
import precon.work.Setting;

/** Divides labelled scenes for cross-validation. */
public final class Folds {
    public static final Setting<Integer> COUNT = Setting.whole(
            "folds", "Folds", "Into how many parts the scenes are divided; each is tested on in turn.", 10, 2, 1000);

    private static final int LEAST_OF_EACH = 3;

    private Folds() {}

    /**
     * Deals each class evenly over the folds, of which there are fewer if scenes are few. Copies of one arrangement stay
     * together, since a copy in the training scenes would give the answer away.
     */
    public static List<Fold> stratified(List<Scene> scenes, int wanted, SplittableRandom random) {
        var foldOf = new HashMap<Object, Integer>();
        for (Verdict label : List.of(Verdict.VALID, Verdict.INVALID)) {
            shuffled(scenes, label, random).forEach(scene -> foldOf.putIfAbsent(arrangement(scene), foldOf.size()));
        }
        int count = Math.min(wanted, foldOf.size());
        int[] places = scenes.stream()
                .mapToInt(scene -> foldOf.getOrDefault(arrangement(scene), 0) % count)
                .toArray();
        List<Fold> folds = IntStream.range(0, count)
                .mapToObj(fold -> new Fold(at(scenes, i -> places[i] != fold), at(scenes, i -> places[i] == fold)))
                .toList();
        for (Verdict label : List.of(Verdict.VALID, Verdict.INVALID)) {
            if (folds.stream().anyMatch(fold -> labelled(fold.training(), label).size() < LEAST_OF_EACH - 1)) {
                throw new BadInputException("With one fold held out, fewer than two " + label.word()
                        + " scenes are left to learn from. Label more different scenes as " + label.word()
                        + " (at least " + LEAST_OF_EACH + "), or choose more folds.");
            }
        }
        return folds;
    }

    /** The first scene of each arrangement. */
    public static List<Scene> withoutCopies(List<Scene> scenes) {
        var seen = new HashSet<Object>();
        return scenes.stream().filter(scene -> seen.add(arrangement(scene))).toList();
    }

    public static List<Scene> labelled(List<Scene> scenes, Verdict label) {
        return scenes.stream().filter(scene -> scene.verdict() == label).toList();
    }

    public static List<Scene> shuffled(List<Scene> scenes, Verdict label, SplittableRandom random) {
        return shuffled(labelled(scenes, label), random);
    }

    public static <T> List<T> shuffled(List<T> items, SplittableRandom random) {
        var copy = new ArrayList<>(items);
        Collections.shuffle(copy, new Random(random.nextLong()));
        return copy;
    }

    /** Equal for scenes with the same shapes and roles in the same poses, whatever they are called. */
    static Object arrangement(Scene scene) {
        return scene.objects().stream()
                .map(object -> List.of(object.roles(), object.shape().key(), object.pose()))
                .collect(Collectors.toSet());
    }

    private static List<Scene> at(List<Scene> scenes, IntPredicate place) {
        return IntStream.range(0, scenes.size())
                .filter(place)
                .mapToObj(scenes::get)
                .toList();
    }
}
