package precon.work;

import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntConsumer;

/**
 * The indices of one piece of parallel work, which its caller and any free helpers take in order. The caller waits only
 * for those that a helper has begun, so a frame never waits behind a long job, as it could in a parallel stream.
 */
final class Share {
    private final int count;
    private final IntConsumer work;
    private final AtomicInteger next = new AtomicInteger();
    private final CountDownLatch unfinished;
    private final ConcurrentSkipListMap<Integer, Throwable> failures = new ConcurrentSkipListMap<>();

    Share(int count, IntConsumer work) {
        this.count = count;
        this.work = work;
        unfinished = new CountDownLatch(count);
    }

    /** Returns once no index is left to take. */
    void help() {
        for (int index = next.getAndIncrement(); index < count; index = next.getAndIncrement()) {
            try {
                if (failures.lowerKey(index) == null) {
                    work.accept(index);
                }
            } catch (RuntimeException | Error failure) {
                failures.put(index, failure);
            } finally {
                unfinished.countDown();
            }
        }
    }

    /** Then throws what the lowest failing index threw. */
    void await() {
        try {
            unfinished.await();
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        }
        if (!failures.isEmpty()) {
            Throwable first = failures.firstEntry().getValue();
            if (first instanceof Error error) {
                throw error;
            }
            throw (RuntimeException) first;
        }
    }
}
