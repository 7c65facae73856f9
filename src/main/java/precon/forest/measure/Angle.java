package precon.forest.measure;

import java.util.List;
import org.jspecify.annotations.Nullable;
import precon.element.Element;
import precon.element.ElementSet;
import precon.element.SceneElements;
import precon.geometry.Axis;
import precon.geometry.Vec3;

/** The angle between an element's direction and another: up to a right angle if either has no sign. */
public record Angle(Direction direction, Direction from) implements Measure {
    @Override
    public List<ElementSet> sets() {
        return Direction.setsAfter(direction.sets(), from);
    }

    @Override
    public @Nullable Vec3 read(SceneElements scene) {
        Vec3 first = direction.read(scene);
        Vec3 second = from.read(scene);
        if (first == null || second == null) {
            return null;
        }
        double cosine = first.dot(second);
        return Vec3.all(Math.acos(Math.max(-1, Math.min(1, isSigned() ? cosine : Math.abs(cosine)))));
    }

    /** The greatest value that it can have. */
    public double limit() {
        return isSigned() ? Math.PI : Math.PI / 2;
    }

    @Override
    public String words(List<Range> ranges) {
        Range range = ranges.get(0);
        Range said = range.most() < limit() ? range : new Range(Axis.X, range.least(), Double.POSITIVE_INFINITY);
        return direction.words() + " is " + said.words(this::amount) + " from " + from.words();
    }

    @Override
    public Region region(List<Range> ranges, SceneElements scene) {
        Vec3 actual = direction.read(scene);
        Vec3 axis = from.read(scene);
        Element owner = Members.first(scene, sets().get(0));
        if (actual == null || axis == null || owner == null) {
            return Region.missing(scene, sets());
        }
        Range range = ranges.get(0);
        var cone = new Region.Cone(
                owner.position(),
                isSigned() || axis.dot(actual) >= 0 ? axis : axis.times(-1),
                Math.max(0, range.least()),
                Math.min(limit(), range.most()),
                owner.form().radius(),
                actual);
        return new Region(null, cone, List.of(owner.position()), null, Region.objectsOf(scene, sets()));
    }

    @Override
    public String fault(Axis dimension, boolean above, double value) {
        return (direction.joinsObjects() ? "" : sets().get(0).owners().words() + " is wrongly turned: ")
                + direction.words()
                + (above ? " is too far from " : " is too close to ")
                + from.words();
    }

    @Override
    public int intricacy() {
        return (from.equals(Direction.UP) ? 0 : from.kind() == Direction.Kind.LINE ? 2 : 1)
                + (direction.kind() == Direction.Kind.MIDDLE_AXIS || from.kind() == Direction.Kind.MIDDLE_AXIS ? 2 : 0);
    }

    @Override
    public String amount(double radians) {
        return Math.round(Math.toDegrees(radians)) + "°";
    }

    private boolean isSigned() {
        return direction.signed() && from.signed();
    }
}
