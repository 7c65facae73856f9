package precon.render.select;

import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;
import precon.cloud.Columns;
import precon.cloud.KdTree;
import precon.cloud.PointCloud;
import precon.cloud.PointSet;
import precon.cloud.Surface;
import precon.geometry.Pose;
import precon.geometry.Rotation;
import precon.geometry.Vec3;
import precon.picture.Projection;
import precon.render.Frame;
import precon.render.Projector;
import precon.scene.Scan;
import precon.work.Parallel;

/**
 * Finds a scan's points under a gesture.
 *
 * @param through whether points hidden behind others count
 * @param lowest points under this height are left out, like those over {@code highest}
 */
public record Sweep(Frame frame, Scan scan, boolean through, double lowest, double highest) {
    private static final int CHUNK = 1 << 17;
    private static final int RUN = 2048;
    /** A slanting surface hides its own points by up to some widths of a drawn point. */
    private static final double SLACK_IN_POINTS = 4;

    private static final double SLACK_PER_DEPTH = 0.003;

    public PointSet inside(List<Stencil.Spot> outline) {
        return under(Stencil.inside(outline, frame.screen()), point -> true);
    }

    /** The points in any of the balls, whose centres are in the world. */
    public PointSet within(List<Vec3> centres, double radius) {
        var stencil = new Stencil(frame.screen());
        for (Vec3 centre : centres) {
            Vec3 at = frame.view().project(centre);
            stencil.addSquare(new Stencil.Spot(at.x(), at.y()), reachOnScreen(frame.view(), centre, radius));
        }
        PointCloud cloud = scan.cloud().surface().cloud();
        Columns points = cloud.offsets();
        Pose back = scan.pose().inverse();
        var balls = new KdTree(
                Columns.of(centres.size(), ball -> back.apply(centres.get(ball)).minus(cloud.origin())));
        return under(
                stencil,
                point -> balls.anyWithin(
                        points.x(point), points.y(point), points.z(point), (float) radius, ball -> true));
    }

    /** No part of a ball is drawn further from its centre than this, across or down. */
    public static double reachOnScreen(Projection view, Vec3 centre, double radius) {
        Vec3 at = view.inView(centre);
        double slant = Math.max(Math.abs(at.x()), Math.abs(at.y())) / at.z();
        return view.focal() * radius * Math.hypot(1, slant) / Math.max(view.near(), at.z() - radius);
    }

    private PointSet under(Stencil stencil, IntPredicate accepted) {
        Surface surface = scan.cloud().surface();
        Columns points = surface.cloud().offsets();
        Projection view = frame.view();
        Rotation turn = scan.pose().rotation();
        Vec3 base = scan.pose().apply(surface.cloud().origin());

        Vec3 up = turn.inverse().apply(Vec3.UP);
        double slack =
                SLACK_IN_POINTS * surface.spacing() * Math.max(1, frame.screen().pointSize());
        double depthKept = 1 - SLACK_PER_DEPTH - SLACK_IN_POINTS / view.focal();
        var words = new long[(points.size() + 63) / 64];
        Parallel.chunks(points.size(), CHUNK, (from, to) -> {
            var run = new Projector(points, base, turn, view, RUN);
            var candidates = new int[RUN];
            for (int first = from; first < to; first += RUN) {
                int count = Math.min(RUN, to - first);
                run.project(first, count);
                for (int left = stencil.candidates(run, count, candidates); left > 0; left--) {
                    int inRun = candidates[left - 1];
                    int point = first + inRun;
                    double height = base.z() + up.dot(points.get(point));
                    if (run.depth(inRun) > view.near()
                            && stencil.covers(run.across(inRun), run.down(inRun))
                            && height >= lowest
                            && height <= highest
                            && (through
                                    || run.depth(inRun) * depthKept - slack
                                            <= frame.depthAt(run.across(inRun), run.down(inRun)))
                            && accepted.test(point)) {
                        words[point >> 6] |= 1L << point;
                    }
                }
            }
        });
        return PointSet.of(BitSet.valueOf(words));
    }
}
