package precon.model;

import java.util.Map;
import precon.scene.Scene;

/** Learned preconditions. A model needs nothing else, Jackson can write and read it, and any thread may use it. */
public interface Model {
    Provenance provenance();

    Prediction predict(Scene scene);

    /** What {@code train --json} says of it beside its provenance, in a fixed order. */
    default Map<String, Object> facts() {
        return Map.of();
    }

    /** The same for a person. */
    default String summary() {
        return "";
    }
}
