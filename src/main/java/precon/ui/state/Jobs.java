package precon.ui.state;

import java.util.ArrayDeque;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Executor;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.beans.property.SimpleObjectProperty;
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
    private final Queue<Runnable> turns = new ArrayDeque<>();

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
        background.execute(() -> finish(job, attempt(job, work, done, failed)));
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

    /** Runs work on the window's thread, one piece at a time, so that the user's input is heard in between. */
    public void inTurn(Runnable work) {
        turns.add(work);
        if (turns.size() == 1) {
            takeTurn();
        }
    }

    /** Runs work in the first turn that no other is waiting behind. */
    public void afterTurns(Runnable work) {
        inTurn(() -> {
            if (turns.size() == 1) {
                work.run();
            } else {
                afterTurns(work);
            }
        });
    }

    private void takeTurn() {
        soon(() -> {
            try {
                turns.element().run();
            } finally {
                turns.remove();
                if (!turns.isEmpty()) {
                    takeTurn();
                }
            }
        });
    }

    /** Follows a value, but takes all the changes that one event makes as one. */
    public <T> ObservableValue<T> merged(ObservableValue<T> value) {
        var merged = new SimpleObjectProperty<T>(value.getValue());
        value.subscribe((before, after) -> soon(() -> merged.set(value.getValue())));
        return merged;
    }

    private void soon(Runnable work) {
        var job = new Job("");
        running.add(job);
        finish(job, work);
    }

    private void finish(Job job, Runnable outcome) {
        window.execute(() -> {
            try {
                outcome.run();
            } finally {
                running.remove(job);
            }
        });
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
