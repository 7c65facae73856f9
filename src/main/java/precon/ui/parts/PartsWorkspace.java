package precon.ui.parts;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import precon.ui.desk.Desk;
import precon.ui.desk.Workspace;
import precon.ui.state.Values;
import precon.ui.view.MouseTool;
import precon.ui.widget.Widgets;

/** Shows the parts of the open scene's objects, and lets the user make, correct and name them. */
public final class PartsWorkspace implements Workspace {
    private static final double BRUSH_STEP = 1.3;

    private final PartEditing editing;
    private final PartsPanel panel;

    public PartsWorkspace(Desk desk) {
        editing = new PartEditing(desk);
        panel = new PartsPanel(editing, desk.session());
        MouseTool brush = new DabTool(editing, desk.sceneView().view());
        desk.paint(Values.derived(editing::paint, editing.parts, editing.chosen, editing.contactsShown));
        desk.tool(Values.derived(() -> editing.chosen.get().isPresent() ? brush : MouseTool.NONE, editing.chosen));
    }

    @Override
    public Optional<Node> side() {
        return Optional.of(panel.root());
    }

    @Override
    public List<MenuItem> menuItems() {
        List<MenuItem> ofChosen = List.of(
                Widgets.item("Dab inside", "I", () -> editing.outside.set(false)),
                Widgets.item("Dab outside", "O", () -> editing.outside.set(true)),
                Widgets.item("Larger brush", "Close Bracket", () -> editing.growBrush(BRUSH_STEP)),
                Widgets.item("Smaller brush", "Open Bracket", () -> editing.growBrush(1 / BRUSH_STEP)),
                Widgets.item("Hide the other objects", "H", editing.alone),
                Widgets.item("Clear this scene's dabs", "", editing::clearDabs),
                Widgets.item("Rename part...", "R", panel::rename),
                Widgets.item("Remove part", "Delete", editing::remove),
                Widgets.item("Done", "Esc", () -> editing.choose(Optional.empty())));
        ofChosen.forEach(item -> item.disableProperty().bind(editing.chosen.map(Optional::isEmpty)));
        Stream<MenuItem> always = Stream.of(
                Widgets.item("New part...", "A", panel::add),
                Widgets.item("Next part", "P", editing::chooseNext),
                Widgets.item("Show contacts", "", editing.contactsShown),
                new SeparatorMenuItem());
        return Stream.concat(always, ofChosen.stream()).toList();
    }
}
