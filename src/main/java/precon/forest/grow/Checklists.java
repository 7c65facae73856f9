package precon.forest.grow;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import precon.forest.ClearTest;
import precon.forest.NodeTest;
import precon.forest.measure.Count;

/**
 * Grows trees for few scenes. Each is a list of conditions that all its valid scenes meet: first those that explain
 * its invalid scenes, then clear spaces, then some that merely look deliberate.
 */
final class Checklists {
    private final Examples examples;
    private final Values values;
    private final Clearings clearings;

    private final int[] measures;

    Checklists(Examples examples, Values values, Clearings clearings) {
        this.examples = examples;
        this.values = values;
        this.clearings = clearings;

        measures = IntStream.range(0, values.count())
                .filter(measure -> !(values.measure(measure) instanceof Count))
                .toArray();
    }

    Sapling grow(SplittableRandom random) {
        int[] valid = Draw.some(examples.labelled(examples.all(), true), 0.8, random);
        int[] invalid = Draw.some(examples.labelled(examples.all(), false), 0.8, random);
        var envelopes = new ArrayList<Envelope>();
        for (int measure : Draw.some(measures, 100, random)) {
            Envelope envelope = Envelope.around(values, measure, valid);
            if (envelope != null) {
                envelopes.add(envelope);
            }
        }
        var tests = new ArrayList<NodeTest>();
        int[] unexplained = explain(envelopes, invalid, 2.5, tests);
        unexplained = clear(valid, unexplained, tests, random);
        explain(envelopes, unexplained, 1.5, tests);
        guard(envelopes, tests);
        for (int i = 0; i < 1 && !clearings.isEmpty(); i++) {
            ClearTest test = clearings.surrounding(valid, random);
            if (test != null) {
                tests.add(test);
            }
        }
        return Sapling.chain(
                IntStream.concat(IntStream.of(valid), IntStream.of(invalid)).toArray(), tests);
    }

    private int[] explain(List<Envelope> envelopes, int[] invalid, double sure, List<NodeTest> tests) {
        int[] left = invalid;
        double pad = 1.5;
        double soft = 0.01;
        while (left.length > 0 && tests.size() < 10) {
            Envelope best = null;
            double bestScore = 0;
            for (Envelope envelope : envelopes) {
                double score = 0;
                for (int scene : left) {
                    double excess = envelope.excess(scene);
                    score += excess > sure ? 1 + soft * Math.min(excess, 10) : 0;
                }
                if (score > bestScore) {
                    bestScore = score;
                    best = envelope;
                }
            }
            if (best == null) {
                break;
            }
            Envelope chosen = best;
            envelopes.remove(chosen);
            tests.add(chosen.test(pad));
            left = Examples.where(left, scene -> chosen.excess(scene) <= pad);
        }
        return left;
    }

    private int[] clear(int[] valid, int[] invalid, List<NodeTest> tests, SplittableRandom random) {
        int[] left = invalid;
        while (left.length > 0 && !clearings.isEmpty() && tests.size() < 14) {
            ClearTest best = null;
            int[] fewest = left;
            for (int i = 0; i < 5; i++) {
                Clearings.Proposal proposal = clearings.blocking(valid, left, random);
                int[] passing = proposal == null ? left : Examples.where(left, proposal.passes());
                if (proposal != null && passing.length < fewest.length) {
                    best = proposal.test();
                    fewest = passing;
                }
            }
            if (best == null) {
                break;
            }
            tests.add(best);
            left = fewest;
        }
        return left;
    }

    private void guard(List<Envelope> envelopes, List<NodeTest> tests) {
        double loose = 0.25;
        Stream<Envelope> all = envelopes.stream().filter(envelope -> envelope.looseness() < loose);
        all.limit(10).forEach(envelope -> tests.add(envelope.test(2)));
    }
}
