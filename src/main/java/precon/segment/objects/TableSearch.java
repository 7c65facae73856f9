package precon.segment.objects;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.IntPredicate;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import precon.cloud.Columns;
import precon.cloud.PointCloud;
import precon.cloud.PointSet;
import precon.cloud.Surface;
import precon.geometry.Pose;
import precon.geometry.Rotation;
import precon.geometry.Spread;
import precon.geometry.Vec3;

/** Chooses the table among a scan's large planes: a floor or a wall may be larger, but less stands on it. */
final class TableSearch {
    private static final int SAMPLES = 4000;
    private static final int NEIGHBOURS = 9;
    private static final int MOST_PLANES = 6;
    private static final int LEAST_POINTS = 20;
    private static final double TOLERANCE = 0.008;
    private static final double LOAD_HEIGHT = 0.15;
    private static final double LEAST_WALL_WIDTH = 0.55;

    private final PointCloud cloud;
    private final Columns sample;
    private final Vicinities vicinities;
    private final Columns normals;
    /** The points on planes too wide to be an object's face. */
    private final BitSet furniture = new BitSet();

    /** A plane with the sample's points that form its main stretches. */
    private record Flat(Plane plane, List<Vec3> points, Vec3 centre, double noise) {
        Flat flipped() {
            return new Flat(plane.flipped(), points, centre, noise);
        }

        Pose pose() {
            return new Pose(centre, Rotation.between(Vec3.UP, plane.normal()));
        }

        Outline outline() {
            return new Outline(points.stream().map(pose().inverse()::apply).toList());
        }
    }

    TableSearch(PointCloud cloud) {
        this.cloud = cloud;
        sample = sampleOf(cloud.offsets(), SAMPLES);
        vicinities = new Vicinities(new Surface(new PointCloud(cloud.origin(), sample)), NEIGHBOURS);
        normals = Columns.of(
                sample.size(), point -> vicinities.spreadAround(point).axes().normal());
    }

    /** One point from each of so many equal runs, at random, since a fixed stride would follow an image's columns. */
    static Columns sampleOf(Columns points, int most) {
        var random = new SplittableRandom(1);
        double run = (double) points.size() / most;
        return run <= 1 ? points : Columns.of(most, i -> points.get((int) (i * run) + random.nextInt((int) run)));
    }

    /** The standard deviation about zero, from the median, so that outliers do not count. */
    private static double deviation(DoubleStream values) {
        return 1.4826 * median(values.map(Math::abs));
    }

    static double median(DoubleStream values) {
        double[] sorted = values.sorted().toArray();
        return sorted[sorted.length / 2];
    }

    Optional<Table> best() {
        List<Flat> flats = flats();
        return flats.stream()
                .flatMap(flat -> Stream.of(flat, flat.flipped()))
                .map(flat -> Map.entry(flat, merit(flat)))
                .max(Map.Entry.comparingByValue())
                .map(best -> tableOn(best.getKey(), flats));
    }

    private List<Flat> flats() {
        var flats = new ArrayList<Flat>();
        PointSet left = PointSet.all(sample.size());
        for (int round = 0; round < MOST_PLANES && left.size() >= Math.max(LEAST_POINTS, sample.size() / 30); round++) {
            Optional<PlaneSearch.Found> found = PlaneSearch.largest(sample.subset(left), TOLERANCE);
            if (found.isEmpty()) {
                break;
            }
            Plane plane = found.get().plane();
            PointSet near = left.intersection(
                    PointSet.where(sample.size(), point -> Math.abs(plane.heightOf(sample, point)) < 1.5 * TOLERANCE));
            List<Vec3> points = mainStretches(plane, near.toBits());
            if (points.size() >= LEAST_POINTS) {
                flats.add(fitted(plane, points));
                var spread = new Spread();
                points.forEach(spread::add);
                if (Math.sqrt(12 * spread.axes().largest()) > LEAST_WALL_WIDTH) {
                    furniture.or(near.toBits());
                }
            }
            left = left.without(near);
        }
        return flats;
    }

