package precon.forest.grow;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.stream.Collectors;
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
    private final Vec3 workspaceSize;

    /** By a set's place plus one; the first is the world's origin. A set that no test may use is left empty. */
    private final List<Places> places;

    /** In all the scenes, by reference and set; made when first drawn. */
    private final AtomicReferenceArray<@Nullable Sightings> sightings;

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
        workspaceSize = workspace.size();
        Set<Integer> used = IntStream.concat(
                        Arrays.stream(references), setsByKind.stream().flatMapToInt(Arrays::stream))
                .boxed()
                .collect(Collectors.toSet());
        places = IntStream.range(CountTest.WORLD, sets.size())
                .mapToObj(set -> new Places(scenes.stream()
                        .map(scene -> set == CountTest.WORLD
                                ? List.of(Vec3.ZERO)
                                : used.contains(set)
                                        ? scene.members(sets.get(set)).stream()
                                                .map(Element::position)
                                                .toList()
                                        : List.<Vec3>of())
                        .toList()))
                .toList();
        sightings = new AtomicReferenceArray<>(places.size() * places.size());
    }

    /**
     * The best of so many tests by variance reduction, an equal share of them for each type of element. Null if no
     * draw divides the scenes, as with equal scenes that have opposite labels.
     */
    @Nullable
    Question best(int[] scenes, int tests, SplittableRandom random) {
        CountTest best = null;
        double bestScore = Double.NEGATIVE_INFINITY;
        int valid = examples.countValid(scenes);
        int[] labels = examples.labels(scenes);
        var counts = new int[scenes.length];
        var known = new Sightings[sightings.length()];
        for (int index = 0; index < tests; index++) {
            CountTest test = dividing(scenes, setsByKind.get(index % setsByKind.size()), known, counts, random);
            if (test == null) {
                continue;
            }
            int passed = 0;
            int passedValid = 0;
            for (int i = 0; i < scenes.length; i++) {
                int passes = (test.atLeast() - 1 - counts[i]) >>> 31;
                passed += passes;
                passedValid += passes & labels[i];
            }
            double score = varianceReduction(passed, passedValid, scenes.length - passed, valid - passedValid);
            if (score > bestScore) {
                bestScore = score;
                best = test;
            }
        }
        return best == null ? null : question(best);
    }

    private Question question(CountTest test) {
        Sightings all = sightings(test.reference(), test.set());
        return new Question(test, scenes -> {
            int[] answers = all.among(scenes).counts(test.box());
            Arrays.setAll(answers, place -> answers[place] >= test.atLeast() ? 1 : 0);
            return answers;
        });
    }

    private Sightings sightings(int reference, int set) {
        Sightings known = sightings.get(pair(reference, set));
        if (known == null) {
            known = new Sightings(examples.all(), places.get(set + 1), places.get(reference + 1));
            sightings.set(pair(reference, set), known);
        }
        return known;
    }

    private int pair(int reference, int set) {
        return (reference + 1) * places.size() + set;
    }

    /** The paper's score, with the sample variance that its worked example uses. */
    public static double varianceReduction(int passed, int passedValid, int failed, int failedValid) {
        return -(passed * variance(passed, passedValid) + failed * variance(failed, failedValid)) / (passed + failed);
    }

    private static double variance(int count, int valid) {
        return count < 2 ? 0 : (double) valid * (count - valid) / count / (count - 1);
    }

    /** Leaves each scene's count for the returned test in {@code counts}. */
    private @Nullable CountTest dividing(
            int[] scenes, int[] sets, @Nullable Sightings[] known, int[] counts, SplittableRandom random) {
        var low = new double[3];
        var high = new double[3];
        for (int draw = 0; draw < mostDraws; draw++) {
            int set = sets[random.nextInt(sets.length)];
            int reference = references.length > 0 && random.nextDouble() < relativeShare
                    ? references[random.nextInt(references.length)]
                    : CountTest.WORLD;
            drawCorner(low, random);
            drawCorner(high, random);
            Places origins = places.get(reference + 1);
            int scene = scenes[reference == CountTest.WORLD ? 0 : random.nextInt(scenes.length)];
            if (origins.countIn(scene) == 0) {
                continue;
            }
            for (int axis = 0; axis < 3; axis++) {
                double first = low[axis];
                double origin = origins.coordinate(scene, 0, axis);
                low[axis] = Math.min(first, high[axis]) - origin;
                high[axis] = Math.max(first, high[axis]) - origin;
            }
            Sightings here = known[pair(reference, set)];
            if (here == null) {
                here = sightings(reference, set).among(scenes);
                known[pair(reference, set)] = here;
            }
            if (here.count(low, high, counts) >= 0) {
                continue;
            }
            int least = Integer.MAX_VALUE;
            int most = 0;
            for (int count : counts) {
                least = Math.min(least, count);
                most = Math.max(most, count);
            }
            if (most > least) {
                return new CountTest(
                        set,
                        reference,
                        new Box(new Vec3(low[0], low[1], low[2]), new Vec3(high[0], high[1], high[2])),
                        random.nextInt(least, most) + 1);
            }
        }
        return null;
    }

    private void drawCorner(double[] corner, SplittableRandom random) {
        corner[0] = workspace.min().x() + workspaceSize.x() * random.nextDouble();
        corner[1] = workspace.min().y() + workspaceSize.y() * random.nextDouble();
        corner[2] = workspace.min().z() + workspaceSize.z() * random.nextDouble();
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
