package precon.segment.objects;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Objects;
import precon.geometry.Axis;
import precon.geometry.Box;

/**
 * Joins a body that could not stay where it is by itself, such as a cap, a handle or a finger, to the much
 * larger neighbour that holds it.
 */
final class Appendages {
    private static final double GROUND = 0.012;

    private static final double SHARE_OF_HOLDER = 0.22;
    private static final double LARGEST_AREA = 25e-4;
    private static final double GAP = 0.012;

    private final Skin skin;

    Appendages(Skin skin) {
        this.skin = skin;
    }

    void join(Bodies bodies) {
        List<Body> all = bodies.list();
        var byId = new HashMap<Integer, Body>();
        all.forEach(body -> byId.put(bodies.idAt(body.first()), body));
        var holders = new LinkedHashMap<Body, Body>();
        for (Body body : all) {
            if (body.bounds().min().z() > GROUND && body.area() < LARGEST_AREA) {
                bodies.around(body, GAP).stream()
                        .map(contact -> Objects.requireNonNull(byId.get(bodies.idAt(contact.point()))))
                        .filter(other -> body.area() < SHARE_OF_HOLDER * other.area() && !restsOn(body, other))
                        .findFirst()
                        .ifPresent(holder -> holders.put(body, holder));
            }
        }
        holders.forEach((body, holder) -> bodies.joinAt(body.first(), holder.first()));
    }

    /** Whether the other has a level surface around this body's foot. */
    private boolean restsOn(Body body, Body other) {
        Box foot = new Box(
                        body.bounds().min(),
                        body.bounds().max().with(Axis.Z, body.bounds().min().z()))
                .grownBy(0.02);
        long level = other.points()
                .filter(point -> skin.normal(point).z() > 0.95 && foot.contains(skin.at(point)))
                .count();
        return level * skin.spacing() * skin.spacing() > 6e-4;
    }
}
