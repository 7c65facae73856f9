package precon.ui.correspond;

import javafx.scene.Node;
import org.testfx.util.NodeQueryUtils;
import precon.label.Correspondences;
import precon.ui.WindowTest;

/** Finds the correspondence grid's cells, and the objects that a cell offers. */
public abstract class GridRobot extends WindowTest {
    protected Node cell(String scene, String role) {
        settle();
        return ask(() -> lookup(".tile")
                .match((Node tile) -> tile.getUserData() instanceof Correspondences.Entry entry
                        && entry.scene().equals(scene)
                        && entry.role().equals(role))
                .match(NodeQueryUtils.isVisible())
                .query());
    }

    protected Correspondences.Entry entry(String scene, String role) {
        return (Correspondences.Entry) cell(scene, role).getUserData();
    }

    protected Node offer(String object) {
        settle();
        return ask(() -> lookup(".tile")
                .match((Node tile) -> object.equals(tile.getUserData()))
                .query());
    }
}
