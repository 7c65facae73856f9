package precon.segment.parts;

import java.util.List;
import java.util.stream.Stream;
import precon.cloud.PointSet;
import precon.cloud.Surface;
import precon.scene.SceneObject;
import precon.segment.Contacts;

/**
 * The usual part finder. A broad contact gives the face that it lies on. A contact at an edge or a tip gives the piece
 * that ends there, such as a blade, or else the edge itself, such as a rim.
 */
record ShapeFinder(Contacts contacts) implements PartFinder {

    @Override
    public PointSet fromContact(SceneObject object, SceneObject partner) {
        return Touch.of(contacts, object, partner)
                .map(touch -> {
                    Skin skin = Skin.of(object.shape().surface());
                    return skin.pointsOf(touch.seen() ? grown(skin, touch) : touch.nodes());
                })
                .orElse(PointSet.EMPTY);
    }

    private PointSet grown(Skin skin, Touch touch) {
        var face = new Face(skin);
        List<PointSet> sides = touch.sides(skin);
        boolean held = sides.size() == 2
                && skin.meanPosition(sides.get(0))
                                .minus(skin.meanPosition(sides.get(1)))
                                .dot(skin.meanNormal(sides.get(0)))
                        > 0;
        List<PointSet> planes = sides.stream().map(face::plane).toList();
        PointSet flat = planes.stream().anyMatch(PointSet::isEmpty) ? PointSet.EMPTY : union(planes.stream());
        PointSet facing = union(sides.stream().map(side -> face.facingAlike(side, 0.7)));
        boolean narrow = flat.isEmpty()
                ? !held && face.width(facing) < 0.75 * contacts.reach()
                : face.width(flat) < 1.25 * contacts.reach();
        if (narrow) {
            PointSet middles =
                    PointSet.of(sides.stream().mapToInt(skin::middleOf).toArray());
            PointSet piece = Enclosure.around(skin, middles, PointSet.all(skin.size()), PointSet.EMPTY, true);
            if (!piece.isEmpty() && (!held || piece.size() < 0.65 * skin.size())) {
                return piece;
            }
            return held ? flat : near(skin, facing.union(touch.nodes()), 0.6 * contacts.reach());
        }
        if (!flat.isEmpty()) {
            return flat;
        }
        float[] distances = skin.distances(touch.nodes());
        PointSet patch = facing.intersection(skin.where(node -> distances[node] < 2 * contacts.reach()));
        PointSet side = face.side(patch, touch.nodes(), held);
        return touch.nodes()
                .union(side.isEmpty() ? union(sides.stream().map(one -> face.facingAlike(one, 0.45))) : side);
    }

    @Override
    public PointSet fromDabs(Surface surface, PointSet part, PointSet inside, PointSet outside) {
        Skin skin = Skin.of(surface);
        PointSet in = skin.nodesOf(inside).without(skin.nodesOf(outside));
        PointSet out = skin.nodesOf(outside).without(skin.nodesOf(inside));
        PointSet found;
        if (part.isEmpty() && !in.isEmpty() && !out.isEmpty()) {
            found = skin.pointsOf(DabCut.between(skin, in, out));
        } else {
            PointSet present = skin.nodesMostlyIn(part);
            PointSet added = filled(skin, in, PointSet.all(skin.size()).without(present), out);
            found = part.union(skin.pointsOf(added)).without(skin.pointsOf(filled(skin, out, present, in)));
        }
        return found.union(inside).without(outside);
    }

    /** What dabs change of a region: each spreads to the nearest fence or the ends of its face, or else just paints. */
    private static PointSet filled(Skin skin, PointSet dabs, PointSet region, PointSet opposed) {
        PointSet filled = PointSet.EMPTY;
        for (PointSet left = dabs.intersection(region); !left.isEmpty(); ) {
            PointSet dab = skin.flood(PointSet.of(left.get(0)), left::contains);
            PointSet fill = Enclosure.around(skin, dab, region, opposed, true);
            if (fill.isEmpty()) {
                fill = new Face(skin).plane(dab).intersection(region);
            }
            boolean fits = fill.intersection(opposed).isEmpty() && fill.size() < 0.8 * region.size();
            filled = filled.union(dab).union(fits ? fill : PointSet.EMPTY);
            left = left.without(filled);
        }
        return filled;
    }

    private static PointSet near(Skin skin, PointSet nodes, double distance) {
        float[] distances = skin.distances(nodes);
        return skin.where(node -> distances[node] <= distance);
    }

    private static PointSet union(Stream<PointSet> sets) {
        return sets.reduce(PointSet.EMPTY, PointSet::union);
    }
}
