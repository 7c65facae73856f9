package precon.segment.parts;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import precon.cloud.Columns;
import precon.cloud.PointCloud;
import precon.cloud.PointSet;
import precon.cloud.Surface;
import precon.cloud.format.CloudFiles;
import precon.geometry.Axis;
import precon.geometry.Box;
import precon.geometry.Pose;
import precon.geometry.Rotation;
import precon.geometry.Vec3;
import precon.scene.CloudShape;
import precon.scene.Scene;
import precon.scene.SceneObject;
import precon.scene.SolidShape;
import precon.scene.Verdict;

/** Small objects made of sampled solids, with their true parts. */
public final class Things {
    public static final double SPACING = 0.004;
    public static final SceneObject TABLE =
            SceneObject.of("table", "table", SolidShape.box(new Vec3(0.4, 0.4, 0)), Pose.IDENTITY);

    private Things() {}

    /** Evenly spread points with normals on the outside of the boxes together, each box in its own colour. */
    public static PointCloud boxes(double spacing, Box... boxes) {
        var points = new ArrayList<Vec3>();
        var normals = new ArrayList<Vec3>();
        var colours = new ArrayList<Integer>();
        var random = new Random(1);
        for (Box box : boxes) {
            for (int side = 0; side < 6; side++) {
                Axis face = Axis.values()[side / 2];
                Axis u = Axis.values()[(side / 2 + 1) % 3];
                Axis v = Axis.values()[(side / 2 + 2) % 3];
                Vec3 normal = face.direction().times(side % 2 == 0 ? -1 : 1);
                for (double a : steps(box, u, spacing)) {
                    for (double b : steps(box, v, spacing)) {
                        Vec3 point = (side % 2 == 0 ? box.min() : box.max())
                                .with(u, a)
                                .with(v, b);
                        if (Stream.of(boxes).noneMatch(other -> other.contains(point.plus(normal.times(1e-6))))) {
                            var noise = new Vec3(random.nextGaussian(), random.nextGaussian(), random.nextGaussian());
                            points.add(point.plus(noise.times(spacing / 20)));
                            normals.add(normal);
                            colours.add(box.equals(boxes[0]) ? 0xB0B8C0 : 0x402010);
                        }
                    }
                }
            }
        }
        return PointCloud.of(points)
                .withNormals(Columns.of(normals.size(), normals::get))
                .withColours(colours.stream().mapToInt(colour -> colour).toArray());
    }

    private static double[] steps(Box box, Axis axis, double spacing) {
        int count = (int) Math.max(1, Math.round(box.size().along(axis) / spacing));
        return IntStream.range(0, count)
                .mapToDouble(i -> box.min().along(axis) + box.size().along(axis) * (i + 0.5) / count)
                .toArray();
    }

    /** The blade runs from x = 0 onwards with its edge at z = 0; the handle lies before it. */
    public static PointCloud knife(double blade, double handle, double spacing) {
        return boxes(
                spacing,
                new Box(new Vec3(0, -0.001, 0), new Vec3(blade, 0.001, 0.035)),
                new Box(new Vec3(-handle, -0.008, 0.015), new Vec3(0, 0.008, 0.037)));
    }

    public static PointCloud block(Vec3 size) {
        return boxes(SPACING, Box.around(new Vec3(0, 0, size.z() / 2), size));
    }

    public static SceneObject object(String role, PointCloud cloud, Pose pose) {
        return SceneObject.of(role, role, new CloudShape(CloudFiles.inMemory(cloud, role + ".pcd")), pose);
    }

    /** The same object in the same place, but with its cloud in a frame that means nothing. */
    public static SceneObject reframed(SceneObject object, Random random) {
        var turn = new Vec3(random.nextGaussian(), random.nextGaussian(), random.nextGaussian());
        var frame = new Pose(turn.times(0.1), Rotation.ofVector(turn.times(2)));
        Surface surface = object.shape().surface();
        PointCloud cloud = surface.cloud()
                .withPositions(
                        Vec3.ZERO,
                        Columns.of(
                                surface.size(), i -> frame.apply(surface.cloud().position(i))))
                .withNormals(Columns.of(
                        surface.size(),
                        i -> frame.rotation().apply(surface.normals().get(i))));
        return object(object.role(), cloud, object.pose().after(frame.inverse()));
    }

    /** A knife whose edge rests on a block of food. */
    public static Scene cutting(String name, Verdict verdict) {
        return Scene.of(
                name,
                verdict,
                List.of(
                        TABLE,
                        object("food", block(new Vec3(0.06, 0.1, 0.04)), Pose.IDENTITY),
                        object("knife", knife(0.14, 0.1, SPACING), Pose.at(new Vec3(-0.08, 0, 0.042)))));
    }

    public static PointSet where(SceneObject object, Predicate<Vec3> inWorld) {
        PointCloud cloud = object.shape().surface().cloud();
        return PointSet.where(cloud.size(), i -> inWorld.test(object.pose().apply(cloud.position(i))));
    }

    public static PointSet facing(SceneObject object, Vec3 direction) {
        Columns normals = object.shape().surface().normals();
        return PointSet.where(
                normals.size(),
                i -> object.pose().rotation().apply(normals.get(i)).dot(direction) > 0.9);
    }

    public static PointSet part(PartLibrary library, SceneObject object, String name) {
        return library.partsOf(object).stream()
                .filter(part -> part.name().equals(name))
                .map(Part::points)
                .findFirst()
                .orElse(PointSet.EMPTY);
    }

    /** Intersection over union. */
    public static double overlap(PointSet a, PointSet b) {
        return (double) a.intersection(b).size() / a.union(b).size();
    }
}
