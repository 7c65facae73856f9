package precon.element;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import precon.geometry.Box;
import precon.geometry.Pose;
import precon.geometry.Rotation;
import precon.geometry.Vec3;
import precon.work.Recomputable;

/** A form as it is turned in a scene, about its centre. Moving an object without turning it keeps its outline. */
final class Outline {
    private final Supplier<Form> source;
    private final Rotation turn;
    private final Map<Rotation, Box> headed = new ConcurrentHashMap<>(0);
    private volatile @Nullable Form form;
    private volatile @Nullable Box bounds;
    private volatile @Nullable Footprint footprint;
    private final Recomputable<List<Vec3>> sketch = new Recomputable<>(this::turnSketch);

    Outline(Supplier<Form> source, Rotation turn) {
        this.source = source;
        this.turn = turn;
    }

    Form form() {
        Form known = form;
        if (known == null) {
            known = source.get();
            form = known;
        }
        return known;
    }

    Box bounds() {
        Box known = bounds;
        if (known == null) {
            known = form().bounds(aboutCentre());
            bounds = known;
        }
        return known;
    }

    Box boundsAlong(Rotation heading) {
        return heading.equals(Rotation.NONE)
                ? bounds()
                : headed.computeIfAbsent(
                        heading,
                        key -> Footprint.turnedBounds(sketch(), key.vector().z()));
    }

    Footprint footprint() {
        Footprint known = footprint;
        if (known == null) {
            known = Footprint.under(turnSketch());
            footprint = known;
        }
        return known;
    }

    List<Vec3> sketch() {
        return sketch.get();
    }

    private List<Vec3> turnSketch() {
        List<Vec3> own = form().sketch();
        Pose pose = aboutCentre();
        var turned = new Vec3[own.size()];
        Arrays.setAll(turned, point -> pose.apply(own.get(point)));
        return List.of(turned);
    }

    private Pose aboutCentre() {
        return new Pose(turn.apply(form().centre()).times(-1), turn);
    }
}
