package precon.ui.state;

import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Executor;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import precon.work.Progress;

/** Runs work off the window's thread, and hands its results back to it. */
public final class Jobs {
    private final Executor background;
    private final Executor window;
    private final Notices notices;
    private final ObservableList<Job> running = FXCollections.observableArrayList();

    public Jobs(Executor background, Executor window, Notices notices) {
        this.background = background;
        this.window = window;
        this.notices = notices;
    }

    public ObservableList<Job> running() {
        return running;
    }

    Notices notices() {
        return notices;
    }

    /** Runs once, with a progress bar and Cancel. A failure is shown to the user, and a cancelled job gives nothing. */
    public <R> Job run(String title, Function<Progress, R> work, Consumer<R> done) {
        return run(title, work, done, failure -> {
            if (!(failure instanceof CancellationException)) {
                notices.failed(failure);
            }
        });
    }

    /** Calls exactly one of the two; a cancelled job fails with {@link CancellationException}. */
    public <R> Job run(String title, Function<Progress, R> work, Consumer<R> done, Consumer<Throwable> failed) {
        var job = new Job(title);
        running.add(job);
        background.execute(() -> {
            Runnable outcome = attempt(job, work, done, failed);
            window.execute(() -> {
                try {
                    outcome.run();
                } finally {
                    running.remove(job);
                }
            });
        });
        return job;
    }

    private static <R> Runnable attempt(
            Job job, Function<Progress, R> work, Consumer<R> done, Consumer<Throwable> failed) {
        try {
            R result = work.apply(job);
            return () -> {
                if (job.isCancelled()) {
                    failed.accept(new CancellationException());
                } else {
                    done.accept(result);
                }
            };
        } catch (RuntimeException | Error failure) {
            return () -> failed.accept(failure);
        }
    }

    /** Keeps a result up to date with its input, while {@code wanted} holds. */
    public <I, R> Live<R> live(
            String title,
            ObservableValue<Optional<I>> input,
            ObservableValue<Boolean> wanted,
            BiFunction<I, Progress, R> work) {
        return new Live<>(
                this,
                title,
                input.map(given ->
                        given.map(value -> new Live.Request<R>(value, progress -> work.apply(value, progress)))),
                wanted);
    }
}
