package precon.forest.grow;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import precon.forest.RangeTest;
import precon.forest.measure.Clearance;
import precon.forest.measure.Range;
import precon.geometry.Axis;

/** The ways from the skill's objects that one tree's valid scenes all leave clear, and the tests that demand them. */
final class OpenWays {
    /** A way counts as open if this share of its reach is clear. */
    private static final double OPEN = 0.3;
    /** A test stops at this share of the distance to the nearest object in a valid scene. */
    private static final double SHORT_OF_HARMLESS = 0.8;

    private static final int PRECAUTIONS = 2;
    private static final double PRECAUTION_LENGTH = 0.7;

    private final Values values;
    private final List<Way> open = new ArrayList<>();

    private record Way(int measure, double length, boolean level) {}

    OpenWays(Values values, int[] clearances, int[] valid) {
        this.values = values;
        for (int measure : clearances) {
            Clearance clearance = (Clearance) values.measure(measure);
            Scatter free = Scatter.of(values.of(measure)[0], valid);
            if (!Double.isNaN(free.mean()) && free.least() >= OPEN * clearance.reach()) {
                open.add(new Way(
                        measure,
                        SHORT_OF_HARMLESS * free.least(),
                        clearance.way().isLevel()));
            }
        }
    }

    /**
     * The test that rejects most of the unexplained scenes; null if none rejects any. Scenes that are invalid for other
     * reasons show where objects stand by chance, so a way that they fill counts for less.
     */
    @Nullable
    RangeTest bestAgainst(int[] unexplained, int[] explained) {
        RangeTest best = null;
        double bestWorth = 0;
        for (Way way : open) {
            double[] free = values.of(way.measure)[0];
            int[] blocked = Examples.where(unexplained, scene -> free[scene] < way.length);
            if (blocked.length > bestWorth) {
                double worth =
                        blocked.length / (1.0 + Examples.where(explained, scene -> free[scene] < way.length).length);
                if (worth > bestWorth) {
                    bestWorth = worth;
                    best = clearFor(way, (Math.max(0, Scatter.of(free, blocked).most()) + way.length) / 2);
                }
            }
        }
        return best;
    }

    /** Objects seldom stand over or under each other by chance, so some of those ways are kept clear with no example. */
    List<RangeTest> precautions() {
        return open.stream()
                .filter(way -> !way.level)
                .limit(PRECAUTIONS)
                .map(way -> clearFor(way, PRECAUTION_LENGTH * way.length))
                .toList();
    }

    private RangeTest clearFor(Way way, double length) {
        double rounded = Rounding.up(length, values.scaleOf(way.measure));
        return new RangeTest(way.measure, List.of(new Range(Axis.X, rounded, Double.POSITIVE_INFINITY)));
    }
}
