package precon.relation;

import java.util.Collections;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import precon.cloud.Columns;
import precon.cloud.Surface;
import precon.geometry.Spread;
import precon.geometry.Vec3;
import precon.scene.Shape;
import precon.work.Memo;

/**
 * How a cloud looks when one direction is taken as its up. It does not depend on the cloud's frame or size, so an up
 * can be carried over to a similar object.
 *
 * @param height its spread along the up, as a share of its whole spread
 * @param balance how far above the middle of its height its centroid lies, as a share of that height
 * @param base the share of its points that form a flat bottom
 * @param lid the same for a flat top
 */
public record Stance(double height, double balance, double base, double lid) {
    private static final int MOST_POINTS = 2000;
    private static final double END_SHARE = 0.06;
    private static final double FLAT = Math.cos(Math.toRadians(10));
    private static final Memo<String, List<Candidate>> CANDIDATES = new Memo<>(4096);

    record Candidate(Vec3 up, Stance stance) {}

    /** The six directions along the cloud's principal axes. */
    static List<Candidate> candidates(Shape shape) {
        return CANDIDATES.get(shape.key(), () -> {
            Surface surface = shape.surface();
            var spread = new Spread();
            sample(surface)
                    .forEach(point -> spread.add(surface.cloud().offsets().get(point)));
            Spread.Axes axes = spread.axes();
            return Stream.of(axes.normal(), axes.minor(), axes.major())
                    .flatMap(axis -> Stream.of(axis, axis.times(-1)))
                    .map(up -> new Candidate(up, of(surface, up)))
                    .toList();
        });
    }

    static Candidate nearest(Shape shape, Vec3 direction) {
        return Collections.max(
                candidates(shape),
                Comparator.comparingDouble(candidate -> candidate.up().dot(direction)));
    }

    /** The direction in which it looks most like these, or else in which it stands most firmly. */
    static Vec3 upOf(Shape shape, List<Stance> kin) {
        return Collections.min(
                        candidates(shape),
                        Comparator.comparingDouble(candidate -> kin.stream()
                                .mapToDouble(candidate.stance()::distanceTo)
                                .min()
                                .orElse(0.05 * candidate.stance().balance - candidate.stance().base)))
                .up();
    }

    private double distanceTo(Stance other) {
        return Math.abs(height - other.height)
                + 2 * Math.abs(balance - other.balance)
                + Math.abs(base - other.base)
                + Math.abs(lid - other.lid);
    }

    private static IntStream sample(Surface surface) {
        int count = Math.min(MOST_POINTS, surface.size());
        return IntStream.range(0, count).map(rank -> (int) ((long) rank * surface.size() / count));
    }

    private static Stance of(Surface surface, Vec3 up) {
        Columns points = surface.cloud().offsets();
        DoubleSummaryStatistics levels =
                sample(surface).mapToDouble(point -> points.get(point).dot(up)).summaryStatistics();
        double extent = levels.getMax() - levels.getMin();
        if (!(extent > 0)) {
            return new Stance(0, 0, 1, 1);
        }
        Vec3 mean = points.mean();
        Columns normals = surface.normals();
        double along = 0;
        double all = 0;
        double base = 0;
        double lid = 0;
        for (int point : sample(surface).toArray()) {
            Vec3 offset = points.get(point).minus(mean);
            along += offset.dot(up) * offset.dot(up);
            all += offset.dot(offset);
            double level = (points.get(point).dot(up) - levels.getMin()) / extent;
            boolean flat = Math.abs(normals.get(point).dot(up)) > FLAT;
            base += flat && level < END_SHARE ? 1 : 0;
            lid += flat && level > 1 - END_SHARE ? 1 : 0;
        }
        return new Stance(
                Math.sqrt(along / all),
                (levels.getAverage() - levels.getMin()) / extent - 0.5,
                base / levels.getCount(),
                lid / levels.getCount());
    }
}
