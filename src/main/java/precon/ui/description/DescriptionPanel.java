package precon.ui.description;

import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.MenuItem;
import precon.ui.desk.Desk;
import precon.ui.widget.Widgets;

/** The panel right of the view in the Learn workspace. */
public final class DescriptionPanel {
    private final Node root;

    public DescriptionPanel(Desk desk) {
        root = Widgets.panel(
                Widgets.header("Description"),
                Widgets.hint(desk.session().skill().getValue().name()));
    }

    public Node root() {
        return root;
    }

    public List<MenuItem> menuItems() {
        return List.of();
    }
}
