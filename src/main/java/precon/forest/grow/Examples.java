package precon.forest.grow;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import precon.element.ElementFinder;
import precon.element.SceneElements;
import precon.forest.NodeTest;
import precon.forest.Reading;
import precon.forest.Vocabulary;
import precon.scene.Scene;
import precon.scene.Verdict;
import precon.work.Parallel;
import precon.work.Progress;

/** The labelled scenes that a forest learns from, numbered, as its tests see them. */
final class Examples {
    private final List<Scene> scenes;
    private final Vocabulary vocabulary;
    private final List<Reading> readings;
    private final boolean[] valid;
    private final int[] validScenes;
    private final int[] invalidScenes;

    Examples(List<Scene> scenes, List<SceneElements> elements, Vocabulary vocabulary) {
        this.scenes = scenes;
        this.vocabulary = vocabulary;
        readings = elements.stream().map(vocabulary::read).toList();
        valid = new boolean[scenes.size()];
        for (int scene = 0; scene < valid.length; scene++) {
            valid[scene] = scenes.get(scene).verdict() == Verdict.VALID;
        }
        validScenes = labelled(all(), true);
        invalidScenes = labelled(all(), false);
    }

    /** With their contacts, which are the slow part, found on all cores. */
    static List<SceneElements> elements(ElementFinder finder, List<Scene> scenes, Progress progress) {
        return Parallel.map(scenes, progress, scene -> {
            SceneElements elements = finder.elementsOf(scene);
            ElementFinder.setsIn(List.of(elements));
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
        return valid[scene];
    }

    Reading reading(int scene) {
        return readings.get(scene);
    }

    List<SceneElements> elements() {
        return readings.stream().map(Reading::elements).toList();
    }

    Vocabulary vocabulary() {
        return vocabulary;
    }

    int[] all() {
        return IntStream.range(0, size()).toArray();
    }

    /** Not to be changed. */
    int[] valid() {
        return validScenes;
    }

    /** Not to be changed. */
    int[] invalid() {
        return invalidScenes;
    }

    int[] labelled(int[] some, boolean label) {
        return where(some, scene -> valid[scene] == label);
    }

    int countValid(int[] some) {
        int count = 0;
        for (int scene : some) {
            count += valid[scene] ? 1 : 0;
        }
        return count;
    }

    /** The scenes that pass a test, then those that fail it. */
    int[][] divide(int[] some, NodeTest test) {
        var passed = new int[some.length];
        var failed = new int[some.length];
        int passes = 0;
        int failures = 0;
        for (int scene : some) {
            if (test.passes(reading(scene))) {
                passed[passes++] = scene;
            } else {
                failed[failures++] = scene;
            }
        }
        return new int[][] {Arrays.copyOf(passed, passes), Arrays.copyOf(failed, failures)};
    }

    static int[] both(int[] some, int[] more) {
        return IntStream.concat(IntStream.of(some), IntStream.of(more)).toArray();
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
