package precon.segment.objects;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import precon.cloud.Columns;
import precon.cloud.PointCloud;
import precon.geometry.Axis;
import precon.geometry.Pose;
import precon.geometry.Rotation;
import precon.geometry.Vec3;

/** Finds where the camera stood, which a levelled scan no longer says: from there, no point hides another. */
final class EyeSearch {
    private static final int PIXELS = 256;
    private static final double SPACING = 0.006;
    private static final double DEPTH_JUMP = 0.03;
    private static final double PLAUSIBLE = 0.25;
    private static final double SINGLE_VIEW = 0.35;

    private final Columns points;
    private final Vec3 centre;
    private final int objectPoints;

    private final float[] nearest = new float[PIXELS * PIXELS];
    private final float[] depths;
    private final int[] pixels;

    /** Both are in a frame with z up. */
    EyeSearch(PointCloud objectCloud, PointCloud tableCloud) {
        Columns objects = new VoxelGrid(objectCloud, SPACING).means().offsets();
        Columns table = new VoxelGrid(tableCloud, SPACING).means().offsets();
        points = Columns.of(
                objects.size() + table.size(),
                i -> i < objects.size() ? objects.get(i) : table.get(i - objects.size()));
        centre = objects.mean();
        objectPoints = objects.size();
        depths = new float[points.size()];
        pixels = new int[points.size()];
    }

    /** Where the file says that the camera stood, or else the zero of the cloud's frame. */
    static Vec3 stated(PointCloud cloud) {
        return cloud.viewpoint().map(Pose::position).orElse(Vec3.ZERO);
    }

    /** Keeps the stated place if it fits. Empty if no single place does, as for scans that were fused. */
    Optional<Vec3> find(Vec3 stated) {
        double range = stated.distanceTo(centre);
        if (stated.z() > 0.05 && range > 0.25 && range < 10 && hiddenFrom(stated) < PLAUSIBLE) {
            return Optional.of(stated);
        }
        var ring = new ArrayList<Vec3>();
        for (int elevation = 20; elevation < 90; elevation += 20) {
            for (int heading = 0; heading < 360; heading += 30) {
                Vec3 tilted = Rotation.about(Axis.Y.direction(), Math.toRadians(90 - elevation))
                        .apply(Vec3.UP);
                ring.add(centre.plus(
                        Rotation.about(Vec3.UP, Math.toRadians(heading)).apply(tilted)));
            }
        }
        Vec3 eye = best(ring);
        for (double step : new double[] {0.2, 0.2, 0.1, 0.1, 0.1, 0.05, 0.05, 0.025}) {
            Vec3 back = eye.minus(centre);
            var moves = new ArrayList<>(List.of(eye));
            for (Vec3 way : List.of(
                    back.times(2),
                    back.perpendicular(),
                    back.cross(back.perpendicular()).unit())) {
                moves.add(eye.plus(way.times(step)));
                moves.add(eye.minus(way.times(step)));
            }
            eye = best(moves);
        }
        return Optional.of(eye).filter(found -> hiddenFrom(found) < SINGLE_VIEW);
    }

    private Vec3 best(List<Vec3> eyes) {
        List<Double> hidden = eyes.stream().map(this::hiddenFrom).toList();
        return eyes.get(hidden.indexOf(Collections.min(hidden)));
    }

    /** The number of hidden points, as a share of the objects' points. */
    private double hiddenFrom(Vec3 eye) {
        Vec3 forward = centre.minus(eye).unit();
        Plane depth = Plane.through(eye, forward);
        Plane across = Plane.through(eye, forward.perpendicular());
        Plane down = Plane.through(eye, forward.cross(across.normal()));
        double focal = centre.distanceTo(eye) / SPACING;
        Arrays.fill(nearest, Float.MAX_VALUE);
        for (int point = 0; point < pixels.length; point++) {
            depths[point] = (float) depth.heightOf(points, point);
            int u = (int) (across.heightOf(points, point) / depths[point] * focal + PIXELS / 2.0);
            int v = (int) (down.heightOf(points, point) / depths[point] * focal + PIXELS / 2.0);
            pixels[point] = depths[point] > 0 && u >= 0 && u < PIXELS && v >= 0 && v < PIXELS ? v * PIXELS + u : -1;
            if (pixels[point] >= 0) {
                nearest[pixels[point]] = Math.min(nearest[pixels[point]], depths[point]);
            }
        }
        int hidden = 0;
        for (int point = 0; point < pixels.length; point++) {
            hidden += pixels[point] < 0 || depths[point] > nearest[pixels[point]] + DEPTH_JUMP ? 1 : 0;
        }
        return (double) hidden / objectPoints;
    }
}
