package precon.label;

import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import precon.cloud.PointCloud;
import precon.cloud.Surface;
import precon.geometry.Axis;
import precon.geometry.Box;
import precon.geometry.Vec3;
import precon.scene.Scene;
import precon.scene.SceneObject;
import precon.scene.SolidShape;

/** Lowers objects straight down, without turning them, until they rest on what is under them. */
public final class Dropping {
    private static final double CELL = 0.006;
    private static final int MOST_CELLS_ACROSS = 400;

    private static final int TABLE_SAMPLES = 20_000;

    private Dropping() {}

    /** They move together, and rise if they are sunk in something. With nothing under them they land on the table, or at z = 0. */
    public static Scene drop(Scene scene, Collection<String> names) {
        List<SceneObject> moved = scene.objects().stream()
                .filter(object -> names.contains(object.name()))
                .toList();
        if (moved.isEmpty()) {
            return scene;
        }
        Box bounds = Arranging.bounds(moved);
        List<SceneObject> others = scene.without(names).objects();
        double ground = others.stream()
                .filter(SceneObject::isTable)
                .mapToDouble(Dropping::topOf)
                .max()
                .orElse(0);
        double cell = Math.max(CELL, bounds.size().length() / MOST_CELLS_ACROSS);
        var underside = new HashMap<Long, Double>();
        moved.stream()
                .flatMap(object -> points(object, bounds, cell))
                .forEach(point -> underside.merge(cellOf(point, bounds, cell), point.z(), Math::min));
        double rise = others.stream()
                .filter(object -> !object.isTable()
                        && object.bounds().min().z() < bounds.centre().z())
                .flatMap(object -> points(object, bounds, cell))
                .mapToDouble(point ->
                        point.z() - underside.getOrDefault(cellOf(point, bounds, cell), Double.POSITIVE_INFINITY))
                .reduce(ground - bounds.min().z(), Math::max);
        return scene.shifting(names, Vec3.UP.times(rise));
    }

    /** A scanned table's top is noisy, and a modelled one may have sides, so this is the median of the points near its top. */
    private static double topOf(SceneObject table) {
        double highest = table.bounds().max().z();
        if (table.shape() instanceof SolidShape) {
            return highest;
        }
        PointCloud cloud = table.shape().surface().cloud();
        int stride = 1 + cloud.size() / TABLE_SAMPLES;
        double[] heights = IntStream.iterate(0, point -> point < cloud.size(), point -> point + stride)
                .mapToDouble(point -> table.pose().apply(cloud.position(point)).z())
                .filter(z -> z > highest - 0.025)
                .sorted()
                .toArray();
        return heights.length == 0 ? highest : heights[heights.length / 2];
    }

    /** Those over or under the box. A sparse point is spread over the square that it stands for, so that nothing slips between. */
    private static Stream<Vec3> points(SceneObject object, Box within, double cell) {
        Surface surface = object.shape().surface();
        Box column = new Box(
                within.min().with(Axis.Z, Double.NEGATIVE_INFINITY),
                within.max().with(Axis.Z, Double.POSITIVE_INFINITY));
        Box near = column.grownBy(surface.spacing());
        int reach = (int) Math.min(20, Math.round(surface.spacing() / cell / 2));
        return IntStream.range(0, surface.size())
                .filter(point ->
                        near.contains(object.pose().apply(surface.cloud().position(point))))
                .boxed()
                .flatMap(point -> {
                    Vec3 place = surface.cloud().position(point);
                    if (reach == 0) {
                        return Stream.of(place);
                    }
                    Vec3 normal = surface.normals().get(point);
                    Vec3 across = normal.perpendicular().times(surface.spacing() / (2 * reach + 1));
                    Vec3 along = normal.cross(across);
                    return IntStream.rangeClosed(-reach, reach)
                            .boxed()
                            .flatMap(a -> IntStream.rangeClosed(-reach, reach)
                                    .mapToObj(b -> place.plus(across.times(a)).plus(along.times(b))));
                })
                .map(object.pose()::apply)
                .filter(column::contains);
    }

    private static long cellOf(Vec3 point, Box bounds, double cell) {
        Vec3 place = point.minus(bounds.min()).times(1 / cell);
        return ((long) place.x()) * 2 * MOST_CELLS_ACROSS + (long) place.y();
    }
}
