package precon.segment.objects;

import java.util.Arrays;
import precon.cloud.Columns;
import precon.cloud.PointCloud;
import precon.geometry.Vec3;

/** A cloud sorted into cubes, which are aligned to the zero of its frame. */
public final class VoxelGrid {
    private final PointCloud cloud;
    private final CellIndex cells = new CellIndex();
    private final int[] cellOfPoint;

    public VoxelGrid(PointCloud cloud, double edge) {
        this.cloud = cloud;
        cellOfPoint = new int[cloud.size()];
        Columns points = cloud.offsets();
        double scale = 1 / edge;
        double shiftX = cloud.origin().x() * scale % 1;
        double shiftY = cloud.origin().y() * scale % 1;
        double shiftZ = cloud.origin().z() * scale % 1;
        for (int point = 0; point < cellOfPoint.length; point++) {
            cellOfPoint[point] = cells.add(CellIndex.key(
                    (int) Math.floor(points.x(point) * scale + shiftX),
                    (int) Math.floor(points.y(point) * scale + shiftY),
                    (int) Math.floor(points.z(point) * scale + shiftZ)));
        }
    }

    public int size() {
        return cells.count();
    }

    public int cellOf(int point) {
        return cellOfPoint[point];
    }

    CellIndex cells() {
        return cells;
    }

    /** One point for each occupied cube, with the mean position and colour of those in it. */
    public PointCloud means() {
        Columns points = cloud.offsets();
        var sums = new double[size() * 7];
        for (int point = 0; point < cellOfPoint.length; point++) {
            int at = cellOfPoint[point] * 7;
            int colour = cloud.colour(point);
            sums[at]++;
            sums[at + 1] += points.x(point);
            sums[at + 2] += points.y(point);
            sums[at + 3] += points.z(point);
            sums[at + 4] += colour >> 16 & 0xFF;
            sums[at + 5] += colour >> 8 & 0xFF;
            sums[at + 6] += colour & 0xFF;
        }
        var means = new PointCloud(cloud.origin(), Columns.of(size(), cell -> meanAt(sums, cell * 7, 1)));
        var colours = new int[size()];
        Arrays.setAll(colours, cell -> {
            Vec3 mean = meanAt(sums, cell * 7, 4);
            return (int) (mean.x() + 0.5) << 16 | (int) (mean.y() + 0.5) << 8 | (int) (mean.z() + 0.5);
        });
        return cloud.hasColours() ? means.withColours(colours) : means;
    }

    private static Vec3 meanAt(double[] sums, int at, int first) {
        return new Vec3(sums[at + first], sums[at + first + 1], sums[at + first + 2]).times(1 / sums[at]);
    }
}
