package precon.ui.state;

import java.util.function.Supplier;
import javafx.animation.PauseTransition;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;

/** Observable values made of others. */
public final class Values {
    public static final ObservableValue<Boolean> ALWAYS = new SimpleBooleanProperty(true);

    private Values() {}

    /** A value that is worked out again whenever a source changes. The sources keep it alive, unlike a binding. */
    public static <T> ObservableValue<T> derived(Supplier<T> formula, ObservableValue<?>... sources) {
        var value = new SimpleObjectProperty<T>(formula.get());
        whenChanged(
                () -> {
                    T next = formula.get();
                    if (!next.equals(value.get())) {
                        value.set(next);
                    }
                },
                sources);
        return value;
    }

    /** True once the condition has held for a moment, so that what passes at once does not flicker. */
    public static ObservableValue<Boolean> lasting(ObservableValue<Boolean> condition) {
        var lasted = new SimpleBooleanProperty();
        var moment = new PauseTransition(javafx.util.Duration.millis(150));
        moment.setOnFinished(event -> lasted.set(true));
        condition.subscribe(holds -> {
            lasted.set(false);
            moment.stop();
            if (holds) {
                moment.play();
            }
        });
        return lasted;
    }

    /** Runs the action now, and after each change of a source. */
    public static void follow(Runnable action, ObservableValue<?>... sources) {
        whenChanged(action, sources);
        action.run();
    }

    private static void whenChanged(Runnable action, ObservableValue<?>... sources) {
        for (ObservableValue<?> source : sources) {
            source.addListener((observed, before, after) -> action.run());
        }
    }
}
