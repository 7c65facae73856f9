package precon.ui;

import java.util.Optional;
import java.util.Set;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.ComboBoxBase;
import javafx.scene.control.Spinner;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import precon.ui.desk.Desk;
import precon.ui.scenes.ScenePanel;
import precon.ui.state.Session;

/** The keys that work everywhere in the window. */
final class Shortcuts {
    private Shortcuts() {}

    static void install(Parent root, Desk desk, ScenePanel scenes) {
        // Lists and panes use the page keys themselves, so these are taken on their way down.
        root.addEventFilter(KeyEvent.KEY_PRESSED, key -> {
            if (isTyping(root)) {
                return;
            }
            if (key.getCode() == KeyCode.PAGE_UP || key.getCode() == KeyCode.PAGE_DOWN) {
                scenes.step(key.getCode() == KeyCode.PAGE_UP ? -1 : 1);
                key.consume();
            } else if (key.getCode() == KeyCode.ESCAPE) {
                stepBack(desk);
            } else if (desk.sceneView().view().tool().get().key(key)) {
                key.consume();
            }
        });
        // Menus hear a key after the root does, so this keeps typed letters from them.
        root.addEventHandler(KeyEvent.KEY_PRESSED, key -> {
            if (isTyping(root)
                    && !key.isShortcutDown()
                    && !key.isAltDown()
                    && !key.getCode().isFunctionKey()
                    && key.getCode() != KeyCode.TAB) {
                key.consume();
            }
        });
    }

    private static boolean isTyping(Parent root) {
        Node focused = root.getScene().getFocusOwner();
        return focused instanceof TextInputControl text
                ? text.isEditable()
                : focused instanceof Spinner<?> || (focused instanceof ComboBoxBase<?> box && box.isEditable());
    }

    /** Esc ends the most passing thing first. */
    private static void stepBack(Desk desk) {
        Session session = desk.session();
        if (desk.sceneView().view().tool().get().cancel()) {
            return;
        }
        if (!desk.notices().problem().getValue().isEmpty()) {
            desk.notices().dismiss();
            return;
        }
        if (session.preview().getValue().isPresent()) {
            session.endPreview();
        } else if (!session.selection().objects().get().isEmpty()) {
            session.selection().objects().set(Set.of());
        } else {
            session.selection().lit().set(Optional.empty());
        }
    }
}
