package precon.forest.grow;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;
import precon.forest.RangeTest;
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

    Splits(Examples examples, Values values, Cast cast, SplittableRandom random) {
        this.examples = examples;
        for (int measure : values.where(any -> true)) {
            for (Axis dimension : List.of(Axis.values()).subList(0, values.of(measure).length)) {
                add(new Column(
                        values.of(measure)[dimension.ordinal()],
                        values.scaleOf(measure),
                        cut -> new Question(new RangeTest(measure, List.of(cut.range(dimension))), cut::answers)));
            }
        }
        if (cast.singles().size() < Math.max(1, cast.sets().size())) {
            addCounts(random);
        }
    }

    Sapling grow(SplittableRandom random) {
        int each = Draw.shareOf(Math.min(examples.valid().length, examples.invalid().length), SHARE_OF_SCENES);
        var bag = new BitSet();
        Arrays.stream(Draw.some(examples.valid(), each, random)).forEach(bag::set);
        Arrays.stream(Draw.some(examples.invalid(), each, random)).forEach(bag::set);
        return Sapling.grow(bag.stream().toArray(), scenes -> {
            int[][] byLabel = examples.byLabel(scenes);
            int[] valid = byLabel[0];
            int[] invalid = byLabel[1];
            Column.Cut cut =
                    valid.length == 0 || invalid.length == 0 || columns.isEmpty() ? null : best(valid, invalid, random);
            boolean vote = valid.length == invalid.length ? random.nextBoolean() : valid.length > invalid.length;
            return new Sapling.Decision(cut == null ? null : cut.question(), vote);
        });
    }

    /** A measure reads one member of a group, and no object that lacks a role. The paper's counts see them all. */
    private void addCounts(SplittableRandom random) {
        var regions = new RandomRegions(examples, Settings.USUAL);
        for (int i = 0; i < COUNT_TESTS; i++) {
            int[] some = Examples.both(
                    Draw.some(examples.valid(), SCENES_PER_COUNT_TEST, random),
                    Draw.some(examples.invalid(), SCENES_PER_COUNT_TEST, random));
            Question count = regions.best(some, CUTS_TRIED, random);
            if (count != null) {
                double[] passes = Arrays.stream(count.answers(examples.all()))
                        .asDoubleStream()
                        .toArray();
                add(new Column(passes, 1, cut -> count));
            }
        }
    }

    private void add(Column column) {
        if (column.varies()) {
            columns.add(column);
        }
    }

    private Column.@Nullable Cut best(int[] valid, int[] invalid, SplittableRandom random) {
        Column.Cut best = null;
        double leastImpurity = Double.POSITIVE_INFINITY;
        for (int tried = 0; tried < CUTS_TRIED || (best == null && tried < 10 * CUTS_TRIED); tried++) {
            Column column = columns.get(random.nextInt(columns.size()));
            Column.Cut cut = column.between(
                    valid[random.nextInt(valid.length)], invalid[random.nextInt(invalid.length)], random);
            if (cut == null) {
                continue;
            }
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
