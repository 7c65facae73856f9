package precon.forest.grow;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import precon.forest.measure.Range;
import precon.geometry.Axis;

/** A value per scene, which a test can cut. */
final class Column {
    private final double[] values;
    // A missing value fails every cut, so it lies beyond the end that the cut rejects.
    private final double[] missingHigh;
    private final double[] missingLow;
    private final double scale;
    private final Function<Cut, Question> question;

    /** Passes the values on one side of a bound, the bound included. */
    record Cut(Column column, double bound, boolean keepsLow) {
        /** It divides scenes as this cut does, though its passing side may be the other one. */
        Question question() {
            return column.question.apply(this);
        }

        int[] answers(int[] scenes) {
            double[] values = keepsLow ? column.missingHigh : column.missingLow;
            double sign = keepsLow ? -1 : 1;
            var answers = new int[scenes.length];
            for (int i = 0; i < scenes.length; i++) {
                answers[i] = Question.notNegative(sign * (values[scenes[i]] - bound));
            }
            return answers;
        }

        int countPassing(int[] scenes) {
            double[] values = keepsLow ? column.missingHigh : column.missingLow;
            double sign = keepsLow ? -1 : 1;
            int count = 0;
            for (int scene : scenes) {
                count += Question.notNegative(sign * (values[scene] - bound));
            }
            return count;
        }

        Range range(Axis dimension) {
            return keepsLow
                    ? new Range(dimension, Double.NEGATIVE_INFINITY, bound)
                    : new Range(dimension, bound, Double.POSITIVE_INFINITY);
        }
    }

    Column(double[] values, double scale, Function<Cut, Question> question) {
        this.values = values;
        this.scale = scale;
        this.question = question;
        missingHigh = withMissingAt(Double.POSITIVE_INFINITY);
        missingLow = withMissingAt(Double.NEGATIVE_INFINITY);
    }

    boolean varies() {
        for (double value : values) {
            if (Double.compare(value, values[0]) != 0) {
                return true;
            }
        }
        return false;
    }

    /** A random cut that passes the one scene and not the other; null if their values are alike or missing. */
    @Nullable
    Cut between(int passing, int failing, SplittableRandom random) {
        double kept = values[passing];
        double rejected = values[failing];
        return Math.abs(kept - rejected) > scale * Rounding.FINEST
                ? new Cut(this, Rounding.down(kept + (rejected - kept) * random.nextDouble(), scale), kept < rejected)
                : null;
    }

    private double[] withMissingAt(double end) {
        for (double value : values) {
            if (Double.isNaN(value)) {
                return Arrays.stream(values)
                        .map(each -> Double.isNaN(each) ? end : each)
                        .toArray();
            }
        }
        return values;
    }
}
