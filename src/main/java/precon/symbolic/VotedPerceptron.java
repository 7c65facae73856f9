package precon.symbolic;

import java.util.List;
import java.util.SplittableRandom;
import precon.work.Progress;

/** A voted perceptron over sets of true predicates. Its kernel counts the shared conjunctions of up to three. */
final class VotedPerceptron {
    private static final int EPOCHS = 3;
    private static final int LEAST_ROUNDS = 1000;
    private static final int MOST_ROUNDS = 12_000;

    private final List<long[]> patterns;
    private final long[] votes;
    /** The averaged perceptron's weight for each pattern; zero unless it is a support vector. */
    private final double[] weights;

    /** Example i has the pattern {@code patternOf[i]}; many examples share one. */
    VotedPerceptron(
            List<long[]> patterns, int[] patternOf, boolean[] valid, SplittableRandom random, Progress progress) {
        this.patterns = patterns;
        votes = new long[patterns.size()];
        weights = new double[patterns.size()];
        var margins = new long[patterns.size()];
        int rounds = Math.max(LEAST_ROUNDS, Math.min(MOST_ROUNDS, EPOCHS * valid.length));
        int survived = 0;
        for (int round = 0; round < rounds; round++) {
            int example = random.nextInt(valid.length);
            int pattern = patternOf[example];
            int sign = valid[example] ? 1 : -1;
            if (margins[pattern] * sign <= 0) {
                vote(margins, survived);
                survived = 0;
                weights[pattern] += sign * (double) (rounds - round);
                for (int other = 0; other < margins.length; other++) {
                    margins[other] += sign * kernel(Bits.shared(patterns.get(pattern), patterns.get(other)));
                }
                progress.report((double) round / rounds);
            }
            survived++;
        }
        vote(margins, survived);
    }

    /** Positive where it takes the pattern as valid. */
    long votesFor(int pattern) {
        return votes[pattern];
    }

    /** The one of these predicates without which it still speaks most strongly for the rest; of equals, the first. */
    int leastMissed(long[] facts) {
        var losses = new double[Long.SIZE * facts.length];
        for (int pattern = 0; pattern < weights.length; pattern++) {
            if (weights[pattern] != 0) {
                long[] support = patterns.get(pattern);
                int shared = Bits.shared(facts, support);
                double loss = weights[pattern] * (kernel(shared) - kernel(shared - 1));
                for (int word = 0; word < facts.length; word++) {
                    for (long rest = facts[word] & support[word]; rest != 0; rest &= rest - 1) {
                        losses[Long.SIZE * word + Long.numberOfTrailingZeros(rest)] += loss;
                    }
                }
            }
        }
        return Bits.members(facts)
                .reduce((least, next) -> losses[next] < losses[least] ? next : least)
                .orElseThrow();
    }

    private void vote(long[] margins, int survived) {
        for (int pattern = 0; pattern < votes.length; pattern++) {
            votes[pattern] += (long) survived * Long.signum(margins[pattern]);
        }
    }

    private static long kernel(long shared) {
        return 1 + shared + shared * (shared - 1) / 2 + shared * (shared - 1) * (shared - 2) / 6;
    }
}
