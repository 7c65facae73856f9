package precon.ui;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.ComboBoxBase;
import javafx.scene.control.Label;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.Spinner;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.GridPane;
import precon.ui.desk.Desk;
import precon.ui.scenes.ScenePanel;
import precon.ui.state.Session;
import precon.ui.widget.Widgets;

/** The keys that work everywhere in the window, and the sheet that lists them. */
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
        if (desk.notices().latest().getValue().isProblem()) {
            desk.notices().tell("");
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

    static Node sheet(MenuBar bar) {
        var grid = new GridPane(24, 3);
        section(grid, "In the view");
        line(grid, "Drag, or Alt+drag with a tool", "Orbit");
        line(grid, "Right-drag", "Pan");
        line(grid, "Wheel", "Zoom at the pointer");
        line(grid, "Click, Shift+click", "Select objects");
        line(grid, "Arrows, Ctrl+Up and Down", "Orbit, zoom; in Learn, move the selected objects");
        line(grid, "Esc", "Cancel, or select nothing");
        for (Menu menu : bar.getMenus()) {
            List<MenuItem> keyed =
                    items(menu).filter(item -> item.getAccelerator() != null).toList();
            if (!keyed.isEmpty()) {
                section(grid, menu.getText().replace("_", ""));
                keyed.forEach(item -> line(
                        grid,
                        item.getAccelerator().getDisplayText().replace("'", ""),
                        item.getText().replace("...", "")));
            }
        }
        ScrollPane scroll = Widgets.column(grid);
        scroll.setPrefSize(560, 520);
        return scroll;
    }

    private static Stream<MenuItem> items(Menu menu) {
        return menu.getItems().stream().flatMap(item -> item instanceof Menu inner ? items(inner) : Stream.of(item));
    }

    private static void section(GridPane grid, String title) {
        Label label = Widgets.styled(new Label(title), "panel-title");
        label.setPadding(new Insets(10, 0, 2, 0));
        grid.addRow(grid.getRowCount(), label);
    }

    private static void line(GridPane grid, String keys, String effect) {
        grid.addRow(grid.getRowCount(), Widgets.styled(new Label(keys), Styles.TEXT_BOLD), new Label(effect));
    }
}
