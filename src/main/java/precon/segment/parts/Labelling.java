package precon.segment.parts;

import java.util.BitSet;
import java.util.function.IntToDoubleFunction;
import precon.cloud.Graph;
import precon.cloud.PointSet;

/** Chooses for every point between the part and the rest, at the least cost, by one cut of the neighbour graph. */
final class Labelling {
    private static final double UNITS = 1000;
    private static final double STRONGEST = 1e4;

    private final int[] from;
    private final int[] to;
    private final int[] capacity;
    private final int nodes;

    /** Parting two neighbours costs their edge's weight. */
    Labelling(Graph graph, IntToDoubleFunction edgeWeights) {
        nodes = graph.nodes();
        from = new int[graph.edges()];
        to = new int[graph.edges()];
        capacity = new int[graph.edges()];
        for (int edge = 0; edge < capacity.length; edge++) {
            from[edge] = graph.from(edge);
            to[edge] = graph.to(edge);
            capacity[edge] = units(edgeWeights.applyAsDouble(edge));
        }
    }

    /** A point's gain is what it saves by joining the part. Points marked inside and outside have no choice. */
    PointSet best(IntToDoubleFunction gains, PointSet inside, PointSet outside) {
        var fromSource = new int[nodes];
        var toSink = new int[nodes];
        BitSet in = inside.toBits();
        BitSet out = outside.toBits();
        for (int point = 0; point < nodes; point++) {
            if (out.get(point)) {
                toSink[point] = Integer.MAX_VALUE;
            } else if (in.get(point)) {
                fromSource[point] = Integer.MAX_VALUE;
            } else {
                double gain = gains.applyAsDouble(point);
                (gain > 0 ? fromSource : toSink)[point] = units(Math.abs(gain));
            }
        }
        return MinCut.of(fromSource, toSink, from, to, capacity)
                .sourceSide()
                .union(inside)
                .without(outside);
    }

    private static int units(double cost) {
        return (int) Math.round(Math.min(cost, STRONGEST) * UNITS);
    }
}
