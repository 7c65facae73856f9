package precon.ui.lesson;

import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import javafx.scene.Node;

/**
 * What a lesson waits for: one condition for each step but the last.
 *
 * @param aid controls or figures under the lesson's text
 * @param board a panel in place of the workspace
 */
record Script(List<BooleanSupplier> goals, Optional<Node> aid, Optional<Node> board) {
    static Script of(BooleanSupplier... goals) {
        return new Script(List.of(goals), Optional.empty(), Optional.empty());
    }

    Script withAid(Node node) {
        return new Script(goals, Optional.of(node), board);
    }

    Script withBoard(Node node) {
        return new Script(goals, aid, Optional.of(node));
    }
}
