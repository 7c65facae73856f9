package precon.segment.objects;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import precon.cloud.PointCloud;
import precon.cloud.format.CloudFiles;
import precon.geometry.Axis;
import precon.geometry.Pose;
import precon.geometry.Rotation;
import precon.geometry.Vec3;
import precon.scene.Scan;
import precon.scene.Scene;
import precon.scene.Verdict;

/** A synthetic scan with known objects: rays from a camera, cast at boxes, balls and open cups. The table top is z = 0. */
public final class Staged {
    private record Thing(int label, int colour, Solid solid) {}

    /** How far along the ray it is hit; infinity for a miss. */
    private interface Solid {
        double hit(Vec3 from, Vec3 direction);
    }

    @SuppressWarnings("ArrayRecordComponent")
    public record Shot(PointCloud cloud, int[] truth, Pose camera) {
        /** The same points in another frame, unorganised and with no word on where the camera stood. */
        public Shot moved(Pose pose) {
            var moved = PointCloud.of(IntStream.range(0, cloud.size())
                    .mapToObj(i -> pose.apply(cloud.position(i)))
                    .toList());
            return new Shot(
                    moved.withColours(
                            IntStream.range(0, cloud.size()).map(cloud::colour).toArray()),
                    truth,
                    camera);
        }

        public Scene scene(String name) {
            return new Scene(
                    name, Verdict.UNLABELLED, List.of(), new Scan(CloudFiles.inMemory(cloud, name + ".pcd"), camera));
        }

        public Shot levelled() {
            return moved(camera);
        }
    }

    private static final double MISS = Double.POSITIVE_INFINITY;
    private final List<Thing> things = new ArrayList<>();
    private int next = 2;

    public Staged() {
        things.add(new Thing(1, 0xC8B090, slab(new Vec3(0, 0, -0.01), new Vec3(0.7, 0.9, 0.02), 0)));
    }

    public Staged room() {
        things.add(new Thing(0, 0x555555, slab(new Vec3(0, 0, -0.75), new Vec3(9, 9, 0.02), 0)));
        things.add(new Thing(0, 0xEEEEEE, slab(new Vec3(0.36, 0, 0), new Vec3(0.02, 9, 9), 0)));
        return this;
    }

    public Staged box(Vec3 foot, Vec3 size, double heading, int colour) {
        things.add(new Thing(next++, colour, slab(foot.plus(Vec3.UP.times(size.z() / 2)), size, heading)));
        return this;
    }

    public Staged ball(Vec3 centre, double radius, int colour) {
        things.add(new Thing(
                next++,
                colour,
                (from, direction) ->
                        roots(from.minus(centre), direction, radius).min().orElse(MISS)));
        return this;
    }

    public Staged cup(Vec3 foot, double radius, double height, int colour) {
        Vec3 flat = new Vec3(1, 1, 0);
        things.add(new Thing(
                next++,
                colour,
                (from, direction) -> roots(from.minus(foot).scaledBy(flat), direction.scaledBy(flat), radius)
                        .filter(t -> Math.abs(from.z() + t * direction.z() - foot.z() - height / 2) <= height / 2)
                        .min()
                        .orElse(MISS)));
        return this;
    }

    private static DoubleStream roots(Vec3 from, Vec3 direction, double radius) {
        double a = direction.dot(direction);
        double b = from.dot(direction);
        double square = b * b - a * (from.dot(from) - radius * radius);
        return square < 0
                ? DoubleStream.empty()
                : DoubleStream.of((-b - Math.sqrt(square)) / a, (-b + Math.sqrt(square)) / a);
    }

    private static Solid slab(Vec3 centre, Vec3 size, double heading) {
        Pose back = new Pose(centre, Rotation.about(Vec3.UP, heading)).inverse();
        return (worldFrom, worldDirection) -> {
            Vec3 from = back.apply(worldFrom);
            Vec3 direction = back.rotation().apply(worldDirection);
            double enter = 0;
            double leave = MISS;
            for (Axis axis : Axis.values()) {
                double a = (-size.along(axis) / 2 - from.along(axis)) / direction.along(axis);
                double b = (size.along(axis) / 2 - from.along(axis)) / direction.along(axis);
                enter = Math.max(enter, Math.min(a, b));
                leave = Math.min(leave, Math.max(a, b));
            }
            return enter <= leave ? enter : MISS;
        };
    }

    /** In the camera's frame, with a millimetre of noise along each ray. */
    public Shot shoot(Vec3 eye, int width) {
        Vec3 forward = eye.times(-1).unit();
        var camera = new Pose(eye, Rotation.ofAxes(forward.cross(Vec3.UP).unit(), forward));
        var random = new Random(width);
        var points = new ArrayList<Vec3>();
        var seen = new ArrayList<Thing>();
        int height = width * 3 / 4;
        for (int pixel = 0; pixel < width * height; pixel++) {
            int row = pixel / width;
            Vec3 ray = new Vec3(pixel % width - width / 2.0 + 0.5, row - height / 2.0 + 0.5, 0.82 * width).unit();
            Vec3 direction = camera.rotation().apply(ray);
            Thing first = null;
            double nearest = 5;
            for (Thing thing : things) {
                double distance = thing.solid.hit(eye, direction);
                if (distance < nearest) {
                    nearest = distance;
                    first = thing;
                }
            }
            if (first != null) {
                points.add(ray.times(nearest + 0.001 * random.nextGaussian()));
                seen.add(first);
            }
        }
        return new Shot(
                PointCloud.of(points)
                        .withColours(seen.stream().mapToInt(Thing::colour).toArray()),
                seen.stream().mapToInt(Thing::label).toArray(),
                camera);
    }
}
