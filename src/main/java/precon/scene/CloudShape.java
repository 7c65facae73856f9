package precon.scene;

import java.util.Optional;
import precon.cloud.CloudRef;
import precon.cloud.Surface;

/** An object model: all the points of a file. */
public record CloudShape(CloudRef cloud) implements Shape {
    @Override
    public String key() {
        return cloud.id();
    }

    @Override
    public Surface surface() {
        return cloud.surface();
    }

    @Override
    public Optional<CloudRef> file() {
        return Optional.of(cloud);
    }
}
