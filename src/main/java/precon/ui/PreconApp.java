package precon.ui;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import javafx.application.Application;
import javafx.stage.Stage;
import precon.solid.Triangles;
import precon.work.BadInputException;
import precon.workbench.Home;

/** Starts JavaFX and the window. */
public final class PreconApp extends Application {

    /** Returns when the window has closed. */
    public static void open(List<Path> paths) {
        try {
            launch(PreconApp.class, paths.stream().map(Path::toString).toArray(String[]::new));
        } catch (UnsupportedOperationException noDisplay) {
            throw new BadInputException(
                    "cannot open a window: " + noDisplay.getMessage()
                            + ". The other commands need no display; see precon --help.",
                    noDisplay);
        }
    }

    @Override
    public void start(Stage stage) {
        Executor background = Executors.newCachedThreadPool(work -> {
            var thread = new Thread(work, "precon-work");
            thread.setDaemon(true);
            return thread;
        });
        var window = new MainWindow(stage, Home.ofUser(), background);
        Thread.currentThread()
                .setUncaughtExceptionHandler(
                        (thread, failure) -> window.desk().notices().failed(failure));
        window.open(getParameters().getRaw().stream().map(Path::of).toList());
        stage.show();
        // The first solid is slow to make, so it is made while the user still looks at the first screen.
        background.execute(() -> Triangles.of(precon.solid.Form.BOX));
    }
}
