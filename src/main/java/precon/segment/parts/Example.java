package precon.segment.parts;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import precon.cloud.PointSet;
import precon.cloud.Surface;
import precon.geometry.Vec3;
import precon.scene.SceneObject;

/**
 * One shape whose parts the user showed, in a demonstration or with dabs.
 *
 * @param shape the shape's key
 * @param up which way was up when it was shown, in the shape's own frame
 */
record Example(String role, String shape, Vec3 up, Sketch sketch, List<Shown> parts) {
    /** A part as points of the shape, and as samples of its sketch. */
    record Shown(String name, String partner, PointSet points, PointSet samples) {}

    static Example of(String role, SceneObject object) {
        Sketch sketch = Sketch.Drawn.of(object.shape().surface()).sketch();
        return new Example(role, object.shape().key(), upOf(object), sketch, List.of());
    }

    static Vec3 upOf(SceneObject object) {
        return object.pose().rotation().inverse().apply(Vec3.UP);
    }

    Stream<PartKind> kinds() {
        return parts.stream().map(part -> new PartKind(role, part.name(), part.partner()));
    }

    Optional<Shown> part(PartKind kind) {
        return parts.stream()
                .filter(part -> role.equals(kind.role()) && part.name().equals(kind.name()))
                .findFirst();
    }

    /** With this part in place of any of its name. */
    Example with(Part part, Surface surface) {
        var shown = new Shown(
                part.name(),
                part.partner(),
                part.points(),
                Sketch.Drawn.of(surface).samplesOf(part.points()));
        Stream<Shown> others = parts.stream().filter(other -> !other.name().equals(part.name()));
        return new Example(
                role, shape, up, sketch, Stream.concat(others, Stream.of(shown)).toList());
    }
}
