package precon.ui.desk;

import java.util.List;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.MenuItem;

/** One of the window's modes. The scenes and label sets stay at the left; a workspace fills the other places. */
public interface Workspace {
    /** The panel right of the 3D view. */
    default Optional<Node> side() {
        return Optional.empty();
    }

    /** The panel under the 3D view and the side panel. */
    default Optional<Node> bottom() {
        return Optional.empty();
    }

    /** A panel in place of the 3D view and both others. */
    default Optional<Node> cover() {
        return Optional.empty();
    }

    /** Its own menu's items. Their shortcuts work only while it is shown, and never while text is typed. */
    default List<MenuItem> menuItems() {
        return List.of();
    }
}
