package precon.forest.measure;

import java.util.List;
import org.jspecify.annotations.Nullable;
import precon.element.ElementSet;
import precon.element.SceneElements;
import precon.geometry.Box;
import precon.geometry.Pose;
import precon.geometry.Vec3;
import precon.scene.SolidShape;

/**
 * What to draw for one test in one scene, in the world. Volume and cone are absent where the scene lacks the reference.
 *
 * @param elements the points that the test looks at; none where the element is missing
 * @param reference the point that the region hangs from; absent for a region fixed in the world
 * @param objects the names of the scene's objects that the test concerns
 */
public record Region(
        @Nullable Volume volume,
        @Nullable Cone cone,
        List<Vec3> elements,
        @Nullable Vec3 reference,
        List<String> objects) {

    /**
     * A box, an upright cylinder or a ball, centred on its pose. A side that the test leaves open is cut off nearby.
     *
     * @param keepOut whether the test passes when this volume is empty, not when it is occupied
     */
    public record Volume(SolidShape.Kind kind, Pose pose, Vec3 size, boolean keepOut) {
        public static Volume box(Pose frame, Box box, boolean keepOut) {
            return new Volume(SolidShape.Kind.BOX, frame.after(Pose.at(box.centre())), box.size(), keepOut);
        }
    }

    /**
     * The directions from {@code leastRadians} to {@code mostRadians} away from an axis.
     *
     * @param actual the element's own direction, which the test compares with the cone
     */
    public record Cone(Vec3 apex, Vec3 axis, double leastRadians, double mostRadians, double length, Vec3 actual) {}

    Region between(Vec3 element, Vec3 base) {
        return new Region(volume, cone, List.of(element), base, objects);
    }

    /** Nothing to draw but those of the objects that are there. */
    public static Region missing(SceneElements scene, List<ElementSet> sets) {
        return new Region(null, null, List.of(), null, objectsOf(scene, sets));
    }

    public static List<String> objectsOf(SceneElements scene, List<ElementSet> sets) {
        return sets.stream()
                .flatMap(set -> scene.members(set.owners()).stream())
                .map(element -> element.object().name())
                .distinct()
                .toList();
    }
}
