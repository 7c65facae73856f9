package precon.segment.objects;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** Joins bodies too small to be objects, such as handles, caps and slivers at edges, to the body that they touch most. */
final class Scraps {
    private static final double LARGEST_AREA = 10e-4;
    private static final double GAP = 0.02;

    private final Skin skin;

    Scraps(Skin skin) {
        this.skin = skin;
    }

    void join(Bodies bodies) {
        for (double reach : new double[] {2 * skin.spacing(), GAP}) {
            List<Body> all = bodies.list();
            var large = new BitSet();
            all.stream()
                    .filter(body -> body.area() >= LARGEST_AREA)
                    .forEach(body -> body.points().forEach(large::set));
            var joins = new ArrayList<int[]>();
            for (Body body : all) {
                if (body.area() < LARGEST_AREA && body.top() > 0.01) {
                    List<Bodies.Contact> contacts = bodies.around(body, reach);
                    contacts.stream()
                            .filter(contact -> large.get(contact.point()))
                            .findFirst()
                            .or(() -> contacts.stream().findFirst())
                            .ifPresent(contact -> joins.add(new int[] {body.first(), contact.point()}));
                }
            }
            joins.forEach(pair -> bodies.joinAt(pair[0], pair[1]));
        }
    }
}
