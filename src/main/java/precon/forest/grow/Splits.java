package precon.forest.grow;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import precon.forest.CountTest;
import precon.forest.NodeTest;
import precon.forest.RangeTest;
import precon.forest.measure.Range;
import precon.geometry.Axis;
import precon.work.Settings;

/**
 * Grows trees for many scenes, whose valid ones fill no single box: each node cuts one value between a valid and an
 * invalid scene. A tree learns from equally many of each, so that the rarer class weighs as much.
 */
final class Splits {
    private static final double SHARE_OF_SCENES = 0.8;
    private static final int CUTS_TRIED = 30;
    private static final int COUNT_TESTS = 100;
    private static final int SCENES_PER_COUNT_TEST = 20;

    private final Examples examples;
    private final List<Column> columns = new ArrayList<>();

    /** A value per scene, which a test can cut. */
    private static final class Column {
        private final double[] values;
        private final double scale;
        private final Function<Cut, NodeTest> test;

        Column(double[] values, double scale, Function<Cut, NodeTest> test) {
            this.values = values;
            this.scale = scale;
            this.test = test;
        }
    }

    /** Passes the values on one side of a bound, the bound included; a missing value fails. */
    private record Cut(Column column, double bound, boolean keepsLow) {
        int countPassing(int[] scenes) {
            double[] values = column.values;
            double sign = keepsLow ? -1 : 1;
            double least = sign * bound;
            int count = 0;
            for (int scene : scenes) {
                count += sign * values[scene] >= least ? 1 : 0;
            }
            return count;
        }

        Range range(Axis dimension) {
            return keepsLow
                    ? new Range(dimension, Double.NEGATIVE_INFINITY, bound)
                    : new Range(dimension, bound, Double.POSITIVE_INFINITY);
        }
    }

    Splits(Examples examples, Values values, Cast cast, SplittableRandom random) {
        this.examples = examples;
        for (int measure : values.where(any -> true)) {
            for (Axis dimension : List.of(Axis.values()).subList(0, values.of(measure).length)) {
                add(new Column(
                        values.of(measure)[dimension.ordinal()],
                        values.scaleOf(measure),
                        cut -> new RangeTest(measure, List.of(cut.range(dimension)))));
            }
        }
        if (cast.singles().size() < Math.max(1, cast.sets().size())) {
            addCounts(random);
        }
    }

    Sapling grow(SplittableRandom random) {
        int each = Draw.shareOf(Math.min(examples.valid().length, examples.invalid().length), SHARE_OF_SCENES);
        int[] bag =
                Examples.both(Draw.some(examples.valid(), each, random), Draw.some(examples.invalid(), each, random));
        Arrays.sort(bag);
        return Sapling.grow(examples, bag, scenes -> {
            int[] valid = examples.labelled(scenes, true);
            int[] invalid = examples.labelled(scenes, false);
            Cut cut =
                    valid.length == 0 || invalid.length == 0 || columns.isEmpty() ? null : best(valid, invalid, random);
            boolean vote = valid.length == invalid.length ? random.nextBoolean() : valid.length > invalid.length;
            return new Sapling.Decision(cut == null ? null : cut.column.test.apply(cut), vote);
        });
    }

    /** A measure reads one member of a group, and no object that lacks a role. The paper's counts see them all. */
    private void addCounts(SplittableRandom random) {
        var regions = new RandomRegions(examples, Settings.USUAL);
        for (int i = 0; i < COUNT_TESTS; i++) {
            int[] some = Examples.both(
                    Draw.some(examples.valid(), SCENES_PER_COUNT_TEST, random),
                    Draw.some(examples.invalid(), SCENES_PER_COUNT_TEST, random));
            CountTest test = regions.best(some, CUTS_TRIED, random);
            if (test != null) {
                double[] passes = IntStream.range(0, examples.size())
                        .mapToDouble(scene -> test.passes(examples.reading(scene)) ? 1 : 0)
                        .toArray();
                add(new Column(passes, 1, cut -> test));
            }
        }
    }

    private void add(Column column) {
        if (Arrays.stream(column.values).anyMatch(value -> Double.compare(value, column.values[0]) != 0)) {
            columns.add(column);
        }
    }

    private @Nullable Cut best(int[] valid, int[] invalid, SplittableRandom random) {
        Cut best = null;
        double leastImpurity = Double.POSITIVE_INFINITY;
        for (int tried = 0; tried < CUTS_TRIED || (best == null && tried < 10 * CUTS_TRIED); tried++) {
            Column column = columns.get(random.nextInt(columns.size()));
            double ofValid = column.values[valid[random.nextInt(valid.length)]];
            double ofInvalid = column.values[invalid[random.nextInt(invalid.length)]];
            if (!(Math.abs(ofValid - ofInvalid) > column.scale * Rounding.FINEST)) {
                continue;
            }
            double bound = Rounding.down(ofValid + (ofInvalid - ofValid) * random.nextDouble(), column.scale);
            var cut = new Cut(column, bound, ofValid < ofInvalid);
            int passedValid = cut.countPassing(valid);
            int passedInvalid = cut.countPassing(invalid);
            // A side with no scenes makes this NaN, which is never the least.
            double impurity =
                    gini(passedValid, passedInvalid) + gini(valid.length - passedValid, invalid.length - passedInvalid);
            if (impurity < leastImpurity) {
                leastImpurity = impurity;
                best = cut;
            }
        }
        return best;
    }

    private static double gini(int valid, int invalid) {
        return (double) valid * invalid / (valid + invalid);
    }
}
