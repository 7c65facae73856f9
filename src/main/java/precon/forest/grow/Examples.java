package precon.forest.grow;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import precon.element.ElementFinder;
import precon.element.SceneElements;
import precon.forest.Vocabulary;
import precon.scene.Scene;
import precon.scene.Verdict;
import precon.work.Parallel;
import precon.work.Progress;

/** The labelled scenes that a forest learns from, numbered, as its tests see them. */
final class Examples {
    private final List<Scene> scenes;
    private final Vocabulary vocabulary;
    private final List<SceneElements> elements;
    /** 1 for a valid scene and 0 for an invalid one, so that counting takes no branch. */
    private final byte[] valid;

    private final int[] allScenes;
    private final int[] validScenes;
    private final int[] invalidScenes;

    Examples(List<Scene> scenes, List<SceneElements> elements, Vocabulary vocabulary) {
        this.scenes = scenes;
        this.vocabulary = vocabulary;
        this.elements = elements;
        valid = new byte[scenes.size()];
        for (int scene = 0; scene < valid.length; scene++) {
            valid[scene] = (byte) (scenes.get(scene).verdict() == Verdict.VALID ? 1 : 0);
        }
        allScenes = IntStream.range(0, valid.length).toArray();
        int[][] byLabel = byLabel(allScenes);
        validScenes = byLabel[0];
        invalidScenes = byLabel[1];
    }

    /** With their contacts, which are the slow part, found on all cores. */
    static List<SceneElements> elements(ElementFinder finder, List<Scene> scenes, Progress progress) {
        return Parallel.map(scenes, progress, scene -> {
            SceneElements elements = finder.elementsOf(scene);
            if (finder.hasParts()) {
                ElementFinder.setsIn(List.of(elements));
            }
            return elements;
        });
    }

    int size() {
        return valid.length;
    }

    String name(int scene) {
        return scenes.get(scene).name();
    }

    boolean isValid(int scene) {
        return valid[scene] == 1;
    }

    SceneElements elements(int scene) {
        return elements.get(scene);
    }

    List<SceneElements> elements() {
        return elements;
    }

    Vocabulary vocabulary() {
        return vocabulary;
    }

    /** Not to be changed. */
    int[] all() {
        return allScenes;
    }

    /** Not to be changed. */
    int[] valid() {
        return validScenes;
    }

    /** Not to be changed. */
    int[] invalid() {
        return invalidScenes;
    }

    /** The valid ones, then the invalid ones. */
    int[][] byLabel(int[] some) {
        return Question.divide(some, labels(some));
    }

    /** For each, 1 if it is valid and 0 if not. */
    int[] labels(int[] some) {
        var labels = new int[some.length];
        for (int i = 0; i < some.length; i++) {
            labels[i] = valid[some[i]];
        }
        return labels;
    }

    int countValid(int[] some) {
        int count = 0;
        for (int scene : some) {
            count += valid[scene];
        }
        return count;
    }

    static int[] both(int[] some, int[] more) {
        int[] both = Arrays.copyOf(some, some.length + more.length);
        System.arraycopy(more, 0, both, some.length, more.length);
        return both;
    }

    static int[] without(int[] some, int[] unwanted) {
        var marks = new BitSet();
        IntStream.of(unwanted).forEach(marks::set);
        return where(some, scene -> !marks.get(scene));
    }

    static int[] where(int[] some, IntPredicate wanted) {
        var kept = new int[some.length];
        int count = 0;
        for (int scene : some) {
            if (wanted.test(scene)) {
                kept[count++] = scene;
            }
        }
        return Arrays.copyOf(kept, count);
    }
}
