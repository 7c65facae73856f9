package precon.segment.objects;

import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import precon.geometry.Axis;
import precon.geometry.Box;
import precon.geometry.Spread;
import precon.geometry.Vec3;

/**
 * Joins the limbs of what hangs in the air, such as a gripper or a tool, whose creases would part it. A finger belongs
 * to what its end runs into, and not to what it lies along, which is the thing that it holds.
 */
final class Airborne {
    private static final double LARGEST_BLOCK = 70e-4;
    private static final double LARGEST_LIMB = 120e-4;
    private static final double LONGEST_FINGER = 0.13;
    private static final double SAME_TINT = 0.4;
    /** How far from a body's centre, in standard deviations, to look for air under it. */
    private static final double SPREAD = 1.2;
    /** A held cup, seen inside and out, bulges less than this. */
    private static final double LEAST_BULGE = 0.1;

    private static final double GAP = 0.012;
    private static final double STEM_ASPECT = 2;
    private static final double STEM_WIDTH = 0.028;
    private static final double END_SHARE = 0.6;
    private static final double AIM_RADIUS = 0.012;
    private static final double AIM_LENGTH = 0.025;

    private final Skin skin;
    private final Sight sight;

    Airborne(Skin skin, Sight sight) {
        this.skin = skin;
        this.sight = sight;
    }

    void join(Bodies bodies) {
        List<Body> limbs = bodies.list().stream()
                .filter(body -> body.area() < LARGEST_LIMB && hangs(body))
                .toList();
        Set<Body> tools = joinTools(limbs, bodies);
        joinLimbs(limbs.stream().filter(limb -> !tools.contains(limb)).toList(), bodies);
    }

    /** A stem too long for a finger is a tool's shaft or blade. It joins its handle, and neither joins the hand. */
    private Set<Body> joinTools(List<Body> limbs, Bodies bodies) {
        var tools = new HashSet<Body>();
        for (Body shaft : limbs) {
            if (isStem(shaft) && 2 * halfLength(shaft) > LONGEST_FINGER) {
                tools.add(shaft);
                aimedAt(shaft, limbs.stream().filter(Airborne::isStem)).ifPresent(handle -> {
                    tools.add(handle);
                    bodies.joinAt(shaft.first(), handle.first());
                });
            }
        }
        return tools;
    }

    private void joinLimbs(List<Body> rest, Bodies bodies) {
        for (Body limb : rest) {
            Stream<Body> alike =
                    rest.stream().filter(other -> limb.palette().tintLikeness(other.palette()) > SAME_TINT);
            Stream<Body> joined = isStem(limb)
                    ? aimedAt(limb, alike).stream()
                    : alike.filter(other -> isBlock(limb) && isBlock(other) && touch(limb, other));
            joined.forEach(other -> bodies.joinAt(limb.first(), other.first()));
        }
    }

    private Optional<Body> aimedAt(Body stem, Stream<Body> candidates) {
        return candidates
                .filter(other -> other != stem && other.bounds().gapTo(stem.bounds()) < AIM_LENGTH)
                .filter(other -> pointsPastEnd(stem, other) > 2 || endsInside(stem, other))
                .max(Comparator.comparingLong(other -> pointsPastEnd(stem, other)));
    }

    /** Where the joint faces away from the camera, no point lies on the stem's line. */
    private static boolean endsInside(Body stem, Body other) {
        Vec3 reach = stem.axes().major().times(halfLength(stem) + AIM_LENGTH / 2);
        return !isStem(other)
                && (other.spans(stem.centre().plus(reach), GAP)
                        || other.spans(stem.centre().minus(reach), GAP));
    }

    private static boolean isBlock(Body body) {
        return !isStem(body) && body.area() < LARGEST_BLOCK && body.bulge() > LEAST_BULGE;
    }

    private static double halfLength(Body body) {
        return Math.sqrt(3 * body.axes().largest());
    }

    private boolean hangs(Body body) {
        Vec3 reach = body.axes().major().times(SPREAD * Math.sqrt(body.axes().largest()));
        Vec3 side = body.axes().minor().times(SPREAD * Math.sqrt(body.axes().middle()));
        return body.bounds().min().z() > GAP
                && Stream.of(Vec3.ZERO, reach, reach.times(-1), side, side.times(-1))
                        .map(body.centre()::plus)
                        .anyMatch(place ->
                                sight.along(place, place.with(Axis.Z, 0)).open() > 0);
    }

    private static boolean isStem(Body body) {
        Spread.Axes axes = body.axes();
        return axes.largest() > STEM_ASPECT * STEM_ASPECT * axes.middle() && Math.sqrt(12 * axes.middle()) < STEM_WIDTH;
    }

    private long pointsPastEnd(Body stem, Body other) {
        double end = halfLength(stem);
        return other.points()
                .mapToObj(point -> skin.at(point).minus(stem.centre()))
                .filter(offset -> {
                    double along = Math.abs(offset.dot(stem.axes().major()));
                    return along > END_SHARE * end
                            && along < end + AIM_LENGTH
                            && offset.cross(stem.axes().major()).length() < AIM_RADIUS;
                })
                .count();
    }

    private boolean touch(Body body, Body other) {
        Box reach = body.bounds().grownBy(GAP);
        List<Vec3> close =
                other.points().mapToObj(skin::at).filter(reach::contains).toList();
        return body.points().anyMatch(point -> close.stream().anyMatch(at -> at.distanceTo(skin.at(point)) < GAP));
    }
}
