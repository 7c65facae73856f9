package precon.symbolic;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import precon.work.Progress;

/** Seeks the conjunction of candidates with the best F1, less a price for each: a local search, kicked out of its optima. */
final class RuleSearch {
    /** What any condition must gain in F1, and, with few successes, in examples put right. */
    private static final double LEAST_GAIN = 0.002;

    private static final double LEAST_EXAMPLES = 0.7;
    /** Predicates read better than numbers, so they win where both do about as well. */
    private static final double BOUND_PRICE = 1.25;

    private static final int KICKS = 25;

    private final List<Candidates.Candidate> candidates;
    private final long[] describable;
    private final long[] valid;
    private final int validCount;
    private final int mostConditions;
    private final int mostBounds;
    private final double price;

    RuleSearch(
            List<Candidates.Candidate> candidates,
            List<Described.Entry> examples,
            Description given,
            int mostConditions,
            int mostBounds) {
        this.candidates = candidates;
        this.mostConditions = mostConditions;
        this.mostBounds = mostBounds;
        describable =
                Bits.where(examples.size(), example -> examples.get(example).meets(given));
        valid = Bits.where(examples.size(), example -> examples.get(example).isValid());
        validCount = Bits.count(valid);
        price = LEAST_EXAMPLES / (2.0 * validCount + 8);
    }

    List<Candidates.Candidate> best(SplittableRandom random, Progress progress) {
        List<Candidates.Candidate> best = List.of();
        for (int kick = 0; kick < KICKS; kick++) {
            var rule = new ArrayList<>(best);
            rule.removeIf(candidate -> random.nextInt(3) == 0);
            // Favouring recall for a while lets in mild conditions that only pay together.
            improve(rule, 1 + 4 * random.nextDouble(), 1);
            improve(rule, 1, 6);
            if (worth(rule, 1) > worth(best, 1)) {
                best = rule;
            }
            progress.report((kick + 1.0) / KICKS);
        }
        return best;
    }

    /** The weight says how much more a missed success costs than an accepted failure. */
    private void improve(List<Candidates.Candidate> rule, double weight, int passes) {
        for (int pass = 0; pass < passes; pass++) {
            double before = worth(rule, weight);
            for (int left = rule.size(); left > 0; left--) {
                rule.remove(0);
                bestAddition(rule, weight).ifPresent(rule::add);
            }
            for (var next = bestAddition(rule, weight); next.isPresent(); next = bestAddition(rule, weight)) {
                rule.add(next.get());
            }
            if (worth(rule, weight) <= before + 1e-12) {
                return;
            }
        }
    }

    private Optional<Candidates.Candidate> bestAddition(List<Candidates.Candidate> rule, double weight) {
        long[] accepted = accepted(rule);
        long[] right = accepted.clone();
        Bits.keepShared(right, valid);
        var used = new BitSet();
        rule.forEach(candidate -> used.set(candidate.slot));
        boolean roomForPredicate = used.cardinality() < mostConditions;
        boolean roomForBound = roomForPredicate
                && rule.stream()
                                .filter(Candidates.Candidate::isBound)
                                .mapToInt(bound -> bound.slot)
                                .distinct()
                                .count()
                        < mostBounds;
        double best = measure(Bits.count(right), Bits.count(accepted), weight);
        Candidates.Candidate chosen = null;
        for (Candidates.Candidate candidate : candidates) {
            if (used.get(candidate.slot)
                    ? candidate.isBound()
                    : candidate.isBound() ? roomForBound : roomForPredicate) {
                int kept = Bits.shared(candidate.holds, right);
                if (measure(kept, kept, weight) - priceOf(candidate) > best) {
                    double worth = measure(kept, Bits.shared(candidate.holds, accepted), weight) - priceOf(candidate);
                    if (worth > best) {
                        best = worth;
                        chosen = candidate;
                    }
                }
            }
        }
        return Optional.ofNullable(chosen);
    }

    double worth(List<Candidates.Candidate> rule) {
        return worth(rule, 1);
    }

    private double worth(List<Candidates.Candidate> rule, double weight) {
        long[] accepted = accepted(rule);
        return measure(Bits.shared(accepted, valid), Bits.count(accepted), weight)
                - rule.stream().mapToDouble(this::priceOf).sum();
    }

    private double priceOf(Candidates.Candidate candidate) {
        return (LEAST_GAIN + candidate.suspicion * price) * (candidate.isBound() ? BOUND_PRICE : 1);
    }

    private double measure(int right, int accepted, double weight) {
        return (1 + weight) * right / (accepted + weight * validCount);
    }

    private long[] accepted(List<Candidates.Candidate> rule) {
        long[] accepted = describable.clone();
        rule.forEach(candidate -> Bits.keepShared(accepted, candidate.holds));
        return accepted;
    }
}
