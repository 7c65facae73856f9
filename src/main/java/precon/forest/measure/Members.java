package precon.forest.measure;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import precon.element.Element;
import precon.element.ElementSet;
import precon.element.SceneElements;
import precon.geometry.Vec3;

/** Picks the one element that a measure reads from a label set. */
public final class Members {
    private Members() {}

    public static @Nullable Element first(SceneElements scene, ElementSet set) {
        List<Element> members = scene.members(set);
        return members.isEmpty() ? null : members.get(0);
    }

    /** Of a group, the member nearest to the reference, leaving out the reference itself where label sets overlap. */
    static @Nullable Element nearest(SceneElements scene, ElementSet set, Element reference) {
        List<Element> members = scene.members(set);
        if (members.size() == 1 && !set.role().isEmpty()) {
            return members.get(0);
        }
        Vec3 place = reference.position();
        Element nearest = null;
        for (Element member : members) {
            if (!member.equals(reference)
                    && (nearest == null
                            || member.position().distanceTo(place)
                                    < nearest.position().distanceTo(place))) {
                nearest = member;
            }
        }
        return nearest;
    }

    record Pair(Element element, Element reference) {}

    static @Nullable Pair pair(SceneElements scene, ElementSet element, ElementSet reference) {
        Element base = first(scene, reference);
        Element member = base == null ? null : nearest(scene, element, base);
        return base == null || member == null ? null : new Pair(member, base);
    }

    /** A region that hangs from the reference, and looks at the element's centre. */
    static Region regionAt(
            SceneElements scene, ElementSet element, ElementSet reference, Function<Element, Region.Volume> volume) {
        List<ElementSet> sets = List.of(element, reference);
        Element base = first(scene, reference);
        if (base == null) {
            return Region.missing(scene, sets);
        }
        List<Vec3> places = Stream.ofNullable(nearest(scene, element, base))
                .map(Element::position)
                .toList();
        return new Region(volume.apply(base), null, places, base.position(), Region.objectsOf(scene, sets));
    }
}
