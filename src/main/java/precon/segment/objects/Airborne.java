package precon.segment.objects;

import java.util.Comparator;
import java.util.List;
import precon.geometry.Axis;
import precon.geometry.Box;
import precon.geometry.Spread;
import precon.geometry.Vec3;

/**
 * Joins the limbs of what hangs in the air, such as a gripper or a tool, whose creases would part it. A finger belongs
 * to what its end runs into, and not to what it lies along, which is the thing that it holds.
 */
final class Airborne {
    private static final double LARGEST_AREA = 70e-4;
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
                .filter(body -> body.area() < LARGEST_AREA && hangs(body))
                .toList();
        for (Body limb : limbs) {
            List<Body> near = limbs.stream()
                    .filter(other -> other != limb && other.bounds().gapTo(limb.bounds()) < 2 * GAP)
                    .toList();
            if (isStem(limb)) {
                near.stream()
                        .filter(other -> pointsPastEnd(limb, other) > 2)
                        .max(Comparator.comparingLong(other -> pointsPastEnd(limb, other)))
                        .ifPresent(other -> bodies.joinAt(limb.first(), other.first()));
            } else {
                near.stream()
                        .filter(other -> !isStem(other) && touch(limb, other))
                        .forEach(other -> bodies.joinAt(limb.first(), other.first()));
            }
        }
    }

    private boolean hangs(Body body) {
        Vec3 under = body.centre().with(Axis.Z, body.bounds().min().z());
        return under.z() > GAP
                && sight.along(body.centre(), under.with(Axis.Z, 0)).open() > 0;
    }

    private static boolean isStem(Body body) {
        Spread.Axes axes = body.axes();
        return axes.largest() > STEM_ASPECT * STEM_ASPECT * axes.middle() && Math.sqrt(12 * axes.middle()) < STEM_WIDTH;
    }

    private long pointsPastEnd(Body stem, Body other) {
        double end = Math.sqrt(3 * stem.axes().largest());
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
