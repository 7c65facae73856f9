package precon.relation;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import precon.cloud.Columns;
import precon.cloud.Surface;
import precon.geometry.Spread;
import precon.geometry.Vec3;
import precon.scene.SceneObject;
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
    private static final int FACE_SAMPLES = 400;
    private static final int MOST_FACES = 3;
    /** Settles what the shape leaves open, such as which end of a plain block is its top. */
    private static final double PULL_OF_THE_POSE = 0.12;

    private static final Memo<String, List<Candidate>> CANDIDATES = new Memo<>(4096);

    record Candidate(Vec3 up, Stance stance) {}

    /** Both ways across the cloud's largest flat faces, and along those of its principal axes that differ from them. */
    static List<Candidate> candidates(Shape shape) {
        return CANDIDATES.get(shape.key(), () -> {
            Surface surface = shape.surface();
            Spread.Axes axes = axesOf(surface);
            List<Vec3> lines = faces(surface);
            for (Vec3 axis : List.of(axes.normal(), axes.minor(), axes.major())) {
                if (lines.stream().noneMatch(line -> Math.abs(line.dot(axis)) > FLAT)) {
                    lines.add(axis);
                }
            }
            return lines.stream()
                    .flatMap(axis -> Stream.of(axis, axis.times(-1)))
                    .map(up -> new Candidate(up, of(surface, up)))
                    .toList();
        });
    }

    private static List<Vec3> faces(Surface surface) {
        var normals = new ArrayList<>(
                sample(surface, FACE_SAMPLES).mapToObj(surface.normals()::get).toList());
        int least = Math.max(3, normals.size() / 16);
        var faces = new ArrayList<Vec3>();
        while (faces.size() < MOST_FACES && !normals.isEmpty()) {
            Vec3 seed = Collections.max(
                    normals,
                    Comparator.comparingLong(one -> normals.stream()
                            .filter(other -> Math.abs(one.dot(other)) > FLAT)
                            .count()));
            List<Vec3> parallel = normals.stream()
                    .filter(other -> Math.abs(seed.dot(other)) > FLAT)
                    .toList();
            if (parallel.size() < least) {
                break;
            }
            faces.add(parallel.stream()
                    .map(other -> other.times(Math.signum(seed.dot(other))))
                    .reduce(Vec3.ZERO, Vec3::plus)
                    .unit());
            // The next face must stand well across this one, or a round side would pass for many.
            normals.removeIf(other -> Math.abs(seed.dot(other)) > 0.3);
        }
        return faces;
    }

    /** The up of a thing like a bottle: round about one axis, with a flat base at one end. */
    static Optional<Vec3> ofRoundBody(Shape shape) {
        Spread.Axes axes = axesOf(shape.surface());
        boolean tall = axes.middle() < 0.7 * axes.largest() && axes.smallest() > 0.9 * axes.middle();
        return Stream.of(axes.major(), axes.major().times(-1))
                .filter(up -> tall)
                .map(up -> new Candidate(up, of(shape.surface(), up)))
                .filter(candidate -> candidate.stance().base > 0.02)
                .max(Comparator.comparingDouble(candidate -> candidate.stance().base))
                .map(Candidate::up);
    }

    private static Spread.Axes axesOf(Surface surface) {
        var spread = new Spread();
        sample(surface).forEach(point -> spread.add(surface.cloud().offsets().get(point)));
        return spread.axes();
    }

    static Candidate nearest(Shape shape, Vec3 direction) {
        return Collections.max(
                candidates(shape),
                Comparator.comparingDouble(candidate -> candidate.up().dot(direction)));
    }

    /** The direction in which it looks most like these, or else in which it stands most firmly. */
    static Vec3 upOf(SceneObject object, List<Stance> kin) {
        Vec3 vertical = object.pose().rotation().inverse().apply(Vec3.UP);
        return Collections.min(
                        candidates(object.shape()),
                        Comparator.comparingDouble(candidate ->
                                -PULL_OF_THE_POSE * candidate.up().dot(vertical)
                                        + kin.stream()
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
        return sample(surface, MOST_POINTS);
    }

    private static IntStream sample(Surface surface, int most) {
        int count = Math.min(most, surface.size());
        return IntStream.range(0, count).map(rank -> (int) ((long) rank * surface.size() / count));
    }

    static Stance of(Surface surface, Vec3 up) {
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
