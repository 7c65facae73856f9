package precon.segment.parts;

import java.util.List;
import java.util.stream.Stream;
import precon.cloud.PointSet;

/**
 * Grows a part from a touch. A broad contact gives the face that it lies on. A contact at an edge or a tip gives the
 * piece that ends there, such as a blade, or else the edge itself, such as a rim.
 */
final class ContactGrowth {
    /** A flat, or a curved, surface narrower than so many reaches is an edge or a tip. */
    private static final double NARROW_PLANE = 1.25;

    private static final double NARROW_CURVE = 0.75;

    /** In reaches: how far an edge's part extends, and the patch that a side is first fitted to. */
    private static final double EDGE_BAND = 0.6;

    private static final double PATCH = 2;

    /** The cosine to the contact's normal that bounds the side of a blob that it is on. */
    private static final double SAME_SIDE = 0.45;

    /** A piece that is held, and is more of the object than this, is its body and no handle. */
    private static final double LARGEST_HANDLE = 0.65;

    private final Skin skin;
    private final Face face;
    private final Touch touch;
    private final double reach;
    private final List<PointSet> sides;

    ContactGrowth(Skin skin, Touch touch, double reach) {
        this.skin = skin;
        this.touch = touch;
        this.reach = reach;
        face = new Face(skin);
        sides = touch.sides(skin);
    }

    PointSet part() {
        PointSet part = switch (touch.sight()) {
            case SEEN -> fromSeenSurface();
            case HIDDEN -> piece(skin.middlesOf(touch.nodes()));
            case UNDERSIDE -> touch.nodes();
        };
        return part.isEmpty() ? touch.nodes() : part;
    }

    private PointSet fromSeenSurface() {
        List<PointSet> planes = sides.stream().map(face::plane).toList();
        PointSet flat = planes.contains(PointSet.EMPTY) ? PointSet.EMPTY : union(planes.stream());
        PointSet around = facing(Face.AROUND);
        boolean held = span() > 0;
        boolean narrow = flat.isEmpty()
                ? !held && face.width(around) < NARROW_CURVE * reach
                : face.width(flat) < NARROW_PLANE * reach || (held && span() < NARROW_PLANE * reach);
        if (narrow || span() < 0) {
            PointSet piece =
                    piece(PointSet.of(sides.stream().mapToInt(skin::middleOf).toArray()));
            if (!piece.isEmpty() && (!held || piece.size() < LARGEST_HANDLE * skin.size())) {
                return piece;
            }
            return held || !narrow ? flat : skin.near(around.union(touch.nodes()), EDGE_BAND * reach);
        }
        if (!flat.isEmpty()) {
            return flat;
        }
        PointSet side = face.side(around.intersection(skin.near(touch.nodes(), PATCH * reach)), touch.nodes(), held);
        return touch.nodes().union(side.isEmpty() ? facing(SAME_SIDE) : side);
    }

    /** The distance between two touched sides: positive on what is held, negative on the fingers, else zero. */
    private double span() {
        return sides.size() < 2
                ? 0
                : skin.meanPosition(sides.get(0))
                        .minus(skin.meanPosition(sides.get(1)))
                        .dot(skin.meanNormal(sides.get(0)));
    }

    private PointSet facing(double cosine) {
        return union(sides.stream().map(side -> face.facingAlike(side, cosine)));
    }

    private PointSet piece(PointSet seeds) {
        return new Enclosure(skin, PointSet.all(skin.size())).around(seeds, PointSet.EMPTY);
    }

    private static PointSet union(Stream<PointSet> sets) {
        return sets.reduce(PointSet.EMPTY, PointSet::union);
    }
}
