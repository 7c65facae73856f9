package precon.work;

import java.util.List;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;

/** Spreads independent work over the cores. Results never depend on how many there are. */
public final class Parallel {
    private static final int CORES = Runtime.getRuntime().availableProcessors();

    /** As many as there are cores, so that nested work finds help while an outer caller waits. */
    private static final ThreadPoolExecutor HELPERS =
            new ThreadPoolExecutor(CORES, CORES, 0, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), work -> {
                var thread = new Thread(work, "precon-helper");
                thread.setDaemon(true);
                return thread;
            });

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
        var share = new Share(count, work);
        Runnable help = share::help;
        IntStream.range(1, Math.min(count, CORES)).forEach(helper -> HELPERS.execute(help));
        share.help();
        // Requests that no helper came for would keep the work's data alive.
        HELPERS.getQueue().removeIf(help::equals);
        share.await();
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