    /** Leaves out the lines where the plane cuts through other surfaces, and small islands. */
    private List<Vec3> mainStretches(Plane plane, BitSet near) {
        IntPredicate lies =
                point -> near.get(point) && Math.abs(normals.get(point).dot(plane.normal())) > 0.85;
        int[] stretch = vicinities.components((a, b) -> lies.test(a) && lies.test(b));
        var sizes = new int[sample.size()];
        var gaps = new double[sample.size()];
        near.stream().filter(lies).forEach(point -> {
            sizes[stretch[point]]++;
            gaps[stretch[point]] += Math.abs(plane.heightOf(sample, point));
        });
        int largest = Arrays.stream(sizes).max().orElse(0);
        IntPredicate counts = part -> sizes[part] > 0.2 * largest
                || (sizes[part] > Math.max(3, 0.01 * largest) && gaps[part] < 0.5 * TOLERANCE * sizes[part]);
        return near.stream()
                .filter(point -> counts.test(stretch[point]))
                .mapToObj(sample::get)
                .toList();
    }

    /** Refits to the closest points, so that thin things lying on the plane do not lift it. */
    private static Flat fitted(Plane rough, List<Vec3> points) {
        Plane plane = rough;
        Vec3 centre = Vec3.ZERO;
        double noise = TOLERANCE;
        for (int round = 0; round < 3; round++) {
            Plane last = plane;
            noise = deviation(points.stream().mapToDouble(last::heightOf));
            var close = new Spread();
            for (Vec3 point : points) {
                if (Math.abs(last.heightOf(point)) <= 2.5 * noise) {
                    close.add(point);
                }
            }
            plane = Plane.fitting(close);
            centre = close.mean();
        }
        return new Flat(plane, points, centre, noise);
    }

    private double merit(Flat flat) {
        Pose levelling = flat.pose().inverse();
        Outline outline = flat.outline();
        int load = 0;
        int against = 0;
        for (int point = 0; point < sample.size(); point++) {
            Vec3 at = levelling.apply(sample.get(point));
            if (Math.abs(at.z()) > TOLERANCE + 2 * flat.noise
                    && Math.abs(at.z()) < LOAD_HEIGHT
                    && outline.holds(at.x(), at.y(), -0.02)) {
                load += at.z() > 0 && !furniture.get(point) ? 1 : 0;
                against += at.z() < 0 || furniture.get(point) ? 1 : 0;
            }
        }
        double loaded = load + 1.0;
        return Math.sqrt(flat.points.size()) * loaded * loaded / (loaded + against) * likelihoodOfUp(flat);
    }

    /** Clouds usually have z up, or come from an upright camera at the origin that looks along z, with y down. */
    private double likelihoodOfUp(Flat flat) {
        Vec3 up = flat.plane.normal();
        if (up.z() > 0.98) {
            return 1;
        }
        boolean facesOrigin = flat.plane.heightOf(cloud.origin().times(-1)) > 0.05;
        return facesOrigin && up.y() < 0.2 && Math.abs(up.x()) < 0.5 ? 0.5 - 0.4 * up.y() : 0.2;
    }

    private Table tableOn(Flat top, List<Flat> flats) {
        Pose levelling = top.pose().inverse();
        var walls = new ArrayList<Plane>();
        for (Flat flat : flats) {
            Plane plane = flat.plane.facing(top.centre);
            if (isWall(plane, flat.points, top)) {
                Vec3 front = flat.centre.plus(plane.normal().times(TOLERANCE + 3 * flat.noise));
                walls.add(Plane.through(
                        levelling.apply(front), levelling.rotation().apply(plane.normal())));
            }
        }
        return new Table(top.pose().shiftedBy(cloud.origin()), top.outline(), walls, top.noise);
    }

    private static boolean isWall(Plane plane, List<Vec3> points, Flat top) {
        Vec3 along = plane.normal().cross(top.plane.normal());
        DoubleSummaryStatistics span = points.stream().mapToDouble(along::dot).summaryStatistics();
        long behind = top.points.stream()
                .filter(point -> plane.heightOf(point) < -0.02)
                .count();
        return along.length() > 0.95
                && span.getMax() - span.getMin() > LEAST_WALL_WIDTH
                && behind < 0.005 * top.points.size();
    }
}
