package precon.ui.learn;

import java.util.List;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.MenuItem;
import precon.ui.description.DescriptionPanel;
import precon.ui.desk.Desk;
import precon.ui.desk.Workspace;

/** The forest under the 3D view, and the description beside it. */
public final class LearnWorkspace implements Workspace {
    private final DescriptionPanel description;

    public LearnWorkspace(Desk desk) {
        description = new DescriptionPanel(desk);
    }

    @Override
    public Optional<Node> side() {
        return Optional.of(description.root());
    }

    @Override
    public List<MenuItem> menuItems() {
        return description.menuItems();
    }
}
