package precon.model;

import java.util.List;
import java.util.Map;
import precon.scene.Scene;

/** Learned preconditions. A model needs nothing else, Jackson can write and read it, and any thread may use it. */
public interface Model {
    Provenance provenance();

    Prediction predict(Scene scene);

    /** The roles that it looks for in a scene; empty if it does not say. */
    default List<String> roles() {
        return List.of();
    }

    /** What {@code train --json} says of it beside its provenance, in a fixed order. */
    default Map<String, Object> facts() {
        return Map.of();
    }

    /** The same for a person. */
    default String summary() {
        return "";
    }
}
