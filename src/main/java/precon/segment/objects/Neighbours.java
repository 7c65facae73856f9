package precon.segment.objects;

import java.util.stream.IntStream;
import precon.cloud.Columns;
import precon.cloud.KdTree;
import precon.cloud.Nearest;
import precon.geometry.Spread;
import precon.work.Parallel;

/** Each point's nearest points, nearest first; the first is the point itself. */
final class Neighbours {
    private final Columns points;
    private final KdTree tree;
    private final int each;
    private final int[] nearest;

    @FunctionalInterface
    interface Link {
        boolean holds(int a, int b);
    }

    Neighbours(Columns points, int wanted) {
        this.points = points;
        tree = new KdTree(points);
        each = Math.min(wanted, points.size());
        nearest = new int[points.size() * each];
        Parallel.chunks(points.size(), 1024, (from, to) -> {
            var found = new Nearest(each);
            for (int point = from; point < to; point++) {
                tree.nearest(points.x(point), points.y(point), points.z(point), found);
                for (int rank = 0; rank < each; rank++) {
                    nearest[point * each + rank] = found.point(rank);
                }
            }
        });
    }

    KdTree tree() {
        return tree;
    }

    int each() {
        return each;
    }

    int of(int point, int rank) {
        return nearest[point * each + rank];
    }

    /** The edge of the square of surface that a point usually stands for. */
    double spacing() {
        double[] radii = IntStream.range(0, points.size())
                .mapToDouble(point -> points.get(point).distanceTo(points.get(of(point, each - 1))))
                .sorted()
                .toArray();
        return radii[radii.length / 2] * Math.sqrt(Math.PI / each);
    }

    /** The point itself counts. */
    int countWithin(int point, double reach) {
        int count = each;
        while (points.get(point).distanceTo(points.get(of(point, count - 1))) > reach) {
            count--;
        }
        return count;
    }

    Spread spreadAround(int point) {
        var spread = new Spread();
        for (int rank = 0; rank < each; rank++) {
            int other = of(point, rank);
            spread.add(points.x(other), points.y(other), points.z(other));
        }
        return spread;
    }

    /** Numbers the sets of points that such links between neighbours connect. */
    int[] components(Link link) {
        var groups = new Groups(points.size());
        for (int point = 0; point < points.size(); point++) {
            for (int rank = 1; rank < each; rank++) {
                if (link.holds(point, of(point, rank))) {
                    groups.join(point, of(point, rank));
                }
            }
        }
        return groups.numbered();
    }
}
