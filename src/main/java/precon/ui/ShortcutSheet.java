package precon.ui;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.stream.Stream;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.GridPane;
import precon.ui.desk.Mode;
import precon.ui.widget.Widgets;

/** Lists the mouse's gestures and the keys of every menu and workspace. */
final class ShortcutSheet {
    private final GridPane grid = new GridPane(24, 3);

    private ShortcutSheet() {}

    static Node of(List<Menu> menus, Workspaces workspaces) {
        var sheet = new ShortcutSheet();
        sheet.section("In the view");
        sheet.line("Drag, or Alt+drag with a tool", "Orbit");
        sheet.line("Right-drag", "Pan");
        sheet.line("Wheel", "Zoom at the pointer");
        sheet.line("Click, Shift+click", "Select objects");
        sheet.line("Arrows, Ctrl+Up and Down", "Orbit, zoom; in Learn, move the selected objects");
        sheet.section("Anywhere");
        sheet.line("Esc", "Cancel, or select nothing");
        sheet.line("Tab, Shift+Tab", "Go to the next or the previous control");
        sheet.line("Space", "Press a button, or pick a row");
        sheet.line("F10", "Open the menus");
        menus.forEach(menu -> sheet.keys(menu.getText().replace("_", ""), menu.getItems()));
        for (Mode mode : Mode.values()) {
            sheet.keys("In " + mode.title(), workspaces.of(mode).menuItems());
        }
        ScrollPane scroll = Widgets.column(sheet.grid);
        scroll.setPrefSize(580, 520);
        scroll.setFocusTraversable(true);
        return scroll;
    }

    private void keys(String title, List<MenuItem> items) {
        section(title);
        leaves(items)
                .filter(item -> item.getAccelerator() != null)
                .forEach(item -> line(
                        item.getAccelerator().getDisplayText().replace("'", ""),
                        item.getText().replace("...", "")));
    }

    private static Stream<MenuItem> leaves(List<MenuItem> items) {
        return items.stream().flatMap(item -> item instanceof Menu inner ? leaves(inner.getItems()) : Stream.of(item));
    }

    private void section(String title) {
        Label label = Widgets.heading(title);
        label.setPadding(new Insets(10, 0, 2, 0));
        grid.addRow(grid.getRowCount(), label);
    }

    private void line(String keys, String effect) {
        grid.addRow(grid.getRowCount(), Widgets.styled(new Label(keys), Styles.TEXT_BOLD), new Label(effect));
    }
}
