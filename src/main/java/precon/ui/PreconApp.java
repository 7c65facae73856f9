package precon.ui;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicBoolean;
import javafx.animation.PauseTransition;
import javafx.application.Application;
import javafx.stage.Stage;
import javafx.util.Duration;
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
        show(
                stage,
                Home.ofUser(),
                getParameters().getRaw().stream().map(Path::of).toList());
    }

    /** On the JavaFX thread. */
    @SuppressWarnings("ThreadPriorityCheck") // Only smoothness depends on it.
    public static MainWindow show(Stage stage, Home home, List<Path> paths) {
        Executor background = Executors.newCachedThreadPool(work -> {
            var thread = new Thread(work, "precon-work");
            thread.setDaemon(true);
            // The pool's workers inherit this, so on few cores the window's own threads go first.
            thread.setPriority(Thread.MIN_PRIORITY);
            return thread;
        });
        var window = new MainWindow(stage, home, background);
        Thread.currentThread()
                .setUncaughtExceptionHandler(
                        (thread, failure) -> window.desk().notices().failed(failure));
        window.open(paths);
        stage.show();
        if (paths.isEmpty()) {
            var idle = new AtomicBoolean(true);
            window.desk().session().document().subscribe((before, opened) -> idle.set(false));
            var firstPaint = new PauseTransition(Duration.millis(200));
            firstPaint.setOnFinished(event -> {
                window.prepareWorkspaces();
                window.desk().jobs().afterTurns(() -> background.execute(() -> WarmUp.run(idle::get)));
            });
            firstPaint.play();
        }
        return window;
    }
}
