package precon.forest.grow;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import precon.element.Element;
import precon.element.ElementKind;
import precon.element.ElementSet;
import precon.element.SceneElements;
import precon.forest.measure.Angle;
import precon.forest.measure.Direction;
import precon.geometry.Vec3;
import precon.scene.SceneObject;
import precon.scene.SolidShape;

/** The directions that a skill's objects and parts have by their shapes, and so share from scene to scene. */
final class Directions {
    private static final double CLEAR = 1.4;
    /** An axis that is only just the longest on the objects seen may not be so on the next. */
    private static final double CLEAR_ACROSS_SHAPES = 2.2;
    /** A part this near its object's centre, as a share of the object's size, points nowhere. */
    private static final double CENTRAL = 0.05;
    /** A direction that is steeper than this sine gives no steady heading. */
    private static final double STEEP = 0.85;
    /** The cosine between directions that count as one. */
    private static final double SAME = 0.9999;

    private final Cast cast;
    private final List<Direction> all = new ArrayList<>();
    private final List<Direction> headings;
    private final Map<Direction, Direction> worldAxes = new HashMap<>();

    Directions(Cast cast, List<SceneElements> scenes) {
        this.cast = cast;
        cast.singles().stream().filter(ElementSet::hasShape).forEach(this::add);
        for (Direction direction : all) {
            Stream.of(Direction.UP, Direction.FORWARD, Direction.LEFT)
                    .filter(axis ->
                            direction.signed() && scenes.stream().allMatch(scene -> agree(direction, axis, scene)))
                    .forEach(axis -> worldAxes.put(direction, axis));
        }
        headings = all.stream().filter(this::isHeading).toList();
    }

    List<Direction> all() {
        return all;
    }

    /** A direction that is a world axis in every scene is named so: "from straight up", not "from the shelf's z axis". */
    Angle between(Direction first, Direction second) {
        if (worldAxes.containsKey(first) == worldAxes.containsKey(second)) {
            return new Angle(first, second);
        }
        return worldAxes.containsKey(first)
                ? new Angle(second, worldAxes.get(first))
                : new Angle(first, worldAxes.getOrDefault(second, second));
    }

    /** Those that tell which way an object of this role faces, seen from above. */
    List<Direction> headingsOf(String role) {
        return headings.stream().filter(heading -> heading.role().equals(role)).toList();
    }

    private void add(ElementSet set) {
        List<Element> members = cast.members(set);
        if (members.isEmpty()) {
            return;
        }
        if (set.kind() == ElementKind.PART) {
            addIfClear(Direction.Kind.NORMAL, set, members, CLEAR);
            if (cast.singles().contains(set.owners()) && Cast.mostly(members, Directions::isOffCentre)) {
                all.add(Direction.line(set.owners(), set));
            }
        } else if (members.stream().allMatch(member -> member.object().shape() instanceof SolidShape)) {
            Stream.of(Direction.Kind.OWN_Z, Direction.Kind.OWN_X, Direction.Kind.OWN_Y)
                    .forEach(kind -> all.add(new Direction(kind, set, null, true)));
        } else {
            boolean oneShape = members.stream()
                            .map(member -> member.object().shape().key())
                            .distinct()
                            .count()
                    == 1;
            Stream.of(Direction.Kind.LONG_AXIS, Direction.Kind.MIDDLE_AXIS, Direction.Kind.SHORT_AXIS)
                    .forEach(kind -> addIfClear(kind, set, members, oneShape ? CLEAR : CLEAR_ACROSS_SHAPES));
        }
    }

    /** Where only most shapes tell an axis's ends apart, both readings are offered, and the scenes decide. */
    private void addIfClear(Direction.Kind kind, ElementSet set, List<Element> members, double clarity) {
        if (Cast.mostly(members, member -> kind.in(member.form()).clarity() > clarity)) {
            long signed = members.stream()
                    .filter(member -> kind.in(member.form()).signed())
                    .count();
            if (signed < members.size()) {
                all.add(new Direction(kind, set, null, false));
            }
            if (2 * signed > members.size()) {
                all.add(new Direction(kind, set, null, true));
            }
        }
    }

    private static boolean isOffCentre(Element part) {
        SceneObject object = part.object();
        return part.position().distanceTo(object.centre()) > CENTRAL * 2 * part.ownerRadius();
    }

    private static boolean agree(Direction first, Direction second, SceneElements scene) {
        Vec3 one = first.read(scene);
        Vec3 other = second.read(scene);
        return one == null || other == null || one.dot(other) > SAME;
    }

    private boolean isHeading(Direction direction) {
        List<Vec3> seen = cast.sample().stream()
                .flatMap(scene -> Stream.ofNullable(direction.read(scene)))
                .toList();
        boolean fixedInWorld = seen.stream().allMatch(each -> each.dot(seen.get(0)) > SAME);
        return direction.signed()
                && direction.kind() != Direction.Kind.OWN_Y
                && !fixedInWorld
                && Cast.mostly(seen, each -> Math.abs(each.z()) < STEEP);
    }
}
