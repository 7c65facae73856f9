package precon.cloud.format;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import precon.cloud.Attribute;
import precon.cloud.Columns;
import precon.cloud.PointCloud;
import precon.geometry.Axis;
import precon.geometry.Vec3;

/** Covers a mesh evenly with points, whatever the sizes of its triangles. */
final class MeshSampler {
    private static final int SAMPLES = 8000;

    /** The steps of the plastic number's sequence, which fills a square more evenly than chance does. */
    private static final double STEP_U = 0.7548776662466927;

    private static final double STEP_V = 0.5698402909980532;

    private final PointCloud vertices;
    private final Triangles triangles;

    private MeshSampler(PointCloud vertices, Triangles triangles) {
        this.vertices = vertices;
        this.triangles = triangles;
    }

    static boolean needsSamples(PointCloud vertices, Triangles triangles) {
        double[] areas = new MeshSampler(vertices, triangles).areas();
        double total = Arrays.stream(areas).sum();
        double coarse =
                Arrays.stream(areas).filter(area -> area > total / SAMPLES).sum();
        return total > 0 && (vertices.size() < SAMPLES || coarse > 0.05 * total);
    }

    static PointCloud sample(PointCloud vertices, Triangles triangles) {
        var mesh = new MeshSampler(vertices, triangles);
        double[] areas = mesh.areas();
        return mesh.sample(areas, Arrays.stream(areas).sum());
    }

    private double[] areas() {
        return IntStream.range(0, triangles.count())
                .mapToDouble(triangle -> areaVector(triangle).length())
                .toArray();
    }

    private PointCloud sample(double[] areas, double total) {
        var faces = new int[SAMPLES];
        var weights = new Vec3[SAMPLES];
        int triangle = 0;
        double covered = areas[0];
        for (int i = 0; i < SAMPLES; i++) {
            while (covered < (i + 0.5) * total / SAMPLES && triangle + 1 < areas.length) {
                covered += areas[++triangle];
            }
            double u = (0.5 + i * STEP_U) % 1;
            double v = (0.5 + i * STEP_V) % 1;
            faces[i] = triangle;
            weights[i] = u + v > 1 ? new Vec3(u + v - 1, 1 - u, 1 - v) : new Vec3(1 - u - v, u, v);
        }
        double outwards = isInsideOut() ? -1 : 1;
        PointCloud cloud = new PointCloud(
                        vertices.origin(),
                        Columns.of(SAMPLES, i -> blend(faces[i], weights[i], vertices.offsets()::get)))
                .withNormals(
                        Columns.of(SAMPLES, i -> areaVector(faces[i]).unit().times(outwards)));
        if (vertices.hasColours()) {
            cloud = cloud.withColours(IntStream.range(0, SAMPLES)
                    .map(i -> packed(blend(faces[i], weights[i], this::channels)))
                    .toArray());
        }
        for (Attribute column : vertices.attributes()) {
            ByteBuffer values = ByteBuffer.allocate(SAMPLES * column.bytesPerPoint());
            for (int i = 0; i < SAMPLES; i++) {
                column.putBytes(nearestCorner(faces[i], weights[i]), values);
            }
            cloud = cloud.withAttribute(
                    new Attribute(column.name(), column.type(), column.valuesPerPoint(), values.array()));
        }
        return cloud;
    }

    /** Only a closed mesh has an inside: its area vectors cancel, and its volume has a sign. */
    private boolean isInsideOut() {
        Vec3 middle = vertices.offsets().mean();
        Vec3 opening = Vec3.ZERO;
        double area = 0;
        double volume = 0;
        for (int triangle = 0; triangle < triangles.count(); triangle++) {
            Vec3 face = areaVector(triangle);
            opening = opening.plus(face);
            area += face.length();
            volume += face.dot(corner(triangle, 0).minus(middle));
        }
        return volume < 0 && opening.length() < 1e-3 * area;
    }

    private int nearestCorner(int triangle, Vec3 weights) {
        double most = Math.max(weights.x(), Math.max(weights.y(), weights.z()));
        return triangles.corner(triangle, weights.x() == most ? 0 : weights.y() == most ? 1 : 2);
    }

    private Vec3 blend(int triangle, Vec3 weights, IntFunction<Vec3> ofVertex) {
        Vec3 sum = Vec3.ZERO;
        for (Axis which : Axis.values()) {
            sum = sum.plus(
                    ofVertex.apply(triangles.corner(triangle, which.ordinal())).times(weights.along(which)));
        }
        return sum;
    }

    private Vec3 channels(int vertex) {
        int colour = vertices.colour(vertex);
        return new Vec3(colour >> 16, (colour >> 8) & 0xFF, colour & 0xFF);
    }

    private static int packed(Vec3 channels) {
        return (int) (Math.round(channels.x()) << 16 | Math.round(channels.y()) << 8 | Math.round(channels.z()));
    }

    private Vec3 areaVector(int triangle) {
        Vec3 first = corner(triangle, 0);
        return corner(triangle, 1)
                .minus(first)
                .cross(corner(triangle, 2).minus(first))
                .times(0.5);
    }

    private Vec3 corner(int triangle, int which) {
        return vertices.offsets().get(triangles.corner(triangle, which));
    }
}
