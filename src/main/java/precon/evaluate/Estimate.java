package precon.evaluate;

import java.util.Collection;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;

/** A mean with its standard error, and how many values it is the mean of. */
public record Estimate(double mean, double error, int count) {
    public static Estimate exact(double value) {
        return new Estimate(value, 0, 1);
    }

    /** Leaves out values that are NaN; with none left the mean is NaN. */
    public static Estimate of(double... values) {
        double[] known =
                DoubleStream.of(values).filter(value -> !Double.isNaN(value)).toArray();
        int count = known.length;
        double mean = DoubleStream.of(known).sum() / count;
        double squares = DoubleStream.of(known)
                .map(value -> (value - mean) * (value - mean))
                .sum();
        return new Estimate(mean, count < 2 ? 0 : Math.sqrt(squares / (count - 1) / count), count);
    }

    public static <T> Estimate of(Collection<T> items, ToDoubleFunction<T> value) {
        return of(items.stream().mapToDouble(value).toArray());
    }

    /** The share of the items for which something holds. */
    public static <T> Estimate share(Collection<T> items, Predicate<T> holds) {
        return of(items, item -> holds.test(item) ? 1 : 0);
    }
}
