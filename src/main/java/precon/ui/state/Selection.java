package precon.ui.state;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;

/** What the user is pointing at, shared by all panels. It is view state, so it stays out of undo. */
public final class Selection {
    /** Scenes that a panel points out in the scene list, such as those that reach a tree node. */
    public record Lit(String title, Set<String> scenes) {}

    private final ObjectProperty<Set<String>> objects = new SimpleObjectProperty<>(Set.of());
    private final ObjectProperty<Set<String>> hidden = new SimpleObjectProperty<>(Set.of());
    private final ObjectProperty<Optional<Lit>> lit = new SimpleObjectProperty<>(Optional.empty());
    private final ObjectProperty<List<String>> scenes = new SimpleObjectProperty<>(List.of());

    /** The names of the selected objects of the open scene. */
    public ObjectProperty<Set<String>> objects() {
        return objects;
    }

    /** The names of the open scene's objects that are not drawn. */
    public ObjectProperty<Set<String>> hidden() {
        return hidden;
    }

    public ObjectProperty<Optional<Lit>> lit() {
        return lit;
    }

    /** The scenes selected in the list: the open one, or several. */
    public ObjectProperty<List<String>> scenes() {
        return scenes;
    }
}
