package precon.evaluate;

import java.util.List;
import precon.work.Progress;
import precon.work.Setting;

/** A way to measure learners, for the command line and the window alike. */
public interface Experiment {
    /** Its name after {@code --experiment}. */
    String name();

    String title();

    /** What it shows, in a sentence. */
    String help();

    /** Its own options, which it reads from the trial. */
    default List<Setting<?>> settings() {
        return List.of();
    }

    /** The methods that it compares unless the user chooses; empty if the experiment itself fixes them. */
    default List<String> usualMethods() {
        return List.of();
    }

    /** Whether it can test on a test set in place of folds. */
    default boolean takesTestSet() {
        return false;
    }

    Report run(Trial trial, Progress progress);
}
