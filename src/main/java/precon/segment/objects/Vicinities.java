package precon.segment.objects;

import java.util.stream.IntStream;
import precon.cloud.Columns;
import precon.cloud.Neighbours;
import precon.cloud.Surface;
import precon.geometry.Spread;

/** Each point with its nearest others, and what they say about the surface there. */
final class Vicinities {
    private final Columns points;
    private final Neighbours others;

    @FunctionalInterface
    interface Link {
        boolean holds(int a, int b);
    }

    Vicinities(Surface surface, int wantedOthers) {
        points = surface.cloud().offsets();
        others = Neighbours.of(surface, wantedOthers);
    }

    /** The nearest has rank 0. */
    int other(int point, int rank) {
        return others.get(point, rank);
    }

    /** The edge of the square of surface that a point usually stands for. */
    double spacing() {
        int last = others.each() - 1;
        return last < 0
                ? 0
                : TableSearch.median(IntStream.range(0, points.size()).mapToDouble(point -> distance(point, last)))
                        * Math.sqrt(Math.PI / (others.each() + 1));
    }

    int othersWithin(int point, double reach) {
        int count = others.each();
        while (count > 0 && distance(point, count - 1) > reach) {
            count--;
        }
        return count;
    }

    Spread spreadAround(int point) {
        var spread = new Spread();
        spread.add(points.get(point));
        for (int rank = 0; rank < others.each(); rank++) {
            spread.add(points.get(other(point, rank)));
        }
        return spread;
    }

    /** Numbers the sets of points that such links between neighbours connect. */
    int[] components(Link link) {
        var groups = new Groups(points.size());
        for (int point = 0; point < points.size(); point++) {
            for (int rank = 0; rank < others.each(); rank++) {
                if (link.holds(point, other(point, rank))) {
                    groups.join(point, other(point, rank));
                }
            }
        }
        return groups.numbered();
    }

    private double distance(int point, int rank) {
        return points.get(point).distanceTo(points.get(other(point, rank)));
    }
}
