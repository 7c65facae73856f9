package precon.ui;

import javafx.geometry.Rectangle2D;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.stage.Screen;
import javafx.stage.Stage;
import precon.ui.state.Preferences;

/** Gives the window the size that it last had, as far as the screen allows. */
final class WindowSize {
    /** Room for a window manager's frame and title bar. */
    private static final double FRAME_HEIGHT = 40;

    private WindowSize() {}

    /** The scene is sized, not the stage: under X11 a stage's first size is often lost. */
    static Scene restored(Stage stage, Parent root, Preferences preferences) {
        Rectangle2D room = Screen.getPrimary().getVisualBounds();
        stage.setMinWidth(Math.min(room.getWidth(), 1000));
        stage.setMinHeight(Math.min(room.getHeight(), 600));
        return new Scene(
                root,
                Math.min(room.getWidth(), preferences.number("width", 1480)),
                Math.min(room.getHeight() - FRAME_HEIGHT, preferences.number("height", 915)));
    }

    static void remember(Stage stage, Preferences preferences) {
        preferences.put("width", stage.getScene().getWidth());
        preferences.put("height", stage.getScene().getHeight());
    }
}
