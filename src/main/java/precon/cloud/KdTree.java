package precon.cloud;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.function.IntPredicate;
import precon.work.Parallel;

/** Exact neighbour search. Each branch halves its cell across the longest side. */
public final class KdTree {
    static final int LEAF_POINTS = 32;

    private static final int PARALLEL_POINTS = 20_000;
    private static final int LEAVES_A_TASK = 256;

    /** The positions in the order of the leaves, and which point each is. */
    final float[] xs;

    final float[] ys;
    final float[] zs;
    final int[] points;

    private final Node root;

    /** A run of points. */
    sealed interface Node {}

    record Leaf(int from, int to) implements Node {}

    /** No low point lies above the split, and no high point below it. */
    record Branch(int axis, float split, Node low, Node high) implements Node {
        float beyond(float x, float y, float z) {
            return (axis == 0 ? x : axis == 1 ? y : z) - split;
        }
    }

    /** Hears of one point's nearest. Any thread may call it. */
    @FunctionalInterface
    public interface Visitor {
        void visit(int point, Nearest nearest);
    }

    public KdTree(Columns positions) {
        int size = positions.size();
        xs = new float[size];
        ys = new float[size];
        zs = new float[size];
        positions.copy(0, size, xs, ys, zs);
        points = new int[size];
        Arrays.setAll(points, point -> point);
        root = build(0, size, bounds(0, size));
    }

    /** Fills {@code found}. A point of the cloud is its own nearest. */
    public void nearest(float x, float y, float z, Nearest found) {
        found.clear();
        nearest(root, x, y, z, found);
    }

    /** Finds the nearest of every point of the cloud, itself included, much faster than asking for each. */
    public void nearestOfEach(int wanted, Visitor visitor) {
        var leaves = new ArrayList<Leaf>();
        collectLeaves(root, leaves);
        Parallel.chunks(leaves.size(), LEAVES_A_TASK, (from, to) -> {
            var search = new LeafSearch(this, root, wanted, visitor);
            leaves.subList(from, to).forEach(search::visit);
        });
    }

    /** Offers the points within the radius until one is accepted, and says whether one was. */
    public boolean anyWithin(float x, float y, float z, float radius, IntPredicate accepts) {
        return anyWithin(root, x, y, z, radius, accepts);
    }

    public void eachWithin(float x, float y, float z, float radius, IntConsumer visitor) {
        anyWithin(x, y, z, radius, point -> {
            visitor.accept(point);
            return false;
        });
    }

    private static void collectLeaves(Node node, List<Leaf> leaves) {
        if (node instanceof Branch branch) {
            collectLeaves(branch.low(), leaves);
            collectLeaves(branch.high(), leaves);
        } else {
            leaves.add((Leaf) node);
        }
    }

    private void nearest(Node node, float x, float y, float z, Nearest found) {
        if (node instanceof Branch branch) {
            float beyond = branch.beyond(x, y, z);
            nearest(beyond < 0 ? branch.low() : branch.high(), x, y, z, found);
            if (beyond * beyond < found.limit()) {
                nearest(beyond < 0 ? branch.high() : branch.low(), x, y, z, found);
            }
            return;
        }
        var leaf = (Leaf) node;
        for (int i = leaf.from(); i < leaf.to(); i++) {
            float squared = squaredDistance(i, x, y, z);
            if (squared < found.limit()) {
                found.add(points[i], squared);
            }
        }
    }

    private boolean anyWithin(Node node, float x, float y, float z, float radius, IntPredicate accepts) {
        if (node instanceof Branch branch) {
            float beyond = branch.beyond(x, y, z);
            return (beyond <= radius && anyWithin(branch.low(), x, y, z, radius, accepts))
                    || (beyond >= -radius && anyWithin(branch.high(), x, y, z, radius, accepts));
        }
        var leaf = (Leaf) node;
        for (int i = leaf.from(); i < leaf.to(); i++) {
            if (squaredDistance(i, x, y, z) <= radius * radius && accepts.test(points[i])) {
                return true;
            }
        }
        return false;
    }

