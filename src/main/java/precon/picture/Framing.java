package precon.picture;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import precon.geometry.Axis;
import precon.geometry.Box;
import precon.scene.Scan;
import precon.scene.Scene;
import precon.scene.SceneObject;
import precon.work.Memo;

/** The part of the world that a scene's picture is about. */
final class Framing {
    private static final double MARGIN = 0.03;
    private static final Memo<Scan, Box> SCAN_BOUNDS = new Memo<>(64);

    private Framing() {}

    /** The box around the objects that have a role, with some of their surroundings; else around whatever there is. */
    static Box focus(Scene scene) {
        List<SceneObject> things =
                scene.objects().stream().filter(object -> !object.isTable()).toList();
        List<SceneObject> named =
                things.stream().filter(object -> !object.roles().isEmpty()).toList();
        // In a scan the objects without a role are still to be named, so they stay in view.
        Box box = boundsOf((named.size() < 2 || scene.scan() != null ? things : named).stream())
                .or(() -> Optional.ofNullable(scene.scan())
                        .map(scan -> SCAN_BOUNDS.get(
                                scan, () -> scan.cloud().surface().cloud().bounds(scan.pose()))))
                .or(() -> boundsOf(scene.objects().stream()))
                .orElse(Picture.EMPTY.focus());
        return box.grownBy(Math.max(1e-3, MARGIN * box.size().length()));
    }

    private static Optional<Box> boundsOf(Stream<SceneObject> objects) {
        return objects.map(SceneObject::bounds).reduce(Box::union);
    }

    /** Things near the world's floor are shown over it; those far from it over their own. */
    static Box floorOf(Box focus) {
        double lowest = focus.min().z();
        boolean nearFloor = lowest > -MARGIN * focus.size().length()
                && lowest < 2 * focus.size().length();
        return nearFloor ? new Box(focus.min().with(Axis.Z, 0), focus.max()) : focus;
    }
}
