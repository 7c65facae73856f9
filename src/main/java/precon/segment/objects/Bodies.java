package precon.segment.objects;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A skin's division into bodies, which each rule joins further. */
final class Bodies {
    private final Skin skin;
    private final Patches patches;
    private final Groups groups;
    /** By id. Bodies only grow, so one of the same size is still the same. */
    private final Map<Integer, Body> known = new HashMap<>();

    Bodies(Skin skin, Patches patches, Groups groupsOfPatches) {
        this.skin = skin;
        this.patches = patches;
        groups = groupsOfPatches;
    }

    /** Whatever touches is one body. */
    static Bodies touching(Skin skin, Patches patches) {
        var bodies = new Bodies(skin, patches, new Groups(patches.count()));
        IntStream.range(0, skin.size()).forEach(point -> skin.eachBeside(point, other -> bodies.joinAt(point, other)));
        return bodies;
    }

    /** Equal for the points of one body. */
    int idAt(int point) {
        return groups.of(patches.of(point));
    }

    void joinAt(int point, int other) {
        groups.join(patches.of(point), patches.of(other));
    }

    /** As they are now, the largest first. */
    List<Body> list() {
        var members = new IntStream.Builder[patches.count()];
        Arrays.setAll(members, id -> IntStream.builder());
        for (int point = 0; point < skin.size(); point++) {
            members[idAt(point)].add(point);
        }
        return Stream.of(members)
                .map(points -> points.build().toArray())
                .filter(points -> points.length > 0)
                .map(points -> known.compute(
                        idAt(points[0]),
                        (id, old) -> old != null && old.size() == points.length ? old : new Body(skin, points)))
                .sorted(Comparator.comparingInt(Body::size).reversed())
                .toList();
    }

    /** A point of another body, with how many of this one's points have that body within reach. */
    record Contact(int point, int count) {}

    /** The other bodies within reach, the one with most contact first. */
    List<Contact> around(Body body, double reach) {
        var contacts = new TreeMap<Integer, Contact>();
        int own = idAt(body.first());
        var met = new BitSet();
        body.points().forEach(point -> {
            met.clear();
            met.set(own);
            skin.eachWithin(skin.at(point), reach, other -> {
                int id = idAt(other);
                if (!met.get(id)) {
                    met.set(id);
                    contacts.merge(id, new Contact(other, 1), (old, one) -> new Contact(old.point, old.count + 1));
                }
            });
        });
        return contacts.values().stream()
                .sorted(Comparator.comparingInt(Contact::count).reversed())
                .toList();
    }
}
