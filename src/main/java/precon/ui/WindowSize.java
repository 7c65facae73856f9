package precon.ui;

import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.geometry.Rectangle2D;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.util.Duration;
import javafx.util.Subscription;
import precon.ui.state.Preferences;

/** Gives the window the size that it last had, as far as the screen allows. */
final class WindowSize {
    private static final Duration OPENING = Duration.seconds(1.5);

    private WindowSize() {}

    static void restore(Stage stage, Preferences preferences) {
        Rectangle2D room = Screen.getPrimary().getVisualBounds();
        stage.setMinWidth(Math.min(room.getWidth(), 1000));
        stage.setMinHeight(Math.min(room.getHeight(), 600));
        Runnable resize = () -> {
            stage.setWidth(Math.min(room.getWidth(), preferences.number("width", 1480)));
            stage.setHeight(Math.min(room.getHeight(), preferences.number("height", 940)));
        };
        resize.run();
        // Under X11 the first request can be overtaken by the toolkit's own small size.
        Subscription insisting = stage.widthProperty().subscribe((before, width) -> {
            if (width.doubleValue() <= stage.getMinWidth()) {
                Platform.runLater(resize);
            }
        });
        var opening = new PauseTransition(OPENING);
        opening.setOnFinished(event -> insisting.unsubscribe());
        stage.setOnShown(event -> opening.play());
    }

    static void remember(Stage stage, Preferences preferences) {
        preferences.put("width", stage.getWidth());
        preferences.put("height", stage.getHeight());
    }
}
