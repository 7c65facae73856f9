package precon.forest.grow;

import java.util.ArrayList;
import org.jspecify.annotations.Nullable;
import precon.forest.RangeTest;
import precon.forest.measure.Measure;
import precon.forest.measure.Range;
import precon.geometry.Axis;

/** The ranges of one measure around some valid scenes, with room for the valid scenes not yet seen. */
final class Envelope {
    private static final double LENGTH_NOISE = 0.05;

    private final int measure;
    private final Measure meaning;
    private final double[][] columns;
    private final double[] least;
    private final double[] most;
    /** What one unit of padding adds: the standard deviation, and a little for noise. */
    private final double[] unit;

    private final double natural;

    private Envelope(Values values, int measure) {
        this.measure = measure;
        meaning = values.measure(measure);
        columns = values.of(measure);
        least = new double[columns.length];
        most = new double[columns.length];
        unit = new double[columns.length];
        natural = values.scaleOf(measure);
    }

    /** Null if one of the scenes lacks an element. */
    static @Nullable Envelope around(Values values, int measure, int[] valid) {
        var envelope = new Envelope(values, measure);
        for (int dimension = 0; dimension < envelope.columns.length; dimension++) {
            double[] column = envelope.columns[dimension];
            double first = column[valid[0]];
            double low = first;
            double high = first;
            double sum = 0;
            double squares = 0;
            for (int scene : valid) {
                double value = column[scene];
                low = value < low ? value : low;
                high = value > high ? value : high;
                sum += value - first;
                squares += (value - first) * (value - first);
            }
            if (Double.isNaN(sum)) {
                return null;
            }
            double variance = Math.max(0, squares - sum * sum / valid.length) / Math.max(1, valid.length - 1);
            envelope.least[dimension] = low;
            envelope.most[dimension] = high;
            envelope.unit[dimension] = Math.sqrt(variance) + envelope.natural * LENGTH_NOISE;
        }
        return envelope;
    }

    /** How much padding it would take to admit the scene; infinite if the scene lacks an element. */
    double excess(int scene) {
        double excess = 0;
        for (int dimension = 0; dimension < columns.length; dimension++) {
            double value = columns[dimension][scene];
            if (Double.isNaN(value)) {
                return Double.POSITIVE_INFINITY;
            }
            double beyond =
                    (value > most[dimension] ? value - most[dimension] : least[dimension] - value) / unit[dimension];
            excess = beyond > excess ? beyond : excess;
        }
        return excess;
    }

    /** Near 1 or above if the valid scenes vary as much as chance would have them; near 0 if they hardly vary. */
    double looseness() {
        double product = 1;
        for (double each : unit) {
            product *= each / natural;
        }
        return Math.pow(product, 1.0 / unit.length);
    }

    Measure meaning() {
        return meaning;
    }

    RangeTest test(double padding) {
        var ranges = new ArrayList<Range>();
        for (int dimension = 0; dimension < columns.length; dimension++) {
            ranges.add(new Range(
                    Axis.values()[dimension],
                    Rounding.down(least[dimension] - padding * unit[dimension], natural),
                    Rounding.up(most[dimension] + padding * unit[dimension], natural)));
        }
        return new RangeTest(measure, ranges);
    }
}
