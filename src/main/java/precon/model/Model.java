package precon.model;

import precon.scene.Scene;

/** Learned preconditions. A model needs nothing else, Jackson can write and read it, and any thread may use it. */
public interface Model {
    Provenance provenance();

    Prediction predict(Scene scene);
}
