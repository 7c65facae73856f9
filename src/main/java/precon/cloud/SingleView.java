package precon.cloud;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Optional;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import precon.geometry.Rotation;
import precon.geometry.Vec3;
import precon.work.Parallel;

/** Recognises a cloud that shows one side of things, and works out which side. */
final class SingleView {
    private static final int MOST_SAMPLES = 10_000;
    private static final int DIRECTIONS = 40;

    /** A closed model hides about half of its points from anywhere. */
    private static final double MOST_HIDDEN_FROM_GIVEN_EYE = 0.25;

    private static final double MOST_HIDDEN_FROM_GUESSED_EYE = 0.1;
    private static final double GRAZING = 0.15;
    private static final double FLAT_BULGE = 0.02;
    private static final int BULGE_NEIGHBOURS = 30;

    /** A camera stands clear of what it sees, unlike the zero of a model's own frame. */
    private static final double CLEAR_RADII = 1.5;

    /** Cosines to the z axis. */
    private static final double AHEAD = 0.8;

    private static final double LEVEL = 0.995;
    private static final double FAR = 1e3;

    private final PointCloud cloud;
    private final Columns points;
    private final Columns normals;
    private final double spacing;
    private final double tolerance;

    private record Guess(Vec3 eye, double hidden) {}

    /** The normals may point either way. Points closer than the tolerance to one plane are one layer. */
    SingleView(Surface surface, Columns allNormals, double tolerance) {
        cloud = surface.cloud();
        int count = Math.min(surface.size(), MOST_SAMPLES);
        var random = new Random(0);
        int[] sample = IntStream.range(0, count)
                .map(i -> count == surface.size() ? i : random.nextInt(surface.size()))
                .toArray();
        points = Columns.of(count, i -> cloud.offsets().get(sample[i]));
        normals = Columns.of(count, i -> allNormals.get(sample[i]));
        spacing = surface.spacing() * Math.sqrt((double) surface.size() / count);
        this.tolerance = Math.max(tolerance, spacing / 2);
    }

    /** The file's viewpoint, less the origin. Writers put one on whole models too, so it has to explain the cloud. */
    Optional<Vec3> givenEye() {
        return cloud.viewpoint()
                .map(pose -> pose.position().minus(cloud.origin()))
                .filter(eye -> cloud.grid().isPresent() || from(eye).hidden() < MOST_HIDDEN_FROM_GIVEN_EYE);
    }

    /** Gives, for an offset, a direction that the outward normal there agrees with. */
    Optional<UnaryOperator<Vec3>> guessedOutwards() {
        Vec3 zero = cloud.origin().times(-1);
        if (isCameraFrame(zero)) {
            return Optional.of(zero::minus);
        }
        Vec3 centre = points.mean();
        double distance = FAR * points.bounds(Rotation.NONE).size().length();
        var eyes = new ArrayList<Vec3>();
        Glance.directions(DIRECTIONS).forEach(direction -> eyes.add(centre.plus(direction.times(distance))));
        eyes.add(zero);
        return Parallel.map(eyes, this::from).stream()
                .min(Comparator.comparingDouble(Guess::hidden))
                .filter(guess -> guess.hidden() < MOST_HIDDEN_FROM_GUESSED_EYE)
                .map(guess -> {
                    int side = side(guess.eye());
                    return offset -> guess.eye().minus(offset).times(side);
                });
    }

    /** A camera's frame has the cloud ahead along z. So has a world with its zero on the floor, but there it is level. */
    private boolean isCameraFrame(Vec3 zero) {
        Vec3 centre = points.mean();
        Vec3 ahead = centre.minus(zero);
        double radius = IntStream.range(0, points.size())
                .mapToDouble(point -> points.get(point).distanceTo(centre))
                .average()
                .orElse(0);
        return Math.abs(ahead.unit().z()) > AHEAD
                && ahead.length() > CLEAR_RADII * radius
                && from(zero).hidden() < MOST_HIDDEN_FROM_GIVEN_EYE
                && (Math.abs(meanFacing(zero).z()) < LEVEL || bulge(zero) > FLAT_BULGE);
    }

    /** A surface seen edge on counts as hidden: no sensor would have recorded it. */
    private Guess from(Vec3 eye) {
        Glance glance = Glance.from(eye, points, spacing);
        int hidden = 0;
        for (int point = 0; point < points.size(); point++) {
            Vec3 normal = normals.get(point);
            if (glance.isHidden(point, normal, tolerance)
                    || Math.abs(eye.minus(points.get(point)).unit().dot(normal)) < GRAZING) {
                hidden++;
            }
        }
        return new Guess(eye, (double) hidden / points.size());
    }

    /** Objects bulge towards whoever sees them, and what is flat faces up. */
    private int side(Vec3 eye) {
        double bulge = bulge(eye);
        return (Math.abs(bulge) > FLAT_BULGE ? bulge : meanFacing(eye).z()) < 0 ? -1 : 1;
    }

    /** How far the surface curves towards the eye, as a whole and from point to point. */
    private double bulge(Vec3 eye) {
        Vec3 centre = points.mean();
        double radius = points.bounds(Rotation.NONE).size().length() / 4;
        var bulges = new double[points.size()];
        new KdTree(points).nearestOfEach(BULGE_NEIGHBOURS, (point, nearest) -> {
            Vec3 at = points.get(point);
            Vec3 facing = facing(point, eye);
            bulges[point] = facing.dot(at.minus(centre)) / radius;
            for (int rank = 0; rank < nearest.count(); rank++) {
                bulges[point] += facing.dot(at.minus(points.get(nearest.point(rank)))) / (spacing * nearest.count());
            }
        });
        return Arrays.stream(bulges).average().orElse(0);
    }

    private Vec3 meanFacing(Vec3 eye) {
        return Columns.of(points.size(), point -> facing(point, eye)).mean().unit();
    }

    private Vec3 facing(int point, Vec3 eye) {
        return normals.get(point).times(Math.signum(normals.get(point).dot(eye.minus(points.get(point)))));
    }
}
