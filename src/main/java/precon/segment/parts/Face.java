package precon.segment.parts;

import java.util.function.IntPredicate;
import precon.cloud.Graph;
import precon.cloud.PointSet;
import precon.geometry.Spread;
import precon.geometry.Vec3;

/** Grows the smooth face that some nodes lie on: a plane, or the side of a cylinder or cone. */
final class Face {
    /** The cosine to the seeds' normal within which a patch is wide enough to show how it curves. */
    static final double AROUND = 0.7;

    /** Cosines between a normal and its plane's: on the plane, dead level, and past a crease. */
    private static final double ON_PLANE = 0.85;

    private static final double LEVEL = 0.98;
    private static final double OFF_PLANE = 0.5;

    /** How far a plane may bend away for each metre. A step, as from a handle down to its blade, is steeper. */
    private static final double WARP = 0.04;

    /** A strip of a cylinder is on a plane too, but under this share of it is level. */
    private static final double LEAST_LEVEL_SHARE = 0.6;

    /** A face ends at creases if this share of the nodes within so many spacings beyond it have turned away. */
    private static final double TURNED_SHARE = 0.35;

    private static final double BAND_SPACINGS = 2.5;

    /** A side under this share of the object, such as a bottle's neck, is a part however it ends. */
    private static final double MINOR_SHARE = 0.3;

    private static final int REFITS = 2;

    private final Skin skin;

    /** A surface whose normals all lean by the same amount along an axis, about a radius away from it. */
    private record Barrel(Vec3 axis, double lean, Vec3 centre, double radius) {
        private static final double LEAN_TOLERANCE = 0.25;
        private static final double LEAST_RADIUS_SHARE = 0.6;

        boolean holds(Vec3 position, Vec3 normal) {
            return Math.abs(normal.dot(axis) - lean) < LEAN_TOLERANCE
                    && across(position.minus(centre), axis).dot(normal) / radius > LEAST_RADIUS_SHARE;
        }
    }

    Face(Skin skin) {
        this.skin = skin;
    }

    /** The connected nodes whose normals are within an angle, given by its cosine, of the seeds' mean normal. */
    PointSet facingAlike(PointSet seeds, double cosine) {
        Vec3 direction = skin.meanNormal(seeds);
        return skin.flood(seeds, node -> skin.normal(node).dot(direction) > cosine);
    }

    /** The plane, or else the side, that the seeds lie on; empty if there is neither. */
    PointSet under(PointSet seeds) {
        PointSet plane = plane(seeds);
        return plane.isEmpty() ? side(facingAlike(seeds, AROUND), seeds, false) : plane;
    }

    /** Empty unless the seeds lie on a plane that ends at creases. */
    PointSet plane(PointSet seeds) {
        PointSet start = facingAlike(seeds, ON_PLANE);
        Vec3 direction = skin.meanNormal(start);
        Vec3 centre = skin.meanPosition(seeds);
        PointSet face = skin.flood(seeds.union(skin.near(seeds, skin.spacing()).intersection(start)), node -> {
            Vec3 away = skin.position(node).minus(centre);
            return skin.normal(node).dot(direction) > ON_PLANE
                    && Math.abs(away.dot(direction)) < 0.75 * skin.spacing() + WARP * away.length();
        });
        long level = face.stream()
                .filter(node -> skin.normal(node).dot(direction) > LEVEL)
                .count();
        return level > LEAST_LEVEL_SHARE * face.size()
                        && endsAtCreases(face, node -> skin.normal(node).dot(direction) < OFF_PLANE)
                ? face
                : PointSet.EMPTY;
    }

    /** The side that a patch about the seeds lies on. Unless {@code anyEnds}, empty for a blob such as a cucumber. */
    PointSet side(PointSet patch, PointSet seeds, boolean anyEnds) {
        // A narrow patch cannot show a taper, so the first fit is a cylinder.
        Vec3 axis = skin.normalAxes(patch).normal();
        PointSet face = onBarrel(patch, barrel(patch, seeds, axis));
        for (int refit = 0; refit < REFITS && !face.isEmpty(); refit++) {
            axis = normalsOf(face).axes().normal();
            face = onBarrel(patch, barrel(face, seeds, axis));
        }
        Vec3 along = axis;
        return anyEnds
                        || face.size() < MINOR_SHARE * skin.size()
                        || endsAtCreases(
                                face, node -> Math.abs(skin.normal(node).dot(along)) > ON_PLANE)
                ? face
                : PointSet.EMPTY;
    }

    /** The width of the widest place of a region. */
    double width(PointSet region) {
        Graph graph = skin.graph();
        float[] depths = skin.distances(PointSet.all(skin.size()).without(region), edge -> {
            // An edge through a thin wall is no way off the face.
            boolean throughWall = skin.normal(graph.from(edge)).dot(skin.normal(graph.to(edge))) < -0.7;
            return throughWall ? Double.POSITIVE_INFINITY : skin.length(edge);
        });
        return 2 * region.stream().mapToDouble(node -> depths[node]).max().orElse(0) - skin.spacing();
    }

    private PointSet onBarrel(PointSet starts, Barrel barrel) {
        return skin.flood(starts, node -> barrel.holds(skin.position(node), skin.normal(node)));
    }

    /** The curvature comes from how far positions move as normals turn, by least squares. */
    private Barrel barrel(PointSet patch, PointSet seeds, Vec3 axis) {
        Vec3 meanNormal = normalsOf(patch).mean();
        Vec3 middle = skin.meanPosition(patch);
        double moved = 0;
        double turned = 1e-9;
        for (int node : patch.toArray()) {
            Vec3 turn = across(skin.normal(node).minus(meanNormal), axis);
            moved += turn.dot(skin.position(node).minus(middle));
            turned += turn.dot(turn);
        }
        Vec3 centre = middle.minus(meanNormal.times(moved / turned));
        double radius = seeds.stream()
                .mapToDouble(
                        node -> across(skin.position(node).minus(centre), axis).dot(skin.normal(node)))
                .average()
                .orElse(0);
        return new Barrel(axis, meanNormal.dot(axis), centre, radius);
    }

    private Spread normalsOf(PointSet nodes) {
        var normals = new Spread();
        nodes.stream().forEach(node -> normals.add(skin.normal(node)));
        return normals;
    }

    private static Vec3 across(Vec3 vector, Vec3 axis) {
        return vector.minus(axis.times(vector.dot(axis)));
    }

    private boolean endsAtCreases(PointSet face, IntPredicate turnedAway) {
        PointSet band = skin.near(face, BAND_SPACINGS * skin.spacing()).without(face);
        return band.stream().filter(turnedAway).count() >= TURNED_SHARE * band.size();
    }
}
