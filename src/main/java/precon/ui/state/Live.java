package precon.ui.state;

import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Function;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import precon.work.BadInputException;
import precon.work.Progress;

/**
 * A result that follows its input. One run goes at a time; a new input stops the run at its next progress report, and
 * only the newest input is run next. A result counts as current only while its input equals the present one.
 */
public final class Live<R> {
    /** Two requests with equal inputs are the same request. */
    record Request<R>(Object input, Function<Progress, R> work) {}

    private final Jobs jobs;
    private final String title;
    private final ObservableValue<Optional<Request<R>>> requests;
    private final ObservableValue<Boolean> wanted;
    private final ObjectProperty<Optional<R>> latest = new SimpleObjectProperty<>(Optional.empty());
    private final ObjectProperty<Optional<R>> current = new SimpleObjectProperty<>(Optional.empty());
    private final StringProperty problem = new SimpleStringProperty("");
    private final BooleanProperty busy = new SimpleBooleanProperty();
    private Optional<Object> answered = Optional.empty();
    private Optional<Object> underWay = Optional.empty();
    private volatile boolean superseded;
    private String answeredProblem = "";

    Live(Jobs jobs, String title, ObservableValue<Optional<Request<R>>> requests, ObservableValue<Boolean> wanted) {
        this.jobs = jobs;
        this.title = title;
        this.requests = requests;
        this.wanted = wanted;
        requests.subscribe(this::update);
        wanted.subscribe(this::update);
        update();
    }

    /** The newest result, which may be for an earlier input. Good for pictures that should not flicker. */
    public ObservableValue<Optional<R>> latest() {
        return latest;
    }

    /** The result for the present input; empty while that is being worked out. */
    public ObservableValue<Optional<R>> current() {
        return current;
    }

    /** Why the present input has no result; otherwise empty. */
    public ObservableValue<String> problem() {
        return problem;
    }

    public ObservableValue<Boolean> busy() {
        return busy;
    }

    /** Runs the present input again, as after the user cancelled it. */
    public void retry() {
        answered = Optional.empty();
        update();
    }

    private Optional<Object> input() {
        return requests.getValue().map(Request::input);
    }

    private void update() {
        Optional<Request<R>> request = requests.getValue();
        boolean needed = wanted.getValue() && request.isPresent() && !input().equals(answered);
        if (underWay.isPresent()) {
            superseded |= !input().equals(underWay);
        } else if (needed) {
            start(request.get());
        }
        if (request.isEmpty()) {
            answered = Optional.empty();
            latest.set(Optional.empty());
        }
        // A listener may change the input, so each value is worked out just before it is set.
        current.set(input().equals(answered) ? latest.get() : Optional.empty());
        problem.set(answered.isPresent() && input().equals(answered) ? answeredProblem : "");
        busy.set(underWay.isPresent());
    }

    private void start(Request<R> request) {
        underWay = Optional.of(request.input());
        superseded = false;
        jobs.run(
                title,
                progress -> request.work().apply(fraction -> {
                    if (superseded) {
                        throw new SupersededException();
                    }
                    progress.report(fraction);
                }),
                result -> finish(request, Optional.of(result), ""),
                failure -> fail(request, failure));
    }

    private void fail(Request<R> request, Throwable failure) {
        if (failure instanceof SupersededException) {
            underWay = Optional.empty();
            update();
        } else if (failure instanceof CancellationException) {
            finish(request, Optional.empty(), "Cancelled.");
        } else {
            String message = jobs.notices().describe(failure);
            if (!(failure instanceof BadInputException)) {
                jobs.notices().warn(message);
            }
            finish(request, Optional.empty(), message);
        }
    }

    private void finish(Request<R> request, Optional<R> result, String why) {
        answered = Optional.of(request.input());
        answeredProblem = why;
        // With no current result in between, a listener never sees the new input paired with the old result.
        current.set(Optional.empty());
        latest.set(result);
        underWay = Optional.empty();
        update();
    }

    private static final class SupersededException extends CancellationException {
        private static final long serialVersionUID = 1;
    }
}
