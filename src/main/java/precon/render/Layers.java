package precon.render;

import java.util.ArrayList;
import java.util.List;

/** The layers of one frame, found by id. */
final class Layers {
    private final List<Layer> layers = new ArrayList<>();
    private int nextId;

    int nextId() {
        return nextId;
    }

    void add(Layer layer) {
        if (layer.idCount() > 0) {
            layers.add(layer);
            nextId += layer.idCount();
        }
    }

    List<Layer> all() {
        return layers;
    }

    Layer owning(int id) {
        int low = 0;
        int high = layers.size() - 1;
        while (low < high) {
            int middle = (low + high + 1) >>> 1;
            if (layers.get(middle).firstId() <= id) {
                low = middle;
            } else {
                high = middle - 1;
            }
        }
        return layers.get(low);
    }
}
