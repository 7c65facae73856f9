package precon.scene;

import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.Stream;
import precon.cloud.CloudRef;
import precon.cloud.Surface;
import precon.geometry.Box;
import precon.geometry.Pose;
import precon.geometry.Vec3;
import precon.work.Memo;

/**
 * A solid that fills a box centred on its pose. A cylinder stands along z. A box with {@code walls} is hollow: only
 * those boxes, in its own frame, are material.
 */
public record SolidShape(Kind kind, Vec3 size, List<Box> walls) implements Shape {
    private static final Memo<SolidShape, Surface> SURFACES = new Memo<>(2048);

    private static final Memo<SolidShape, String> KEYS = new Memo<>(2048);

    /** The forms that a solid can have. */
    public enum Kind {
        BOX,
        CYLINDER,
        SPHERE
    }

    public SolidShape {
        walls = List.copyOf(walls);
    }

    public static SolidShape box(Vec3 size) {
        return new SolidShape(Kind.BOX, size, List.of());
    }

    public Box outerBox() {
        return Box.around(Vec3.ZERO, size);
    }

    /** The walls, or the outer box where there are none. */
    public List<Box> material() {
        return walls.isEmpty() ? List.of(outerBox()) : walls;
    }

    @Override
    public String key() {
        return KEYS.get(this, this::spellKey);
    }

    private String spellKey() {
        var key = new StringJoiner(" ").add(kind.name());
        material().stream()
                .flatMap(box -> Stream.of(box.min(), box.max()))
                .forEach(corner -> key.add(corner.x() + "," + corner.y() + "," + corner.z()));
        return key.toString();
    }

    @Override
    public Surface surface() {
        return SURFACES.get(this, () -> new Surface(SolidSampler.sample(this)));
    }

    @Override
    public Box bounds(Pose pose) {
        return pose.apply(outerBox());
    }

    @Override
    public Vec3 centroid() {
        return Vec3.ZERO;
    }

    @Override
    public Optional<CloudRef> file() {
        return Optional.empty();
    }
}
