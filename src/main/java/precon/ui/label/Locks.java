package precon.ui.label;

import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import precon.scene.Scene;
import precon.scene.SceneObject;
import precon.ui.state.Session;

/** Which objects keep their points. A table starts locked, so that a loose lasso takes only what stands on it. */
final class Locks {
    private record Key(String skill, String scene, String object) {}

    private final Session session;
    private final ObjectProperty<Map<Key, Boolean>> chosen = new SimpleObjectProperty<>(Map.of());

    Locks(Session session) {
        this.session = session;
        session.document().subscribe(opened -> chosen.set(Map.of()));
    }

    ObservableValue<?> changes() {
        return chosen;
    }

    Set<String> in(Scene scene) {
        return scene.objects().stream()
                .filter(object -> chosen.get().getOrDefault(key(scene, object.name()), object.isTable()))
                .map(SceneObject::name)
                .collect(Collectors.toSet());
    }

    /** Unlocks these objects of the open scene if all are locked, and otherwise locks them. */
    void toggle(Set<String> objects) {
        session.scene().getValue().ifPresent(scene -> {
            boolean lock = !in(scene).containsAll(objects);
            var changed = new HashMap<>(chosen.get());
            objects.forEach(object -> changed.put(key(scene, object), lock));
            chosen.set(changed);
        });
    }

    void keepOnly(Scene scene, Predicate<String> objects) {
        var kept = new HashMap<>(chosen.get());
        kept.keySet().removeIf(old -> old.equals(key(scene, old.object)) && !objects.test(old.object));
        chosen.set(kept);
    }

    private Key key(Scene scene, String object) {
        return new Key(session.skill().getValue().name(), scene.name(), object);
    }
}
