package precon.scene;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import precon.cloud.Columns;
import precon.cloud.PointCloud;
import precon.geometry.Axis;
import precon.geometry.Box;
import precon.geometry.Vec3;

/** Covers a solid with evenly spaced points and their exact normals. */
final class SolidSampler {
    private static final int ROUGH_POINT_COUNT = 1200;
    private static final int MOST_STEPS = 400;

    private final List<Vec3> points = new ArrayList<>();
    private final List<Vec3> normals = new ArrayList<>();
    private final double spacing;

    private SolidSampler(Vec3 size) {
        double area = 2 * (size.x() * size.y() + size.y() * size.z() + size.z() * size.x());
        spacing = Math.max(Math.sqrt(area / ROUGH_POINT_COUNT), Math.max(size.length() / MOST_STEPS, 1e-9));
    }

    static PointCloud sample(SolidShape solid) {
        var sampler = new SolidSampler(solid.size());
        switch (solid.kind()) {
            case BOX -> solid.material().forEach(sampler::box);
            case CYLINDER -> sampler.cylinder(solid.size().times(0.5));
            case SPHERE -> sampler.sphere(solid.size().times(0.5));
        }
        int count = sampler.points.size();
        return new PointCloud(Vec3.ZERO, Columns.of(count, sampler.points::get))
                .withNormals(Columns.of(count, sampler.normals::get));
    }

    private void box(Box box) {
        for (Axis face : Axis.values()) {
            Axis u = Axis.values()[(face.ordinal() + 1) % 3];
            Axis v = Axis.values()[(face.ordinal() + 2) % 3];
            for (double a : steps(box.min().along(u), box.max().along(u))) {
                for (double b : steps(box.min().along(v), box.max().along(v))) {
                    add(box.min().with(u, a).with(v, b), face.direction().times(-1));
                    add(box.max().with(u, a).with(v, b), face.direction());
                }
            }
        }
    }

    private void cylinder(Vec3 half) {
        double radius = Math.max(half.x(), half.y());
        for (double z : steps(-half.z(), half.z())) {
            for (Vec3 out : circle(radius)) {
                add(
                        out.scaledBy(half).with(Axis.Z, z),
                        out.scaledBy(new Vec3(half.y(), half.x(), 0)).unit());
            }
        }
        for (double ring : steps(0, radius)) {
            for (Vec3 out : circle(ring)) {
                Vec3 point = out.scaledBy(half).times(radius == 0 ? 0 : ring / radius);
                add(point.with(Axis.Z, half.z()), Vec3.UP);
                add(point.with(Axis.Z, -half.z()), Vec3.UP.times(-1));
            }
        }
    }

    private void sphere(Vec3 half) {
        double radius = Math.max(spacing, Math.max(half.x(), Math.max(half.y(), half.z())));
        var flattening = new Vec3(half.y() * half.z(), half.z() * half.x(), half.x() * half.y());
        for (double arc : steps(0, Math.PI * radius)) {
            double across = Math.sin(arc / radius);
            for (Vec3 around : circle(radius * across)) {
                Vec3 out = around.times(across).with(Axis.Z, Math.cos(arc / radius));
                add(out.scaledBy(half), out.scaledBy(flattening).unit());
            }
        }
    }

    private List<Vec3> circle(double radius) {
        int count = Math.max(3, (int) Math.round(2 * Math.PI * radius / spacing));
        return IntStream.range(0, count)
                .mapToObj(i -> new Vec3(Math.cos(2 * Math.PI * i / count), Math.sin(2 * Math.PI * i / count), 0))
                .toList();
    }

    private double[] steps(double from, double to) {
        int count = (int) Math.max(1, Math.min(MOST_STEPS, Math.round((to - from) / spacing)));
        return IntStream.range(0, count)
                .mapToDouble(i -> from + (to - from) * (i + 0.5) / count)
                .toArray();
    }

    private void add(Vec3 point, Vec3 normal) {
        points.add(point);
        normals.add(normal);
    }
}
