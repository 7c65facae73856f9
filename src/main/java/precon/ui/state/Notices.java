package precon.ui.state;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.util.logging.Level;
import java.util.logging.Logger;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import precon.work.BadInputException;
import precon.work.Memory;
import precon.work.Version;

/** What the window has to tell its user. */
public final class Notices {
    private static final Logger LOG = Logger.getLogger("precon");

    private final StringProperty news = new SimpleStringProperty("");
    private final StringProperty problem = new SimpleStringProperty("");
    private final Path logFile;
    private String lastRefusal = "";

    public Notices(Path logFile) {
        this.logFile = logFile;
    }

    public ObservableValue<String> news() {
        return news;
    }

    /** Empty once it is dismissed. */
    public ObservableValue<String> problem() {
        return problem;
    }

    /** A passing line in the status bar. */
    public void tell(String text) {
        // The same words may be news again.
        news.set("");
        news.set(text);
    }

    /** A bar across the window, which stays until it is dismissed. */
    public void warn(String text) {
        problem.set(text);
    }

    public void dismiss() {
        problem.set("");
    }

    public void failed(Throwable failure) {
        warn(describe(failure));
    }

    /** Runs the action, and shows its bad input as a problem until one succeeds. Says whether it worked. */
    public boolean attempt(Runnable action) {
        try {
            action.run();
            if (problem.get().equals(lastRefusal)) {
                dismiss();
            }
            return true;
        } catch (BadInputException refused) {
            lastRefusal = describe(refused);
            warn(lastRefusal);
            return false;
        }
    }

    /** A sentence for the user. A failure that is not their input's fault is logged as well. */
    public String describe(Throwable failure) {
        if (failure instanceof BadInputException) {
            return String.valueOf(failure.getMessage());
        }
        if (failure instanceof OutOfMemoryError) {
            return "This " + Memory.shortage();
        }
        LOG.log(Level.SEVERE, "Unexpected error", failure);
        var trace = new StringWriter();
        failure.printStackTrace(new PrintWriter(trace));
        try {
            Files.createDirectories(logFile.resolveSibling(""));
            Files.writeString(
                    logFile,
                    Instant.now() + " Precon " + Version.current() + "\n" + trace,
                    StandardOpenOption.CREATE,
                    StandardOpenOption.APPEND);
            return "Something went wrong in Precon (" + failure + "). Your work is still here. The details are in "
                    + logFile + ".";
        } catch (IOException unwritable) {
            return "Something went wrong in Precon (" + failure + "). Your work is still here.";
        }
    }
}
