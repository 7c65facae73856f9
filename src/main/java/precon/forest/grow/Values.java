package precon.forest.grow;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import precon.element.Element;
import precon.element.ElementSet;
import precon.forest.RangeTest;
import precon.forest.measure.Angle;
import precon.forest.measure.Count;
import precon.forest.measure.Measure;
import precon.forest.measure.Range;
import precon.geometry.Vec3;
import precon.work.Parallel;
import precon.work.Progress;

/** Every measure of every example, a column per dimension, so that growing a tree reads plain arrays. */
final class Values {
    private static final int MOST_SCENES_A_TASK = 64;

    private final Examples examples;
    private final List<Measure> measures;
    private final double scale;
    private final double[][][] columns;
    private final double[][] betweenObjects;

    Values(Examples examples, Cast cast, Progress progress) {
        this.examples = examples;
        measures = examples.vocabulary().measures();
        scale = cast.scale();
        columns = measures.stream()
                .map(measure -> new double[measure.dimensions()][examples.size()])
                .toArray(double[][][]::new);
        int[][] needs = measures.stream()
                .map(measure -> measure.sets().stream()
                        .mapToInt(examples.vocabulary().sets()::indexOf)
                        .toArray())
                .toArray(int[][]::new);
        int chunk = Math.min(MOST_SCENES_A_TASK, 1 + examples.size() / MOST_SCENES_A_TASK);
        var done = new AtomicInteger();
        Parallel.chunks(examples.size(), chunk, (from, to) -> {
            for (int scene = from; scene < to; scene++) {
                fill(scene, scene == from ? new BitSet() : setsAsBefore(scene), needs);
            }
            progress.report((double) done.addAndGet(to - from) / examples.size());
        });
        List<int[]> groups = validScenesByObjects(examples, cast.involved());
        betweenObjects = Stream.of(columns)
                .map(dimensions -> Stream.of(dimensions)
                        .mapToDouble(column -> spreadOfMeans(column, groups))
                        .toArray())
                .toArray(double[][]::new);
    }

    /** The label sets whose members are the very ones of the scene before, as fixtures are. */
    private BitSet setsAsBefore(int scene) {
        List<ElementSet> sets = examples.vocabulary().sets();
        var same = new BitSet();
        for (int set = 0; set < sets.size(); set++) {
            same.set(
                    set,
                    examples.elements(scene)
                            .members(sets.get(set))
                            .equals(examples.elements(scene - 1).members(sets.get(set))));
        }
        return same;
    }

    private void fill(int scene, BitSet setsAsBefore, int[][] needs) {
        for (int measure = 0; measure < columns.length; measure++) {
            double[][] column = columns[measure];
            boolean asBefore = true;
            for (int set : needs[measure]) {
                asBefore &= setsAsBefore.get(set);
            }
            if (asBefore) {
                for (double[] dimension : column) {
                    dimension[scene] = dimension[scene - 1];
                }
                continue;
            }
            Vec3 value = measures.get(measure).readOrNaN(examples.elements(scene));
            column[0][scene] = value.x();
            if (column.length > 1) {
                column[1][scene] = value.y();
                column[2][scene] = value.z();
            }
        }
    }

    Question question(RangeTest test) {
        return new Question(test, scenes -> {
            var answers = new int[scenes.length];
            Arrays.fill(answers, 1);
            for (Range range : test.ranges()) {
                double[] column = columns[test.measure()][range.dimension().ordinal()];
                for (int i = 0; i < scenes.length; i++) {
                    answers[i] &= range.contains(column[scenes[i]]) ? 1 : 0;
                }
            }
            return answers;
        });
    }

    int count() {
        return columns.length;
    }

    int[] where(Predicate<Measure> wanted) {
        return IntStream.range(0, count())
                .filter(measure -> wanted.test(measure(measure)))
                .toArray();
    }

    Measure measure(int measure) {
        return measures.get(measure);
    }

    /** The size that a measure's values are large or small against: a radian, or an object's radius. */
    double scaleOf(int measure) {
        return measure(measure) instanceof Angle || measure(measure) instanceof Count ? 1 : scale;
    }

    /** By dimension and then by scene; NaN where the scene lacks an element. Not to be changed. */
    double[][] of(int measure) {
        return columns[measure];
    }

    /**
     * How much a dimension's mean differs between the sets of objects that valid scenes share: a standard deviation,
     * less what chance gives. It is 0 where no objects recur.
     */
    double betweenObjects(int measure, int dimension) {
        return betweenObjects[measure][dimension];
    }

    private static List<int[]> validScenesByObjects(Examples examples, List<String> involved) {
        Function<Integer, List<String>> shapes = scene -> examples.elements(scene).objects().stream()
                .map(Element::object)
                .filter(object -> !Collections.disjoint(object.roles(), involved))
                .map(object -> object.shape().key())
                .sorted()
                .toList();
        return IntStream.of(examples.valid())
                .boxed()
                .collect(Collectors.groupingBy(shapes, LinkedHashMap::new, Collectors.toList()))
                .values()
                .stream()
                .filter(group -> group.size() > 1)
                .map(group -> group.stream().mapToInt(Integer::intValue).toArray())
                .toList();
    }

    private static double spreadOfMeans(double[] column, List<int[]> groups) {
        if (groups.size() < 2) {
            return 0;
        }
        var means = new double[groups.size()];
        var all = new int[groups.size()];
        double chance = 0;
        for (int group = 0; group < means.length; group++) {
            Scatter scatter = Scatter.of(column, groups.get(group));
            means[group] = scatter.mean();
            all[group] = group;
            chance += scatter.variance() / groups.get(group).length / means.length;
        }
        double variance = Scatter.of(means, all).variance() - chance;
        return variance > 0 ? Math.sqrt(variance) : 0;
    }
}
