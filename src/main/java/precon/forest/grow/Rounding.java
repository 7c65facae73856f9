package precon.forest.grow;

/** Keeps bounds short in a saved model. */
final class Rounding {
    /** No bound moves by more than this share of its scale. */
    static final double FINEST = 1e-4;

    private Rounding() {}

    static double down(double value, double scale) {
        double steps = 1;
        while (steps * scale * FINEST < 1) {
            steps *= 10;
        }
        return Math.floor(value * steps) / steps;
    }

    static double up(double value, double scale) {
        return -down(-value, scale);
    }
}
