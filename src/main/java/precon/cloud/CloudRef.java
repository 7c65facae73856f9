package precon.cloud;

import org.jspecify.annotations.Nullable;
import precon.work.Recomputable;

/** A cloud known by its content and loaded on demand, so that a project can hold more scans than memory can. */
public final class CloudRef {
    private final String id;
    private final String name;
    private volatile CloudSource source;
    private final Recomputable<Surface> surface = new Recomputable<>(() -> new Surface(source().read()));

    /** The id is the {@code Hash} of the source's bytes; the name is how the user's table or folder spelt the file. */
    public CloudRef(String id, String name, CloudSource source) {
        this.id = id;
        this.name = name;
        this.source = source;
    }

    public String id() {
        return id;
    }

    public String name() {
        return name;
    }

    public CloudSource source() {
        return source;
    }

    public Surface surface() {
        return surface.get();
    }

    /** From now on reads the same bytes from another place, as when a project has taken its own copy. */
    public void movedTo(CloudSource copy) {
        source = copy;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof CloudRef cloud && id.equals(cloud.id) && name.equals(cloud.name);
    }

    @Override
    public int hashCode() {
        return id.hashCode();
    }

    @Override
    public String toString() {
        return name;
    }
}
