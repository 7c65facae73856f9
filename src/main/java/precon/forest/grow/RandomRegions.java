package precon.forest.grow;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import precon.element.Element;
import precon.element.ElementFinder;
import precon.element.ElementKind;
import precon.element.ElementSet;
import precon.element.SceneElements;
import precon.forest.CountTest;
import precon.geometry.Axis;
import precon.geometry.Box;
import precon.geometry.Vec3;
import precon.work.BadInputException;
import precon.work.Settings;

/** Draws tests as the paper does: a random box, label set, reference and count. */
public final class RandomRegions {
    private final Examples examples;
    private final List<int[]> setsByKind = new ArrayList<>();
    private final int[] references;
    private final Box workspace;
    private final double relativeShare;
    private final int mostDraws;

    RandomRegions(Examples examples, Settings settings) {
        this.examples = examples;
        relativeShare = settings.get(PaperForest.RELATIVE_SHARE);
        mostDraws = settings.get(PaperForest.MOST_DRAWS);
        List<ElementSet> sets = examples.vocabulary().sets();
        List<SceneElements> scenes = examples.elements();
        for (ElementKind kind : settings.get(PaperForest.ELEMENTS).kinds()) {
            int[] ofKind = IntStream.range(0, sets.size())
                    .filter(set -> sets.get(set).kind() == kind)
                    .toArray();
            if (ofKind.length > 0) {
                setsByKind.add(ofKind);
            }
        }
        if (setsByKind.isEmpty()) {
            throw new BadInputException("These scenes have no " + settings.get(PaperForest.ELEMENTS)
                    + ". Mark a scene in which the objects touch as a demonstration, or learn from objects.");
        }
        references = IntStream.range(0, sets.size())
                .filter(set ->
                        sets.get(set).kind() == ElementKind.OBJECT && ElementFinder.isSingle(sets.get(set), scenes))
                .toArray();
        workspace = workspace(scenes, settings);
    }

    /**
     * The best of so many tests by variance reduction, an equal share of them for each type of element. Null if no
     * draw divides the scenes, as with equal scenes that have opposite labels.
     */
    @Nullable
    CountTest best(int[] scenes, int tests, SplittableRandom random) {
        CountTest best = null;
        double bestScore = Double.NEGATIVE_INFINITY;
        int valid = examples.countValid(scenes);
        var counts = new int[scenes.length];
        for (int index = 0; index < tests; index++) {
            CountTest test = dividing(scenes, setsByKind.get(index % setsByKind.size()), counts, random);
            if (test == null) {
                continue;
            }
            int passed = 0;
            int passedValid = 0;
            for (int i = 0; i < scenes.length; i++) {
                if (counts[i] >= test.atLeast()) {
                    passed++;
                    passedValid += examples.isValid(scenes[i]) ? 1 : 0;
                }
            }
            double score = varianceReduction(passed, passedValid, scenes.length - passed, valid - passedValid);
            if (score > bestScore) {
                bestScore = score;
                best = test;
            }
        }
        return best;
    }

    /** The paper's score, with the sample variance that its worked example uses. */
    public static double varianceReduction(int passed, int passedValid, int failed, int failedValid) {
        return -(passed * variance(passed, passedValid) + failed * variance(failed, failedValid)) / (passed + failed);
    }

    private static double variance(int count, int valid) {
        return count < 2 ? 0 : (double) valid * (count - valid) / count / (count - 1);
    }

    /** Leaves each scene's count for the returned test in {@code counts}. */
    private @Nullable CountTest dividing(int[] scenes, int[] sets, int[] counts, SplittableRandom random) {
        for (int draw = 0; draw < mostDraws; draw++) {
            int set = sets[random.nextInt(sets.length)];
            int reference = references.length > 0 && random.nextDouble() < relativeShare
                    ? references[random.nextInt(references.length)]
                    : CountTest.WORLD;
            Box box = Box.spanning(pointIn(workspace, random), pointIn(workspace, random));
            if (reference != CountTest.WORLD) {
                List<Vec3> origin =
                        examples.reading(scenes[random.nextInt(scenes.length)]).positions(reference);
                if (origin.isEmpty()) {
                    continue;
                }
                box = box.shiftedBy(origin.get(0).times(-1));
            }
            var test = new CountTest(set, reference, box, 1);
            int least = Integer.MAX_VALUE;
            int most = 0;
            for (int i = 0; i < scenes.length; i++) {
                counts[i] = test.count(examples.reading(scenes[i]));
                least = Math.min(least, counts[i]);
                most = Math.max(most, counts[i]);
            }
            if (most > least) {
                return new CountTest(set, reference, box, random.nextInt(least, most) + 1);
            }
        }
        return null;
    }

    private static Vec3 pointIn(Box box, SplittableRandom random) {
        return box.min()
                .plus(box.size().scaledBy(new Vec3(random.nextDouble(), random.nextDouble(), random.nextDouble())));
    }

    /** The box around the objects that have a role, so that any scale works; a size that the user set wins. */
    private static Box workspace(List<SceneElements> scenes, Settings settings) {
        List<Element> objects =
                scenes.stream().flatMap(scene -> scene.objects().stream()).toList();
        boolean anyRole =
                objects.stream().anyMatch(each -> !each.object().roles().isEmpty());
        Box around = objects.stream()
                .filter(each -> !anyRole || !each.object().roles().isEmpty())
                .map(Element::bounds)
                .reduce(Box::union)
                .orElse(Box.around(Vec3.ZERO, Vec3.ZERO));
        Vec3 size = around.size().max(Vec3.all(around.size().length() / 100));
        for (Axis axis : Axis.values()) {
            double chosen = settings.get(PaperForest.WORKSPACE.get(axis.ordinal()));
            size = chosen > 0 ? size.with(axis, chosen) : size;
        }
        Box box = Box.around(around.centre(), size);
        return box.shiftedBy(Vec3.UP.times(around.min().z() - box.min().z() - size.z() / 200));
    }
}
