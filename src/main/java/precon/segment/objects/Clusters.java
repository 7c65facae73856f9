package precon.segment.objects;

import java.util.Arrays;
import java.util.stream.LongStream;
import precon.cloud.Columns;
import precon.cloud.PointCloud;

/**
 * The exact connected components of points within a distance of each other. The grid's cubes are so small that each
 * lies in one cluster, so points are compared only between near cubes that are not joined yet.
 */
public final class Clusters {
    private final Columns points;
    private final double reach;
    private final int[] firstOfCell;
    private final int[] pointsByCell;

    private Clusters(Columns points, VoxelGrid grid, double reach) {
        this.points = points;
        this.reach = reach;
        firstOfCell = new int[grid.size() + 1];
        for (int point = 0; point < points.size(); point++) {
            firstOfCell[grid.cellOf(point)]++;
        }
        for (int cell = 1; cell <= grid.size(); cell++) {
            firstOfCell[cell] += firstOfCell[cell - 1];
        }
        pointsByCell = new int[points.size()];
        for (int point = 0; point < points.size(); point++) {
            pointsByCell[--firstOfCell[grid.cellOf(point)]] = point;
        }
    }

    /** Each point's cluster, counted from 0 in the order of their first points. */
    public static int[] of(PointCloud cloud, double reach) {
        var grid = new VoxelGrid(cloud, reach / Math.sqrt(3));
        int[] clusterOfCell = new Clusters(cloud.offsets(), grid, reach).join(grid.cells());
        var clusters = new int[cloud.size()];
        Arrays.setAll(clusters, point -> clusterOfCell[grid.cellOf(point)]);
        return clusters;
    }

    private int[] join(CellIndex cells) {
        var groups = new Groups(cells.count());
        // Adjacent cubes go first: they join nearly all that can be joined, at the first points tried.
        for (int ring = 1; ring <= 2; ring++) {
            long[] steps = stepsAhead(ring);
            for (int cell = 0; cell < cells.count(); cell++) {
                for (long step : steps) {
                    int other = cells.find(cells.keyOf(cell) + step);
                    if (other != CellIndex.ABSENT && groups.of(cell) != groups.of(other) && touch(cell, other)) {
                        groups.join(cell, other);
                    }
                }
            }
        }
        return groups.numbered();
    }

    /** Half of the cubes in this ring around a cube: the other half find it from their side. */
    private static long[] stepsAhead(int ring) {
        LongStream.Builder steps = LongStream.builder();
        for (int x = -ring; x <= ring; x++) {
            for (int y = -ring; y <= ring; y++) {
                for (int z = -ring; z <= ring; z++) {
                    if (Math.max(Math.abs(x), Math.max(Math.abs(y), Math.abs(z))) == ring) {
                        steps.add(CellIndex.step(x, y, z));
                    }
                }
            }
        }
        return steps.build().filter(step -> step > 0).toArray();
    }

    private boolean touch(int cell, int other) {
        for (int i = firstOfCell[cell]; i < firstOfCell[cell + 1]; i++) {
            int a = pointsByCell[i];
            for (int j = firstOfCell[other]; j < firstOfCell[other + 1]; j++) {
                int b = pointsByCell[j];
                double dx = points.x(a) - points.x(b);
                double dy = points.y(a) - points.y(b);
                double dz = points.z(a) - points.z(b);
                if (dx * dx + dy * dy + dz * dz <= reach * reach) {
                    return true;
                }
            }
        }
        return false;
    }
}
