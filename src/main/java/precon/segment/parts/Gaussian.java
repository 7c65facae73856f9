package precon.segment.parts;

import java.util.Arrays;

/** One weighted component of a mixture, with a full covariance. Samples come in blocks, one array for each feature. */
final class Gaussian {
    private final double[] mean;

    /** The covariance's Cholesky factor. */
    private final double[][] lower;

    private final double logScale;

    /** Reads the covariance's lower triangle. */
    Gaussian(double weight, double[] mean, double[][] covariance) {
        this.mean = mean;
        lower = new double[mean.length][mean.length];
        double logRoot = 0;
        for (int row = 0; row < mean.length; row++) {
            for (int column = 0; column <= row; column++) {
                double rest = covariance[row][column];
                for (int k = 0; k < column; k++) {
                    rest -= lower[row][k] * lower[column][k];
                }
                lower[row][column] = row == column ? Math.sqrt(Math.max(rest, 1e-12)) : rest / lower[column][column];
            }
            logRoot += Math.log(lower[row][row]);
        }
        logScale = Math.log(weight) - logRoot - mean.length * Math.log(2 * Math.PI) / 2;
    }

    /** Writes the logarithm of weight times density. The scratch arrays are as large as the block's. */
    void logDensities(double[][] block, int count, double[][] scratch, double[] out) {
        Arrays.fill(out, logScale);
        for (int row = 0; row < mean.length; row++) {
            double[] whitened = scratch[row];
            shift(block[row], mean[row], whitened, count);
            for (int column = 0; column < row; column++) {
                subtract(scratch[column], lower[row][column], whitened, count);
            }
            scaleAndCharge(whitened, 1 / lower[row][row], out, count);
        }
    }

    // Each loop is a method of its own, which the compiler takes up early and vectorises.
    private static void shift(double[] values, double by, double[] out, int count) {
        for (int i = 0; i < count; i++) {
            out[i] = values[i] - by;
        }
    }

    private static void subtract(double[] values, double factor, double[] out, int count) {
        for (int i = 0; i < count; i++) {
            out[i] -= factor * values[i];
        }
    }

    private static void scaleAndCharge(double[] values, double factor, double[] out, int count) {
        for (int i = 0; i < count; i++) {
            double scaled = values[i] * factor;
            values[i] = scaled;
            out[i] -= 0.5 * scaled * scaled;
        }
    }

    /** The weighted sums that a Gaussian is fitted to. */
    static final class Moments {
        private double weight;
        private final double[] sums;
        private final double[][] products;

        Moments(int features) {
            sums = new double[features];
            products = new double[features][features];
        }

        void add(double[][] block, int count, double[] weights, double[] scratch) {
            for (int i = 0; i < count; i++) {
                weight += weights[i];
            }
            for (int row = 0; row < sums.length; row++) {
                multiply(block[row], weights, scratch, count);
                sums[row] += dot(block[row], weights, count);
                for (int column = 0; column <= row; column++) {
                    products[row][column] += dot(scratch, block[column], count);
                }
            }
        }

        void add(Moments other) {
            weight += other.weight;
            for (int row = 0; row < sums.length; row++) {
                sums[row] += other.sums[row];
                for (int column = 0; column <= row; column++) {
                    products[row][column] += other.products[row][column];
                }
            }
        }

        /** The floor is added to each variance. */
        Gaussian fit(int samples, double floor) {
            double total = weight + 1e-15;
            var mean = new double[sums.length];
            var covariance = new double[sums.length][sums.length];
            for (int row = 0; row < sums.length; row++) {
                mean[row] = sums[row] / total;
                for (int column = 0; column <= row; column++) {
                    covariance[row][column] = products[row][column] / total - mean[row] * mean[column];
                }
                covariance[row][row] += floor;
            }
            return new Gaussian(total / samples, mean, covariance);
        }

        private static void multiply(double[] a, double[] b, double[] out, int count) {
            for (int i = 0; i < count; i++) {
                out[i] = a[i] * b[i];
            }
        }

        /** Four sums, so that no addition waits for the one before it. */
        private static double dot(double[] a, double[] b, int count) {
            double first = 0;
            double second = 0;
            double third = 0;
            double fourth = 0;
            int i = 0;
            for (; i < count - 3; i += 4) {
                first += a[i] * b[i];
                second += a[i + 1] * b[i + 1];
                third += a[i + 2] * b[i + 2];
                fourth += a[i + 3] * b[i + 3];
            }
            for (; i < count; i++) {
                first += a[i] * b[i];
            }
            return first + second + third + fourth;
        }
    }
}
