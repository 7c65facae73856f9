package precon.explain;

import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;
import precon.element.Element;
import precon.element.ElementSet;
import precon.element.SceneElements;
import precon.forest.Forest;
import precon.forest.Reading;
import precon.geometry.Axis;
import precon.geometry.Box;
import precon.geometry.Vec3;
import precon.scene.Scene;
import precon.scene.SceneObject;
import precon.scene.SolidShape;
import precon.work.BadInputException;
import precon.work.Words;

/** Some objects of a scene, moved together without turning. Any thread may ask about any shift. */
public final class Move {
    private final Forest forest;
    private final SceneElements start;
    private final List<String> names;
    private final List<Element> moved;
    private final List<Element> fixed;
    private final List<Box> supports;

    public Move(Forest forest, Scene scene, Collection<String> objectNames) {
        this.forest = forest;
        names = List.copyOf(objectNames);
        if (names.isEmpty()) {
            throw new BadInputException("Choose at least one object to move.");
        }
        for (String name : names) {
            SceneObject object = scene.object(name)
                    .orElseThrow(() -> new BadInputException("The scene \"" + scene.name() + "\" has no object \""
                            + name + "\". It has "
                            + Words.list(scene.objects().stream()
                                    .map(SceneObject::name)
                                    .toList()) + "."));
            if (object.isTable()) {
                throw new BadInputException("\"" + name + "\" is the table, which stays where it is.");
            }
        }
        start = forest.read(scene).elements();
        moved = start.objects().stream().filter(this::moves).toList();
        fixed = start.objects().stream().filter(each -> !moves(each)).toList();
        supports = start.tables().stream().map(Move::support).toList();
    }

    public Forest forest() {
        return forest;
    }

    /** The scene after the shift, with its contacts found anew. */
    public Reading at(Vec3 shift) {
        return forest.vocabulary().read(start.shifting(names, shift));
    }

    public double scoreAt(Vec3 shift) {
        return forest.predict(at(shift)).score();
    }

    /** Whether the shift leaves every moved object outside the others, and not under the table's top. */
    public boolean isFree(Vec3 shift) {
        for (Element each : moved) {
            Element there = each.shiftedBy(shift);
            Box bounds = there.bounds();
            for (Box table : supports) {
                if (table.gapTo(bounds) == 0
                        && table.max().z() - bounds.min().z() > there.form().roughness()) {
                    return false;
                }
            }
            if (fixed.stream().anyMatch(there::overlaps)) {
                return false;
            }
        }
        return true;
    }

    /** Whether a moved object would be in contact with one that stays and has a role. */
    public boolean touchesAt(Vec3 shift) {
        SceneElements there = start.shifting(names, shift);
        return there.objects().stream()
                .filter(this::moves)
                .anyMatch(each -> fixed.stream()
                        .anyMatch(other -> !other.object().roles().isEmpty() && there.touch(each, other)));
    }

    /** The shift that takes the moved objects above everything else. */
    Vec3 liftClear() {
        double top = Stream.concat(fixed.stream().map(Element::bounds), supports.stream())
                .mapToDouble(box -> box.max().z())
                .max()
                .orElse(Double.NEGATIVE_INFINITY);
        return Vec3.UP.times(Math.max(0, top - bounds().min().z()));
    }

    /** The box around the moved objects, before any shift. */
    public Box bounds() {
        return moved.stream().map(Element::bounds).reduce(Box::union).orElseThrow();
    }

    /** The shifts that bring the moved objects near the other objects that have roles, or leave them near their place. */
    public Box nearbyShifts() {
        Box own = bounds();
        boolean hasRole = moved.stream().anyMatch(each -> !each.object().roles().isEmpty());
        Box target = fixed.stream()
                .filter(each -> hasRole && !each.object().roles().isEmpty())
                .map(Element::bounds)
                .reduce(Box::union)
                .orElse(own.grownBy(own.size().length()));
        Box shifts = new Box(target.min().minus(own.max()), target.max().minus(own.min()))
                .grownBy(Math.min(own.size().length(), target.size().length()) / 3);
        double lowest = supports.stream()
                .mapToDouble(table -> table.max().z() - own.min().z())
                .min()
                .orElse(Double.NEGATIVE_INFINITY);
        return new Box(
                shifts.min()
                        .with(
                                Axis.Z,
                                Math.min(shifts.max().z(), Math.max(shifts.min().z(), lowest))),
                shifts.max());
    }

    /** Whether the move changes how these elements stand to each other, or for one element to the world. */
    boolean changes(List<ElementSet> sets) {
        List<Element> owners = sets.stream()
                .flatMap(set -> start.members(set.owners()).stream())
                .toList();
        return owners.stream().anyMatch(this::moves)
                && (sets.size() == 1 || !owners.stream().allMatch(this::moves));
    }

    boolean moves(ElementSet set) {
        return start.members(set.owners()).stream().anyMatch(this::moves);
    }

    private boolean moves(Element element) {
        return names.contains(element.object().name());
    }

    /** All that is under a table's top. The top of a scanned sheet is its mean height, since its highest point is noise. */
    private static Box support(SceneObject table) {
        Box bounds = table.bounds();
        boolean sheet = !(table.shape() instanceof SolidShape)
                && bounds.size().z() < bounds.size().length() / 20;
        return new Box(
                bounds.min().with(Axis.Z, -Double.MAX_VALUE),
                sheet ? bounds.max().with(Axis.Z, table.centre().z()) : bounds.max());
    }
}
