package precon.cloud.format;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import precon.cloud.PixelGrid;
import precon.cloud.PointCloud;

/** What a file holds, in its own units and frame: points, and the triangles between them if it is a mesh. */
public final class CloudFile {
    private final PointCloud points;
    private final @Nullable KeptRows kept;
    private final int rows;
    private final Triangles triangles;

    CloudFile(PointCloud points, @Nullable KeptRows kept, int rows, Triangles triangles) {
        this.points = points;
        this.kept = kept;
        this.rows = rows;
        this.triangles = triangles;
    }

    public static CloudFile of(PointCloud points) {
        return new CloudFile(points, null, points.size(), new Triangles());
    }

    /** The finite points, or a mesh's vertices, in the file's order. */
    public PointCloud points() {
        return points;
    }

    /** How many rows had NaN or infinity for a position, or no depth reading. */
    public int skipped() {
        return rows - points.size();
    }

    public int triangleCount() {
        return triangles.count();
    }

    /** The points that stand for the object: a mesh is sampled by area. */
    public PointCloud surface() {
        return isModel() ? MeshSampler.sample(points, triangles) : points;
    }

    /** Whether it is a mesh whose vertices alone do not cover it, as those of a scanned mesh do. */
    public boolean isModel() {
        return MeshSampler.needsSamples(points, triangles);
    }

    Triangles triangles() {
        return triangles;
    }

    CloudFile withPoints(PointCloud changed) {
        return new CloudFile(changed, kept, rows, triangles);
    }

    /** The rows are the pixels of an image. */
    CloudFile organised(int width, int height) {
        return withPoints(points.withGrid(new PixelGrid(width, height, rowOfPoint())));
    }

    /** The faces count rows from zero. Those that touch a skipped row are left out. */
    CloudFile withFaces(Triangles faces) {
        if (faces.count() == 0) {
            return this;
        }
        var pointOfRow = new int[rows];
        Arrays.fill(pointOfRow, -1);
        int[] rowOfPoint = rowOfPoint();
        for (int point = 0; point < rowOfPoint.length; point++) {
            pointOfRow[rowOfPoint[point]] = point;
        }
        return new CloudFile(points, kept, rows, faces.renumbered(pointOfRow));
    }

    private int[] rowOfPoint() {
        return kept == null ? IntStream.range(0, rows).toArray() : kept.toArray();
    }
}
