package precon.bench;

import java.util.Locale;
import java.util.Objects;
import java.util.function.Supplier;

/** Times work as the peers' harness does, once the JIT has seen it. */
final class Stopwatch {
    private static final double WARM_UP_SECONDS = 1.5;

    /** The least time, and the last run's result. */
    record Timed<T>(double seconds, T result) {}

    private Stopwatch() {}

    /** The least of 3 to 10 runs, stopping after 2 s. */
    static <T> Timed<T> best(Supplier<T> work) {
        long start = System.nanoTime();
        do {
            Objects.requireNonNull(work.get());
        } while (since(start) < WARM_UP_SECONDS);
        double least = Double.POSITIVE_INFINITY;
        double total = 0;
        for (int runs = 1; ; runs++) {
            start = System.nanoTime();
            T result = work.get();
            double seconds = since(start);
            least = Math.min(least, seconds);
            total += seconds;
            if (runs == 10 || (runs >= 3 && total > 2)) {
                return new Timed<>(least, result);
            }
        }
    }

    static double since(long startNanos) {
        return (System.nanoTime() - startNanos) / 1e9;
    }

    static void print(String format, Object... values) {
        System.out.println(String.format(Locale.ROOT, format, values));
    }
}
