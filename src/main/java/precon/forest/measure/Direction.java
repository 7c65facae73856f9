package precon.forest.measure;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import precon.element.Element;
import precon.element.ElementSet;
import precon.element.Form;
import precon.element.SceneElements;
import precon.geometry.Axis;
import precon.geometry.Rotation;
import precon.geometry.Vec3;

/**
 * A direction that a scene's geometry gives, so that the frame of a cloud's file does not matter.
 *
 * @param of the element that it belongs to; absent for an axis of the world
 * @param to the element that a line leads to
 * @param signed false for an axis whose two ends are alike
 */
public record Direction(
        Kind kind, @Nullable ElementSet of, @Nullable ElementSet to, boolean signed) {
    public static final Direction UP = new Direction(Kind.WORLD_Z, null, null, true);
    public static final Direction FORWARD = new Direction(Kind.WORLD_X, null, null, true);
    public static final Direction LEFT = new Direction(Kind.WORLD_Y, null, null, true);

    /** Where a direction comes from. */
    public enum Kind {
        WORLD_X,
        WORLD_Y,
        WORLD_Z,
        MAIN_AXIS,
        SECOND_AXIS,
        THIRD_AXIS,
        FACE,
        LINE;

        /** In the element's own frame. */
        public Form.Line in(Form form) {
            return this == FACE ? form.face() : form.axis(this == MAIN_AXIS ? 0 : this == SECOND_AXIS ? 1 : 2);
        }
    }

    public static Direction line(ElementSet from, ElementSet to) {
        return new Direction(Kind.LINE, from, to, true);
    }

    public List<ElementSet> sets() {
        return Stream.concat(Stream.ofNullable(of), Stream.ofNullable(to)).toList();
    }

    /** A unit vector in the world; null where the scene lacks an element. */
    public @Nullable Vec3 read(SceneElements scene) {
        if (of == null) {
            return (kind == Kind.WORLD_X ? Axis.X : kind == Kind.WORLD_Y ? Axis.Y : Axis.Z).direction();
        }
        Element owner = Members.first(scene, of);
        if (owner == null) {
            return null;
        }
        if (to == null) {
            return owner.object().pose().rotation().apply(kind.in(owner.form()).direction());
        }
        Element end = Members.nearest(scene, to, owner);
        return end == null ? null : end.position().minus(owner.position()).unit();
    }

    /** The turn about z that takes x to this direction, seen from above. */
    public @Nullable Rotation heading(SceneElements scene) {
        Vec3 direction = read(scene);
        return direction == null ? null : Rotation.about(Vec3.UP, Math.atan2(direction.y(), direction.x()));
    }

    public String words() {
        String owner = of == null ? "" : of.words();
        return switch (kind) {
            case WORLD_X -> "straight ahead (+x)";
            case WORLD_Y -> "straight left (+y)";
            case WORLD_Z -> "straight up";
            case MAIN_AXIS -> "the main axis of " + owner;
            case SECOND_AXIS -> "the second axis of " + owner;
            case THIRD_AXIS -> "the third axis of " + owner;
            case FACE -> "the facing of " + owner;
            case LINE ->
                "the line from " + owner + " to " + Objects.requireNonNull(to).words();
        };
    }
}
