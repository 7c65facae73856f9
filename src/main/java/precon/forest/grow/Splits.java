package precon.forest.grow;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import precon.forest.NodeTest;
import precon.forest.RangeTest;
import precon.forest.measure.Range;
import precon.geometry.Axis;
import precon.work.Parallel;

/** Grows trees for many scenes, whose valid ones fill no single box: each node cuts one value in two. */
final class Splits {
    private final Examples examples;
    private final List<Column> columns = new ArrayList<>();
    private final int[] valid;
    private final int[] invalid;
    private final Values values;

    /** A value per scene, and the test that keeps the values from {@code least} to {@code most}. */
    private static final class Column {
        private final double[] values;
        private final int measure;
        private final Axis dimension;
        private final @Nullable NodeTest whole;

        Column(double[] values, int measure, Axis dimension, @Nullable NodeTest whole) {
            this.values = values;
            this.measure = measure;
            this.dimension = dimension;
            this.whole = whole;
        }
    }

    /** The ready tests, such as clear spaces, compete with the cuts. */
    Splits(Examples examples, Values values, List<NodeTest> ready) {
        this.examples = examples;
        this.values = values;
        valid = examples.labelled(examples.all(), true);
        invalid = examples.labelled(examples.all(), false);
        for (int measure = 0; measure < values.count(); measure++) {
            double[][] dimensions = values.of(measure);
            for (int dimension = 0; dimension < dimensions.length; dimension++) {
                add(new Column(dimensions[dimension], measure, Axis.values()[dimension], null));
            }
        }
        Parallel.map(
                        ready,
                        test -> new Column(
                                IntStream.range(0, examples.size())
                                        .mapToDouble(scene -> test.passes(examples.reading(scene)) ? 1 : 0)
                                        .toArray(),
                                0,
                                Axis.X,
                                test))
                .forEach(this::add);
    }

    Sapling grow(SplittableRandom random) {
        int minority = Math.min(valid.length, invalid.length);
        int each = (int) Math.max(1, Math.min(minority - 1, Math.round(0.8 * minority)));
        int[] bag = IntStream.concat(
                        IntStream.of(Draw.some(valid, each, random)), IntStream.of(Draw.some(invalid, each, random)))
                .sorted()
                .toArray();
        int tries = 30;
        int leaf = 1;
        return Sapling.grow(examples, bag, scenes -> {
            int[] yes = examples.labelled(scenes, true);
            int[] no = examples.labelled(scenes, false);
            boolean pure = yes.length == 0 || no.length == 0 || scenes.length <= leaf;
            boolean vote = yes.length == no.length ? random.nextBoolean() : yes.length > no.length;
            return new Sapling.Decision(pure || columns.isEmpty() ? null : bestCut(yes, no, tries, random), vote);
        });
    }

    private void add(Column column) {
        if (Arrays.stream(column.values).anyMatch(value -> Double.compare(value, column.values[0]) != 0)) {
            columns.add(column);
        }
    }

    private @Nullable NodeTest bestCut(int[] yes, int[] no, int tries, SplittableRandom random) {
        Column best = null;
        double bestLeast = 0;
        double bestMost = 0;
        double leastImpurity = Double.POSITIVE_INFINITY;
        for (int attempt = 0; attempt < tries || (best == null && attempt < 10 * tries); attempt++) {
            Column column = columns.get(random.nextInt(columns.size()));
            double scale = column.whole == null ? values.scaleOf(column.measure) : 1;
            double ofValid = column.values[yes[random.nextInt(yes.length)]];
            double ofInvalid = column.values[no[random.nextInt(no.length)]];
            double cut = column.whole != null
                    ? 0.5
                    : Rounding.down(ofValid + (ofInvalid - ofValid) * random.nextDouble(), scale);
            boolean keepLow = column.whole == null && ofValid < ofInvalid;
            double least = keepLow ? Double.NEGATIVE_INFINITY : cut;
            double most = keepLow ? cut : Double.POSITIVE_INFINITY;
            if (Double.isNaN(cut) || (column.whole == null && Math.abs(ofValid - ofInvalid) < scale * 1e-4)) {
                continue;
            }
            int passedValid = countWithin(column.values, yes, least, most);
            int passedInvalid = countWithin(column.values, no, least, most);
            int passed = passedValid + passedInvalid;
            if (passed == 0 || passed == yes.length + no.length) {
                continue;
            }
            double impurity =
                    gini(passedValid, passedInvalid) + gini(yes.length - passedValid, no.length - passedInvalid);
            if (impurity < leastImpurity) {
                leastImpurity = impurity;
                best = column;
                bestLeast = least;
                bestMost = most;
            }
        }
        if (best == null) {
            return null;
        }
        return best.whole != null
                ? best.whole
                : new RangeTest(best.measure, List.of(new Range(best.dimension, bestLeast, bestMost)));
    }

    private static int countWithin(double[] values, int[] scenes, double least, double most) {
        int count = 0;
        // One comparison per loop, which the compiler can do without a branch.
        if (least == Double.NEGATIVE_INFINITY) {
            for (int scene : scenes) {
                count += values[scene] <= most ? 1 : 0;
            }
        } else {
            for (int scene : scenes) {
                count += values[scene] >= least ? 1 : 0;
            }
        }
        return count;
    }

    private static double gini(int valid, int invalid) {
        return (double) valid * invalid / (valid + invalid);
    }
}
