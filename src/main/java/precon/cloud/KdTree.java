package precon.cloud;

import java.util.function.IntConsumer;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import precon.work.Parallel;

/** Exact neighbour search. Node n has the children 2n and 2n + 1, which halve its run of points. */
public final class KdTree {
    private static final int LEAF_POINTS = 16;
    private static final int PARALLEL_POINTS = 50_000;

    private final float[][] columns;
    private final int[] points;
    private final byte[] splitAxis;
    private final float[] splitAt;

    public KdTree(Columns positions) {
        int size = positions.size();
        columns = new float[3][size];
        positions.copy(0, size, columns[0], columns[1], columns[2]);
        points = IntStream.range(0, size).toArray();
        int nodes = 4 * Integer.highestOneBit(size / LEAF_POINTS + 1);
        splitAxis = new byte[nodes];
        splitAt = new float[nodes];
        build(1, 0, size);
    }

    /** Fills {@code found}. A point of the cloud is its own nearest. */
    public void nearest(float x, float y, float z, Nearest found) {
        found.clear();
        nearest(1, 0, points.length, x, y, z, found);
    }

    /** Hears of one point's nearest. Any thread may call it. */
    @FunctionalInterface
    public interface Visitor {
        void visit(int point, Nearest nearest);
    }

    /** Finds the nearest of every point of the cloud, itself included, faster than asking for each. */
    public void nearestOfEach(int wanted, Visitor visitor) {
        Parallel.chunks(points.length, 8192, (from, to) -> {
            var found = new Nearest(wanted);
            for (int i = from; i < to; i++) {
                nearest(columns[0][i], columns[1][i], columns[2][i], found);
                visitor.visit(points[i], found);
            }
        });
    }

    /** Offers the points within the radius until one is accepted, and says whether one was. */
    public boolean anyWithin(float x, float y, float z, float radius, IntPredicate accepts) {
        return anyWithin(1, 0, points.length, x, y, z, radius, accepts);
    }

    public void eachWithin(float x, float y, float z, float radius, IntConsumer visitor) {
        anyWithin(x, y, z, radius, point -> {
            visitor.accept(point);
            return false;
        });
    }

    private void nearest(int node, int from, int to, float x, float y, float z, Nearest found) {
        if (to - from <= LEAF_POINTS) {
            for (int i = from; i < to; i++) {
                float squared = squaredDistance(i, x, y, z);
                if (squared < found.limit()) {
                    found.add(points[i], squared);
                }
            }
            return;
        }
        int middle = (from + to) >>> 1;
        float beyond = beyondSplit(node, x, y, z);
        boolean low = beyond < 0;
        nearest(low ? 2 * node : 2 * node + 1, low ? from : middle, low ? middle : to, x, y, z, found);
        if (beyond * beyond < found.limit()) {
            nearest(low ? 2 * node + 1 : 2 * node, low ? middle : from, low ? to : middle, x, y, z, found);
        }
    }

    private boolean anyWithin(
            int node, int from, int to, float x, float y, float z, float radius, IntPredicate accepts) {
        if (to - from <= LEAF_POINTS) {
            for (int i = from; i < to; i++) {
                if (squaredDistance(i, x, y, z) <= radius * radius && accepts.test(points[i])) {
                    return true;
                }
            }
            return false;
        }
        int middle = (from + to) >>> 1;
        float beyond = beyondSplit(node, x, y, z);
        return (beyond <= radius && anyWithin(2 * node, from, middle, x, y, z, radius, accepts))
                || (beyond >= -radius && anyWithin(2 * node + 1, middle, to, x, y, z, radius, accepts));
    }

    private float beyondSplit(int node, float x, float y, float z) {
        return (splitAxis[node] == 0 ? x : splitAxis[node] == 1 ? y : z) - splitAt[node];
    }

    private float squaredDistance(int i, float x, float y, float z) {
        float dx = columns[0][i] - x;
        float dy = columns[1][i] - y;
        float dz = columns[2][i] - z;
        return dx * dx + dy * dy + dz * dz;
    }

    private void build(int node, int from, int to) {
        if (to - from <= LEAF_POINTS) {
            return;
        }
        int axis = widestAxis(from, to);
        int middle = (from + to) >>> 1;
        select(columns[axis], from, to - 1, middle);
        splitAxis[node] = (byte) axis;
        splitAt[node] = columns[axis][middle];
        if (to - from > PARALLEL_POINTS) {
            Parallel.each(2, side -> build(2 * node + side, side == 0 ? from : middle, side == 0 ? middle : to));
        } else {
            build(2 * node, from, middle);
            build(2 * node + 1, middle, to);
        }
    }

    private int widestAxis(int from, int to) {
        int step = 1 + (to - from) / 64;
        int widest = 0;
        float widestExtent = -1;
        for (int axis = 0; axis < 3; axis++) {
            float low = Float.POSITIVE_INFINITY;
            float high = Float.NEGATIVE_INFINITY;
            for (int i = from; i < to; i += step) {
                low = Math.min(low, columns[axis][i]);
                high = Math.max(high, columns[axis][i]);
            }
            if (high - low > widestExtent) {
                widest = axis;
                widestExtent = high - low;
            }
        }
        return widest;
    }

    /** Hoare's selection: afterwards no key before {@code rank} is greater than its key, and none after it smaller. */
    private void select(float[] keys, int first, int last, int rank) {
        while (first < last) {
            // Scan lines are periodic, which a pivot at a fixed place would follow.
            float pivot = keys[first + Math.floorMod(((first * 31 + last) * 0x9E3779B9) >>> 4, last - first + 1)];
            int i = first;
            int j = last;
            while (i <= j) {
                while (keys[i] < pivot) {
                    i++;
                }
                while (keys[j] > pivot) {
                    j--;
                }
                if (i <= j) {
                    swap(i++, j--);
                }
            }
            if (j < rank) {
                first = i;
            }
            if (rank < i) {
                last = j;
            }
        }
    }

    private void swap(int i, int j) {
        for (float[] column : columns) {
            float value = column[i];
            column[i] = column[j];
            column[j] = value;
        }
        int point = points[i];
        points[i] = points[j];
        points[j] = point;
    }
}
