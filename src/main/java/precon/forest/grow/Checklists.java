package precon.forest.grow;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import precon.forest.RangeTest;
import precon.forest.measure.Anchor;
import precon.forest.measure.Angle;
import precon.forest.measure.Clearance;
import precon.forest.measure.Count;
import precon.forest.measure.Measure;
import precon.forest.measure.Offset;
import precon.work.Setting;
import precon.work.Settings;

/**
 * Grows trees for few scenes. Each is a list of conditions that all its valid scenes meet: first those that explain
 * its invalid scenes, then ways that must be clear, then some that no invalid scene breaks but that look deliberate.
 */
final class Checklists {
    static final Setting<Double> PADDING = Setting.decimal(
            "padding",
            "Padding",
            "How far a region reaches beyond the valid scenes, in standard deviations. More accepts more.",
            1.5,
            0,
            20);
    static final Setting<Integer> PRECAUTIONS = Setting.whole(
            "precautions",
            "Precautions",
            "How many conditions a tree keeps that all valid scenes meet, though no invalid scene shows a need.",
            8,
            0,
            50);

    private static final double SHARE_OF_SCENES = 0.8;
    private static final int MEASURES_TRIED = 150;
    private static final double SHARE_OF_WAYS = 0.5;
    private static final int MOST_EXPLANATIONS = 12;
    /** A scene only just outside a range may be there by chance, and invalid because something is in the way. */
    private static final double CLEARLY_OUTSIDE = 0.5;

    private static final double DELIBERATE = 0.3;
    private static final double COST_OF_INTRICACY = 0.06;

    private final Examples examples;
    private final Values values;
    private final double padding;
    private final int precautions;
    private final int[] boundable;
    private final int[] clearances;
    private final double[] plainness;

    Checklists(Examples examples, Values values, Settings settings) {
        this.examples = examples;
        this.values = values;
        padding = settings.get(PADDING);
        precautions = settings.get(PRECAUTIONS);
        boundable = values.where(Checklists::isBoundable);
        clearances = values.where(measure -> measure instanceof Clearance);
        plainness = IntStream.range(0, values.count())
                .mapToDouble(measure ->
                        1 - COST_OF_INTRICACY * values.measure(measure).intricacy())
                .toArray();
    }

    Sapling grow(SplittableRandom random) {
        int[] valid = Draw.share(examples.valid(), SHARE_OF_SCENES, random);
        int[] invalid = Draw.share(examples.invalid(), SHARE_OF_SCENES, random);
        var envelopes = new ArrayList<Envelope>();
        for (int measure : Draw.some(boundable, MEASURES_TRIED, random)) {
            Envelope envelope = Envelope.around(values, measure, valid);
            if (envelope != null) {
                envelopes.add(envelope);
            }
        }
        var ways = new OpenWays(values, Draw.share(clearances, SHARE_OF_WAYS, random), valid);
        var tests = new ArrayList<RangeTest>();
        int[] left = explain(invalid, tests, scenes -> takeBest(envelopes, scenes, padding + CLEARLY_OUTSIDE));
        int[] explained = Examples.without(invalid, left);
        left = explain(left, tests, scenes -> ways.bestAgainst(scenes, explained));
        explain(left, tests, scenes -> takeBest(envelopes, scenes, padding));
        envelopes.stream()
                .filter(envelope -> envelope.looseness() < DELIBERATE)
                .limit(precautions)
                .forEach(envelope -> tests.add(envelope.test(padding + CLEARLY_OUTSIDE)));
        if (precautions > 0) {
            tests.addAll(ways.precautions());
        }
        return Sapling.chain(
                Examples.both(valid, invalid),
                tests.stream().map(values::question).toList());
    }

    /** Adds tests for as long as one rejects some of the scenes, and returns the scenes that pass them all. */
    private int[] explain(int[] invalid, List<RangeTest> tests, Function<int[], @Nullable RangeTest> chooser) {
        int[] left = invalid;
        while (left.length > 0 && tests.size() < MOST_EXPLANATIONS) {
            RangeTest test = chooser.apply(left);
            if (test == null) {
                break;
            }
            tests.add(test);
            left = values.question(test).divide(left)[0];
        }
        return left;
    }

    /** Takes out the envelope that most of the scenes lie this far outside of; of equals, the one they miss by most. */
    private @Nullable RangeTest takeBest(List<Envelope> envelopes, int[] invalid, double outside) {
        Envelope best = null;
        double bestWorth = 0;
        for (Envelope envelope : envelopes) {
            double worth = 0;
            for (int scene : invalid) {
                double excess = envelope.excess(scene);
                worth += excess > outside ? 1 + (excess < 10 ? excess : 10) / 100 : 0;
            }
            worth *= plainness[envelope.measure()];
            if (worth > bestWorth) {
                bestWorth = worth;
                best = envelope;
            }
        }
        envelopes.remove(best);
        return best == null ? null : best.test(padding);
    }

    /** Offsets between corners, and aims at another object's centre, depend too much on the objects' sizes. */
    private static boolean isBoundable(Measure measure) {
        if (measure instanceof Offset offset) {
            return offset.anchor() == Anchor.CENTRE;
        }
        if (measure instanceof Angle angle) {
            return !angle.from().joinsObjects();
        }
        return !(measure instanceof Clearance || measure instanceof Count);
    }
}
