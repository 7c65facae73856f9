package precon.segment.parts;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import precon.work.Parallel;

/** A mixture of Gaussians, fitted by expectation maximisation. Samples are given as one array for each feature. */
public final class Mixture {
    private static final int BLOCK = 192;
    private static final int CHUNK = 64 * BLOCK;

    /** A component whose density is this far below the best one's, as a logarithm, adds nothing to a double. */
    private static final double NEGLIGIBLE = -40;

    private final List<Gaussian> components;

    private Mixture(List<Gaussian> components) {
        this.components = components;
    }

    /** Equal weights and unit covariances, with means at samples evenly spaced from the first to the last. */
    public static Mixture startingFrom(float[][] features, int[] samples, int count) {
        var identity = new double[features.length][features.length];
        for (int feature = 0; feature < features.length; feature++) {
            identity[feature][feature] = 1;
        }
        var components = new ArrayList<Gaussian>();
        for (long component = 0; component < count; component++) {
            int sample =
                    samples[(int) Math.min(samples.length - 1, component * samples.length / Math.max(1, count - 1))];
            double[] mean = Arrays.stream(features)
                    .mapToDouble(values -> values[sample])
                    .toArray();
            components.add(new Gaussian(1.0 / count, mean, identity));
        }
        return new Mixture(components);
    }

    /** The mixture after so many steps on these samples. The floor is added to each variance. */
    public Mixture fitted(float[][] features, int[] samples, int steps, double floor) {
        Mixture mixture = this;
        for (int step = 0; step < steps; step++) {
            mixture = mixture.improved(features, samples, floor);
        }
        return mixture;
    }

    public double[] logDensities(float[][] features, int[] samples) {
        var densities = new double[samples.length];
        Parallel.chunks(samples.length, CHUNK, (from, to) -> {
            var block = new Block(features);
            for (int start = from; start < to; start += BLOCK) {
                int count = block.weigh(samples, start, to);
                for (int i = 0; i < count; i++) {
                    densities[start + i] = block.highest[i] + Math.log(block.totals[i]);
                }
            }
        });
        return densities;
    }

    private Mixture improved(float[][] features, int[] samples, double floor) {
        var moments = new Gaussian.Moments[(samples.length + CHUNK - 1) / CHUNK][components.size()];
        Parallel.chunks(samples.length, CHUNK, (from, to) -> {
            Gaussian.Moments[] own = moments[from / CHUNK];
            Arrays.setAll(own, component -> new Gaussian.Moments(features.length));
            var block = new Block(features);
            for (int start = from; start < to; start += BLOCK) {
                int count = block.weigh(samples, start, to);
                for (int component = 0; component < own.length; component++) {
                    own[component].add(block.values, count, block.shares[component], block.scratch[0]);
                }
            }
        });
        var fitted = new ArrayList<Gaussian>();
        for (int component = 0; component < components.size(); component++) {
            for (int chunk = 1; chunk < moments.length; chunk++) {
                moments[0][component].add(moments[chunk][component]);
            }
            fitted.add(moments[0][component].fit(samples.length, floor));
        }
        return new Mixture(fitted);
    }

    /** As many samples as fit the fastest cache, with each component's share of each. */
    private final class Block {
        private final float[][] features;
        private final double[][] values;
        private final double[][] scratch;
        private final double[][] shares = new double[components.size()][BLOCK];
        private final double[] highest = new double[BLOCK];
        private final double[] totals = new double[BLOCK];

        Block(float[][] features) {
            this.features = features;
            values = new double[features.length][BLOCK];
            scratch = new double[features.length][BLOCK];
        }

        /** Takes the next samples, and says how many. */
        int weigh(int[] samples, int start, int end) {
            int count = Math.min(BLOCK, end - start);
            for (int feature = 0; feature < features.length; feature++) {
                for (int i = 0; i < count; i++) {
                    values[feature][i] = features[feature][samples[start + i]];
                }
            }
            for (int component = 0; component < shares.length; component++) {
                components.get(component).logDensities(values, count, scratch, shares[component]);
            }
            for (int i = 0; i < count; i++) {
                share(i);
            }
            return count;
        }

        private void share(int i) {
            double best = Double.NEGATIVE_INFINITY;
            for (double[] share : shares) {
                best = Math.max(best, share[i]);
            }
            double total = 0;
            for (double[] share : shares) {
                double below = share[i] - best;
                share[i] = below == 0 ? 1 : below < NEGLIGIBLE ? 0 : Math.exp(below);
                total += share[i];
            }
            for (double[] share : shares) {
                share[i] /= total;
            }
            highest[i] = best;
            totals[i] = total;
        }
    }
}
