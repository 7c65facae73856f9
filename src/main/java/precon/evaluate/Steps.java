package precon.evaluate;

import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiFunction;
import precon.work.Progress;

/** Runs an experiment's many trainings, and counts them towards its progress. */
public final class Steps {
    private final Progress progress;
    private final int total;
    private final AtomicInteger done = new AtomicInteger();

    public Steps(Progress progress, int total) {
        this.progress = progress;
        this.total = total;
    }

    /** Each item is one step. Its work gets a progress that stops it on Cancel. */
    public <T, R> List<R> map(List<T> items, BiFunction<T, Progress, R> work) {
        return items.stream()
                .map(item -> {
                    int step = done.getAndIncrement();
                    return work.apply(item, progress.slice((double) step / total, (step + 1.0) / total));
                })
                .toList();
    }
}
