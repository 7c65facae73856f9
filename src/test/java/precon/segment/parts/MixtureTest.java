package precon.segment.parts;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class MixtureTest {
    @Test
    void oneGaussianIsTheSamplesOwn() {
        float[][] features = {{0, 2, 0, 2, 99}, {0, 1, 1, 2, 99}};
        int[] samples = {0, 1, 2, 3};

        double[] densities = Mixture.startingFrom(features, samples, 1)
                .fitted(features, samples, 1, 0)
                .logDensities(features, samples);

        // The covariance is [[1, 0.5], [0.5, 0.5]], and each sample lies at a squared Mahalanobis distance of 2.
        assertThat(Arrays.stream(densities))
                .allSatisfy(density -> assertThat(density).isCloseTo(-Math.log(2 * Math.PI * 0.5) - 1, within(1e-9)));
    }

    @Test
    void agreesWithTheTextbookInOneDimension() {
        var random = new Random(1);
        var values = new float[30_001];
        for (int i = 0; i < values.length; i++) {
            values[i] = (float) (random.nextGaussian() * (1 + i % 2) + 3 * (3 * i / values.length));
        }
        double[] weights = {1 / 3.0, 1 / 3.0, 1 / 3.0};
        double[] means = {values[0], values[values.length / 2], values[values.length - 1]};
        double[] variances = {1, 1, 1};
        BiFunction<Integer, Float, Double> weighted = (k, x) -> weights[k]
                * Math.exp(-Math.pow(x - means[k], 2) / (2 * variances[k]))
                / Math.sqrt(2 * Math.PI * variances[k]);
        Function<Float, Double> density = x -> weighted.apply(0, x) + weighted.apply(1, x) + weighted.apply(2, x);
        for (int step = 0; step < 4; step++) {
            var sums = new double[3][3];
            for (float x : values) {
                for (int k = 0; k < 9; k++) {
                    sums[k / 3][k % 3] += weighted.apply(k / 3, x) / density.apply(x) * Math.pow(x, k % 3);
                }
            }
            for (int k = 0; k < 3; k++) {
                weights[k] = sums[k][0] / values.length;
                means[k] = sums[k][1] / sums[k][0];
                variances[k] = sums[k][2] / sums[k][0] - means[k] * means[k] + 0.01;
            }
        }
        float[][] features = {values};
        int[] all = IntStream.range(0, values.length).toArray();

        assertThat(Mixture.startingFrom(features, all, 3)
                        .fitted(features, all, 4, 0.01)
                        .logDensities(features, all))
                .containsExactly(
                        Arrays.stream(all)
                                .mapToDouble(i -> Math.log(density.apply(values[i])))
                                .toArray(),
                        within(1e-8));
    }
}
