package precon.work;

import java.util.List;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;

/** Spreads independent work over the cores. Results never depend on how many there are. */
public final class Parallel {
    private Parallel() {}

    /** Works on the indices from {@code from} up to, but not including, {@code to}. */
    @FunctionalInterface
    public interface Range {
        void run(int from, int to);
    }

    public static void chunks(int count, int chunkSize, Range work) {
        each(
                (count + chunkSize - 1) / chunkSize,
                chunk -> work.run(chunk * chunkSize, Math.min(count, (chunk + 1) * chunkSize)));
    }

    /** Throws what the lowest failing index threw, so that the same input gives the same message. */
    public static void each(int count, IntConsumer work) {
        if (count == 1) {
            work.accept(0);
            return;
        }
        var failures = new ConcurrentSkipListMap<Integer, RuntimeException>();
        IntStream.range(0, count).parallel().forEach(index -> {
            try {
                if (failures.lowerKey(index) == null) {
                    work.accept(index);
                }
            } catch (RuntimeException failure) {
                failures.put(index, failure);
            }
        });
        if (!failures.isEmpty()) {
            throw failures.firstEntry().getValue();
        }
    }

    public static <T, R> List<R> map(List<T> items, Function<T, R> work) {
        return map(items, Progress.NONE, work);
    }

    public static <T, R> List<R> map(List<T> items, Progress progress, Function<T, R> work) {
        var results = new AtomicReferenceArray<R>(items.size());
        var done = new AtomicInteger();
        each(items.size(), index -> {
            results.set(index, work.apply(items.get(index)));
            progress.report((double) done.incrementAndGet() / items.size());
        });
        return IntStream.range(0, items.size()).mapToObj(results::get).toList();
    }
}
