package precon.segment.objects;

import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import precon.cloud.Columns;
import precon.cloud.KdTree;
import precon.cloud.PointCloud;
import precon.cloud.Surface;
import precon.geometry.Spread;
import precon.geometry.Vec3;
import precon.work.Parallel;

/** What is seen of the objects, thinned to an even density, in the table's frame, with normals that face the camera. */
final class Skin {
    private static final int NEIGHBOURS = 12;
    private static final double REACH_IN_SPACINGS = 3;

    private final PointCloud cloud;
    private final Columns points;
    private final KdTree tree;
    private final Vicinities vicinities;
    private final Columns normals;
    private final float[] roughness;
    private final byte[] besideCount;
    private final double spacing;
    private final double noise;

    Skin(PointCloud cloud, Vec3 eye) {
        this.cloud = cloud;
        points = cloud.offsets();
        var surface = new Surface(cloud);
        tree = surface.tree();
        vicinities = new Vicinities(surface, NEIGHBOURS);
        spacing = vicinities.spacing();
        roughness = new float[size()];
        besideCount = new byte[size()];
        var directions = new Vec3[size()];
        Parallel.chunks(size(), 1024, (from, to) -> {
            for (int point = from; point < to; point++) {
                Spread.Axes axes = vicinities.spreadAround(point).axes();
                directions[point] = axes.normal().times(axes.normal().dot(eye.minus(at(point))) < 0 ? -1 : 1);
                besideCount[point] = (byte) vicinities.othersWithin(point, REACH_IN_SPACINGS * spacing);
                roughness[point] = (float) Math.sqrt(axes.smallest());
            }
        });
        normals = Columns.of(size(), point -> directions[point]);

        noise = TableSearch.median(IntStream.range(0, size()).mapToDouble(point -> roughness[point]));
    }

    int size() {
        return points.size();
    }

    Vec3 at(int point) {
        return points.get(point);
    }

    Vec3 normal(int point) {
        return normals.get(point);
    }

    boolean hasColours() {
        return cloud.hasColours();
    }

    int colour(int point) {
        return cloud.colour(point);
    }

    /** How far the points around this one lie off their plane. */
    double roughness(int point) {
        return roughness[point];
    }

    /** The usual roughness. */
    double noise() {
        return noise;
    }

    double spacing() {
        return spacing;
    }

    void eachWithin(Vec3 centre, double reach, IntConsumer visitor) {
        tree.eachWithin((float) centre.x(), (float) centre.y(), (float) centre.z(), (float) reach, visitor);
    }

    /** Visits the near points that are close enough to lie on one surface with this one. */
    void eachBeside(int point, IntConsumer visitor) {
        for (int rank = 0; rank < besideCount[point]; rank++) {
            visitor.accept(vicinities.other(point, rank));
        }
    }
}