    private float squaredDistance(int i, float x, float y, float z) {
        float dx = xs[i] - x;
        float dy = ys[i] - y;
        float dz = zs[i] - z;
        return dx * dx + dy * dy + dz * dz;
    }

    /** The cell is the lowest x, y and z, then the highest; it holds the points, but need not be tight. */
    private Node build(int from, int to, float[] cell) {
        if (to - from <= LEAF_POINTS) {
            return new Leaf(from, to);
        }
        int axis = longestSide(cell);
        float split = cell[axis] / 2 + cell[axis + 3] / 2;
        int middle = partition(axis, split, from, to);
        if (middle == from || middle == to) {
            cell = bounds(from, to);
            axis = longestSide(cell);
            split = Math.max(cell[axis] / 2 + cell[axis + 3] / 2, Math.min(Math.nextUp(cell[axis]), cell[axis + 3]));
            middle = partition(axis, split, from, to);
            // Only equal points are left on one side now.
            middle = middle == from || middle == to ? (from + to) >>> 1 : middle;
        }
        return branch(axis, split, new int[] {from, middle, to}, cell);
    }

    private Branch branch(int axis, float split, int[] ends, float[] cell) {
        float[][] cells = {cell.clone(), cell};
        cells[0][axis + 3] = split;
        cells[1][axis] = split;
        if (Math.min(ends[1] - ends[0], ends[2] - ends[1]) > PARALLEL_POINTS) {
            List<Node> sides = Parallel.map(List.of(0, 1), side -> build(ends[side], ends[side + 1], cells[side]));
            return new Branch(axis, split, sides.get(0), sides.get(1));
        }
        return new Branch(axis, split, build(ends[0], ends[1], cells[0]), build(ends[1], ends[2], cells[1]));
    }

    private static int longestSide(float[] cell) {
        float x = cell[3] - cell[0];
        float y = cell[4] - cell[1];
        float z = cell[5] - cell[2];
        return x >= y && x >= z ? 0 : y >= z ? 1 : 2;
    }

    float[] bounds(int from, int to) {
        var cell = new float[6];
        bound(xs, from, to, cell, 0);
        bound(ys, from, to, cell, 1);
        bound(zs, from, to, cell, 2);
        return cell;
    }

    private static void bound(float[] values, int from, int to, float[] cell, int axis) {
        float low = Float.POSITIVE_INFINITY;
        float high = Float.NEGATIVE_INFINITY;
        for (int i = from; i < to; i++) {
            if (values[i] < low) {
                low = values[i];
            }
            if (values[i] > high) {
                high = values[i];
            }
        }
        cell[axis] = low;
        cell[axis + 3] = high;
    }

    /** Moves the points below the split to the front. Every point is swapped, since a branch would be mispredicted. */
    private int partition(int axis, float split, int from, int to) {
        float[] keys = axis == 0 ? xs : axis == 1 ? ys : zs;
        float[] second = axis == 0 ? ys : xs;
        float[] third = axis == 2 ? ys : zs;
        int[] names = points;
        int middle = from;
        for (int i = from; i < to; i++) {
            float key = keys[i];
            float a = second[i];
            float b = third[i];
            int name = names[i];
            keys[i] = keys[middle];
            second[i] = second[middle];
            third[i] = third[middle];
            names[i] = names[middle];
            keys[middle] = key;
            second[middle] = a;
            third[middle] = b;
            names[middle] = name;
            middle += isBelow(key, split);
        }
        return middle;
    }

    /** 1 or 0, without a branch. Adding zero turns a negative zero into a positive one. */
    static int isBelow(float value, float limit) {
        return Float.floatToRawIntBits(value - limit + 0f) >>> 31;
    }
}
