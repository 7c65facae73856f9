package precon.segment.parts;

import java.util.List;
import precon.cloud.PointSet;
import precon.cloud.Surface;
import precon.geometry.Vec3;
import precon.scene.SceneObject;
import precon.segment.Contacts;
import precon.work.Parallel;

/** The usual part finder, which follows a shape's faces, creases and colours. */
record ShapeFinder(Contacts contacts) implements PartFinder {
    /** Dabs in more places than this are a painting, and the further ones do not spread. */
    private static final int MOST_FILLS = 12;

    @Override
    public PointSet fromContact(SceneObject object, SceneObject partner) {
        return Touch.of(contacts, object, partner)
                .map(touch -> {
                    Skin skin = Skin.of(object.shape().surface());
                    return skin.pointsOf(new ContactGrowth(skin, touch, contacts.reach()).part());
                })
                .orElse(PointSet.EMPTY);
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
        PointSet painted = dabs.intersection(region);
        if (painted.isEmpty()) {
            return painted;
        }
        var enclosure = new Enclosure(skin, region);
        List<PointSet> places =
                skin.patchesOf(painted).stream().limit(MOST_FILLS).toList();
        return Parallel.map(places, dab -> {
                    PointSet piece = enclosure.around(dab, opposed);
                    return piece.isEmpty() ? face(skin, dab, region) : piece;
                })
                .stream()
                .filter(fill ->
                        fill.intersection(opposed).isEmpty() && fill.size() < Enclosure.LARGEST_SHARE * region.size())
                .reduce(painted, PointSet::union);
    }

    /** Empty for one side of a thin plate within the region, such as a blade: nobody means just that. */
    private static PointSet face(Skin skin, PointSet dab, PointSet region) {
        PointSet face = new Face(skin).under(dab).intersection(region);
        Vec3 normal = skin.meanNormal(face);
        long behind = skin.near(face, 2 * skin.spacing()).intersection(region).stream()
                .filter(node -> skin.normal(node).dot(normal) < -0.7)
                .count();
        return region.size() < skin.size() && 2 * behind > face.size() ? PointSet.EMPTY : face;
    }
}
