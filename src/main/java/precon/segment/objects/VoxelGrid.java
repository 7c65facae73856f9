package precon.segment.objects;

import java.util.Arrays;
import precon.cloud.Columns;
import precon.cloud.PointCloud;
import precon.geometry.Vec3;
import precon.work.Parallel;

/**
 * A cloud sorted into cubes, which are aligned to the zero of its frame and numbered in the order of their first points.
 * Each run of points is sorted by itself, in a table small enough for the cache, and the runs' cubes are then matched.
 */
public final class VoxelGrid {
    private static final int RUN_BITS = 15;
    private static final int RUN = 1 << RUN_BITS;
    /** The count, three coordinates and three colour channels. */
    private static final int SUMS = 7;

    private final PointCloud cloud;
    private final CellIndex cells = new CellIndex();
    private final short[] cubeInRun;
    private final int[][] cellsOfRun;

    public VoxelGrid(PointCloud cloud, double edge) {
        this.cloud = cloud;
        cubeInRun = new short[cloud.size()];
        var runs = new CellIndex[(cloud.size() + RUN - 1) / RUN];
        Parallel.chunks(cloud.size(), RUN, (from, to) -> runs[from / RUN] = sort(from, to, 1 / edge));
        cellsOfRun = new int[runs.length][];
        for (int run = 0; run < runs.length; run++) {
            cellsOfRun[run] = new int[runs[run].count()];
            for (int cube = 0; cube < runs[run].count(); cube++) {
                cellsOfRun[run][cube] = cells.add(runs[run].keyOf(cube));
            }
        }
    }

    private CellIndex sort(int from, int to, double scale) {
        Columns points = cloud.offsets();
        double shiftX = cloud.origin().x() * scale % 1;
        double shiftY = cloud.origin().y() * scale % 1;
        double shiftZ = cloud.origin().z() * scale % 1;
        var cubes = new CellIndex();
        for (int point = from; point < to; point++) {
            cubeInRun[point] = (short) cubes.add(CellIndex.key(
                    points.x(point) * scale + shiftX,
                    points.y(point) * scale + shiftY,
                    points.z(point) * scale + shiftZ));
        }
        return cubes;
    }

    public int size() {
        return cells.count();
    }

    public int cellOf(int point) {
        return cellsOfRun[point >> RUN_BITS][cubeInRun[point]];
    }

    CellIndex cells() {
        return cells;
    }

    /** One point for each occupied cube, with the mean position and colour of those in it. */
    public PointCloud means() {
        var sumsOfRun = new double[cellsOfRun.length][];
        Parallel.chunks(cloud.size(), RUN, (from, to) -> sumsOfRun[from / RUN] = sum(from, to));
        var sums = new double[size() * SUMS];
        for (int run = 0; run < cellsOfRun.length; run++) {
            for (int cube = 0; cube < cellsOfRun[run].length; cube++) {
                for (int term = 0; term < SUMS; term++) {
                    sums[cellsOfRun[run][cube] * SUMS + term] += sumsOfRun[run][cube * SUMS + term];
                }
            }
        }
        var means = new PointCloud(cloud.origin(), Columns.of(size(), cell -> meanAt(sums, cell * SUMS, 1)));
        var colours = new int[size()];
        Arrays.setAll(colours, cell -> {
            Vec3 mean = meanAt(sums, cell * SUMS, 4);
            return ((int) (mean.x() + 0.5) << 16) | ((int) (mean.y() + 0.5) << 8) | (int) (mean.z() + 0.5);
        });
        return cloud.hasColours() ? means.withColours(colours) : means;
    }

    private double[] sum(int from, int to) {
        Columns points = cloud.offsets();
        var sums = new double[cellsOfRun[from / RUN].length * SUMS];
        for (int point = from; point < to; point++) {
            int at = cubeInRun[point] * SUMS;
            int colour = cloud.colour(point);
            sums[at]++;
            sums[at + 1] += points.x(point);
            sums[at + 2] += points.y(point);
            sums[at + 3] += points.z(point);
            sums[at + 4] += (colour >> 16) & 0xFF;
            sums[at + 5] += (colour >> 8) & 0xFF;
            sums[at + 6] += colour & 0xFF;
        }
        return sums;
    }

    private static Vec3 meanAt(double[] sums, int at, int first) {
        return new Vec3(sums[at + first], sums[at + first + 1], sums[at + first + 2]).times(1 / sums[at]);
    }
}
