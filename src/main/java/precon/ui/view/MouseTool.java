package precon.ui.view;

import javafx.scene.Cursor;
import javafx.scene.input.KeyEvent;

/** What the left button does in the view. The other buttons, Alt-drag and the wheel always move the camera. */
public interface MouseTool {
    MouseTool NONE = new MouseTool() {};

    /** Says whether the tool takes this drag. If not, the drag orbits. */
    default boolean pressed(Pointer pointer) {
        return false;
    }

    default void dragged(Pointer pointer) {}

    default void released(Pointer pointer) {}

    /** A press that the tool did not take, released in place. Says whether it was used; if not, it selects. */
    default boolean clicked(Pointer pointer) {
        return false;
    }

    default void moved(Pointer pointer) {}

    /** A key pressed while no text is being typed. Says whether it was used. */
    default boolean key(KeyEvent key) {
        return false;
    }

    /** Drops any gesture under way, on Esc or a change of tool or scene. Says whether there was one. */
    default boolean cancel() {
        return false;
    }

    /** A line for the status bar on how to use it. */
    default String hint() {
        return "";
    }

    default Cursor cursor() {
        return Cursor.DEFAULT;
    }
}
