package precon.forest.measure;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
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
        /** A solid's own axes. */
        OWN_X,
        OWN_Y,
        OWN_Z,
        LONG_AXIS,
        MIDDLE_AXIS,
        SHORT_AXIS,
        NORMAL,
        LINE;

        /** In the element's own frame. */
        public Form.Line in(Form form) {
            return switch (this) {
                case WORLD_X, OWN_X -> new Form.Line(Axis.X.direction(), Double.POSITIVE_INFINITY, true);
                case WORLD_Y, OWN_Y -> new Form.Line(Axis.Y.direction(), Double.POSITIVE_INFINITY, true);
                case WORLD_Z, OWN_Z, LINE -> new Form.Line(Vec3.UP, Double.POSITIVE_INFINITY, true);
                case LONG_AXIS -> form.axis(0);
                case MIDDLE_AXIS -> form.axis(1);
                case SHORT_AXIS -> form.axis(2);
                case NORMAL -> form.face();
            };
        }
    }

    public static Direction line(ElementSet from, ElementSet to) {
        return new Direction(Kind.LINE, from, to, true);
    }

    public List<ElementSet> sets() {
        return of == null ? List.of() : to == null ? List.of(of) : List.of(of, to);
    }

    /** Some label sets, and then any others of a direction. */
    static List<ElementSet> setsAfter(List<ElementSet> first, @Nullable Direction direction) {
        if (direction == null || direction.of == null) {
            return first;
        }
        var sets = new ArrayList<>(first);
        for (ElementSet set : direction.sets()) {
            if (!sets.contains(set)) {
                sets.add(set);
            }
        }
        return sets;
    }

    /** The role of the object that it belongs to; empty for an axis of the world. */
    public String role() {
        return of == null ? "" : of.role();
    }

    /** Whether it is a line from one object to another, and so says where they are, not how one is turned. */
    public boolean joinsObjects() {
        return to != null && !to.role().equals(role());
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
            case OWN_X -> owner + "'s x axis";
            case OWN_Y -> owner + "'s y axis";
            case OWN_Z -> owner + "'s z axis";
            case LONG_AXIS -> owner + "'s long axis";
            case MIDDLE_AXIS -> owner + "'s middle axis";
            case SHORT_AXIS -> owner + "'s short axis";
            case NORMAL -> "the normal of " + owner;
            case LINE ->
                (joinsObjects() ? "the line from " + owner + " to " : "the direction of ")
                        + Objects.requireNonNull(to).words();
        };
    }
}
