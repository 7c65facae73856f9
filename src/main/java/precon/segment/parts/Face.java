package precon.segment.parts;

import java.util.function.IntPredicate;
import precon.cloud.Graph;
import precon.cloud.PointSet;
import precon.geometry.Spread;
import precon.geometry.Vec3;

/** Grows the smooth face that some nodes lie on: a plane, or the side of a cylinder or cone. */
final class Face {
    private final Skin skin;

    Face(Skin skin) {
        this.skin = skin;
    }

    /** The connected nodes whose normals are within an angle, given by its cosine, of the seeds' mean normal. */
    PointSet facingAlike(PointSet seeds, double cosine) {
        Vec3 direction = skin.meanNormal(seeds);
        return skin.flood(seeds, node -> skin.normal(node).dot(direction) > cosine);
    }

    /** Empty unless the seeds lie on a plane that ends at creases. */
    PointSet plane(PointSet seeds) {
        PointSet flat = facingAlike(seeds, 0.9);
        Vec3 direction = skin.meanNormal(flat);
        PointSet face = skin.flood(flat, node -> skin.normal(node).dot(direction) > 0.85);
        int level = face.intersection(skin.where(node -> skin.normal(node).dot(direction) > 0.98))
                .size();
        return level > 0.6 * face.size()
                        && endsAtCreases(face, node -> skin.normal(node).dot(direction) < 0.5)
                ? face
                : PointSet.EMPTY;
    }

    /** The side of the cylinder or cone that the patch lies on; unless {@code anyEnds}, it has to end at creases. */
    PointSet side(PointSet patch, PointSet seeds, boolean anyEnds) {
        PointSet face = patch;
        Barrel barrel = barrel(face, seeds, false);
        for (int round = 0; round < 3 && !face.isEmpty(); round++) {
            Barrel fitted = round == 0 ? barrel : barrel(face, seeds, true);
            face = skin.flood(patch, node -> fitted.holds(skin.position(node), skin.normal(node)));
            barrel = fitted;
        }
        Vec3 axis = barrel.axis();
        return anyEnds
                        || face.size() < 0.3 * skin.size()
                        || endsAtCreases(
                                face, node -> Math.abs(skin.normal(node).dot(axis)) > 0.85)
                ? face
                : PointSet.EMPTY;
    }

    /** A surface whose normals all lean by the same amount along an axis, about a radius away from it. */
    private record Barrel(Vec3 axis, double lean, Vec3 centre, double radius) {
        boolean holds(Vec3 position, Vec3 normal) {
            return Math.abs(normal.dot(axis) - lean) < 0.25
                    && across(position.minus(centre), axis).dot(normal) / radius > 0.6;
        }
    }

    private Barrel barrel(PointSet patch, PointSet seeds, boolean mayTaper) {
        var normals = new Spread();
        patch.stream().forEach(node -> normals.add(skin.normal(node)));
        Vec3 axis = (mayTaper ? normals.axes() : skin.normalAxes(patch)).normal();
        // The radius that best explains how positions move as normals turn.
        Vec3 middle = skin.meanPosition(patch);
        double along = 0;
        double turned = 1e-9;
        for (int node : patch.toArray()) {
            Vec3 turn = across(skin.normal(node).minus(normals.mean()), axis);
            along += turn.dot(skin.position(node).minus(middle));
            turned += turn.dot(turn);
        }
        Vec3 centre = middle.minus(normals.mean().times(along / turned));
        double radius = seeds.stream()
                .mapToDouble(
                        node -> across(skin.position(node).minus(centre), axis).dot(skin.normal(node)))
                .average()
                .orElse(0);
        return new Barrel(axis, normals.mean().dot(axis), centre, radius);
    }

    private static Vec3 across(Vec3 vector, Vec3 axis) {
        return vector.minus(axis.times(vector.dot(axis)));
    }

    /** Whether the surface just beyond the face has mostly turned away from it. True if there is none. */
    private boolean endsAtCreases(PointSet face, IntPredicate turnedAway) {
        float[] beyond = skin.distances(face);
        PointSet band = skin.where(node -> beyond[node] > 0 && beyond[node] < 2.5 * skin.spacing());
        return band.stream().filter(turnedAway).count() >= 0.35 * band.size();
    }

    /** Twice the furthest that a node of the region is from the rest. */
    double width(PointSet region) {
        float[] depths = skin.distances(PointSet.all(skin.size()).without(region), edge -> {
            Graph graph = skin.graph();
            // An edge through a thin wall is no way off the face.
            boolean throughWall = skin.normal(graph.from(edge)).dot(skin.normal(graph.to(edge))) < -0.7;
            return throughWall ? Double.POSITIVE_INFINITY : skin.length(edge);
        });
        return 2 * region.stream().mapToDouble(node -> depths[node]).max().orElse(0) - skin.spacing();
    }
}
