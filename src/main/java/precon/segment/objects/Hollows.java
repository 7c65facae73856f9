package precon.segment.objects;

import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import precon.geometry.Axis;
import precon.geometry.Vec3;

/** Joins the inside of a cup or a bowl to its outside, which stands before it and ends at the same rim. */
final class Hollows {
    private static final double HOLLOW_BULGE = -0.02;
    private static final double RIM_STEP = 0.015;
    private static final double INNER_FACING = -0.1;
    private static final double OUTER_FACING = 0.1;
    private static final double GAP = 0.02;

    private final Skin skin;

    Hollows(Skin skin) {
        this.skin = skin;
    }

    void join(Bodies bodies) {
        List<Body> all =
                bodies.list().stream().filter(body -> body.area() > 3e-4).toList();
        for (Body inside : all) {
            if (inside.bulge() < HOLLOW_BULGE) {
                all.stream()
                        .filter(outside -> outside != inside && encloses(outside, inside))
                        .min(Comparator.comparingDouble(
                                outside -> outside.centre().distanceTo(inside.centre())))
                        .ifPresent(outside -> bodies.joinAt(inside.first(), outside.first()));
            }
        }
    }

    private boolean encloses(Body outside, Body inside) {
        if (Math.abs(outside.top() - inside.top()) > RIM_STEP
                || outside.bounds().gapTo(inside.bounds()) > GAP) {
            return false;
        }
        Vec3 forward = outside.centre().minus(inside.centre()).with(Axis.Z, 0).unit();
        Vec3 sideways = forward.cross(Vec3.UP);
        DoubleSummaryStatistics outer = span(outside, sideways);
        DoubleSummaryStatistics inner = span(inside, sideways);
        double width = Math.max(outer.getMax(), inner.getMax()) - Math.min(outer.getMin(), inner.getMin());
        double shared = Math.min(outer.getMax(), inner.getMax()) - Math.max(outer.getMin(), inner.getMin());
        return shared > 0.5 * width
                && facing(inside, forward) > INNER_FACING
                && facing(outside, forward) > OUTER_FACING;
    }

    private double facing(Body body, Vec3 direction) {
        return body.points()
                        .mapToDouble(point -> skin.normal(point).dot(direction))
                        .sum()
                / body.size();
    }

    private DoubleSummaryStatistics span(Body body, Vec3 direction) {
        return body.points().mapToDouble(point -> skin.at(point).dot(direction)).summaryStatistics();
    }
}
