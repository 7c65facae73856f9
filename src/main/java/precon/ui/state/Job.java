package precon.ui.state;

import java.util.concurrent.CancellationException;
import precon.work.Progress;

/** One run of background work, with its progress and a way to stop it. */
public final class Job implements Progress {
    private final String title;
    private final long startedNanos = System.nanoTime();
    private volatile double fraction = -1;
    private volatile boolean cancelled;

    Job(String title) {
        this.title = title;
    }

    /** Empty for work that the status bar need not show. */
    public String title() {
        return title;
    }

    /** Negative until the work first reports. */
    public double fraction() {
        return fraction;
    }

    public double seconds() {
        return (System.nanoTime() - startedNanos) / 1e9;
    }

    public void cancel() {
        cancelled = true;
    }

    public boolean isCancelled() {
        return cancelled;
    }

    @Override
    public void report(double done) {
        if (cancelled) {
            throw new CancellationException();
        }
        fraction = done;
    }
}
