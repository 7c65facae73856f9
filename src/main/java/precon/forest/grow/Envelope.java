package precon.forest.grow;

import java.util.ArrayList;
import org.jspecify.annotations.Nullable;
import precon.forest.RangeTest;
import precon.forest.measure.Angle;
import precon.forest.measure.Measure;
import precon.forest.measure.Offset;
import precon.forest.measure.Range;
import precon.geometry.Axis;

/** The ranges of one measure around some valid scenes, to be padded for the valid scenes not yet seen. */
final class Envelope {
    /** The least unit of padding, as a share of the measure's scale: about 5 mm on a table top, and 6 degrees. */
    private static final double LENGTH_NOISE = 0.05;

    private static final double ANGLE_NOISE = 0.1;
    /** What differs between the objects seen will differ more on new ones. */
    private static final double FOR_NEW_OBJECTS = 0.7;
    /** An offset's range that is this nearly even about zero is made even, which is simpler to say. */
    private static final double NEARLY_EVEN = 0.1;

    private final int measure;
    private final Measure meaning;
    private final double scale;
    private final double[][] columns;
    private final double[] least;
    private final double[] most;
    private final double[] unit;

    private Envelope(Values values, int measure) {
        this.measure = measure;
        meaning = values.measure(measure);
        scale = values.scaleOf(measure);
        columns = values.of(measure);
        least = new double[columns.length];
        most = new double[columns.length];
        unit = new double[columns.length];
    }

    /** Null if one of the scenes lacks an element. */
    static @Nullable Envelope around(Values values, int measure, int[] valid) {
        var envelope = new Envelope(values, measure);
        double noise = envelope.scale * (envelope.meaning instanceof Angle ? ANGLE_NOISE : LENGTH_NOISE);
        for (int dimension = 0; dimension < envelope.columns.length; dimension++) {
            Scatter scatter = Scatter.of(envelope.columns[dimension], valid);
            if (Double.isNaN(scatter.mean())) {
                return null;
            }
            envelope.least[dimension] = scatter.least();
            envelope.most[dimension] = scatter.most();
            envelope.unit[dimension] =
                    Math.sqrt(scatter.variance()) + FOR_NEW_OBJECTS * values.betweenObjects(measure, dimension) + noise;
        }
        return envelope;
    }

    /** How many units of padding it would take to admit the scene; infinite if the scene lacks an element. */
    double excess(int scene) {
        double excess = 0;
        for (int dimension = 0; dimension < columns.length; dimension++) {
            double value = columns[dimension][scene];
            if (Double.isNaN(value)) {
                return Double.POSITIVE_INFINITY;
            }
            double beyond = value > most[dimension] ? value - most[dimension] : least[dimension] - value;
            excess = beyond > excess * unit[dimension] ? beyond / unit[dimension] : excess;
        }
        return excess;
    }

    /** Near 1 or above if the valid scenes vary as much as chance would have them; near 0 if they hardly vary. */
    double looseness() {
        return (unit.length == 1 ? unit[0] : Math.cbrt(unit[0] * unit[1] * unit[2])) / scale;
    }

    int measure() {
        return measure;
    }

    RangeTest test(double padding) {
        var ranges = new ArrayList<Range>();
        for (int dimension = 0; dimension < columns.length; dimension++) {
            double low = Rounding.down(least[dimension] - padding * unit[dimension], scale);
            double high = Rounding.up(most[dimension] + padding * unit[dimension], scale);
            if (meaning instanceof Offset && Math.abs(low + high) < NEARLY_EVEN * (high - low)) {
                high = Math.max(high, -low);
                low = -high;
            }
            ranges.add(new Range(Axis.values()[dimension], low, high));
        }
        return new RangeTest(measure, ranges);
    }
}
