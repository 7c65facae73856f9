package precon.forest.grow;

/** Keeps bounds short in a saved model: to about a ten-thousandth of a scale. */
final class Rounding {
    private Rounding() {}

    static double down(double value, double scale) {
        double steps = Math.pow(10, Math.ceil(4 - Math.log10(scale)));
        return Math.floor(value * steps) / steps;
    }

    static double up(double value, double scale) {
        return -down(-value, scale);
    }
}
