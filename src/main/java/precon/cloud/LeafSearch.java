package precon.cloud;

import java.util.Arrays;

/**
 * Finds the nearest points of a whole leaf at once. It guesses a radius from the leaf before, gathers the points within
 * that of the leaf, and sifts them for each point without a branch. Where the guess fails, the tree is asked.
 */
final class LeafSearch {
    private static final int BUCKETS = 64;

    private final KdTree tree;
    private final KdTree.Node root;
    private final int wanted;
    private final KdTree.Visitor visitor;
    private final Nearest found;
    private final int most;
    private final int[] places;
    private final float[] xs;
    private final float[] ys;
    private final float[] zs;
    private final float[] distances;
    private final int[] close;
    private final long[] sorted;
    private final int[] starts = new int[BUCKETS + 1];
    private float[] box = new float[6];
    private int count;
    private float squaredRadius;
    private float bucketScale;

    LeafSearch(KdTree tree, KdTree.Node root, int wanted, KdTree.Visitor visitor) {
        this.tree = tree;
        this.root = root;
        this.wanted = wanted;
        this.visitor = visitor;
        found = new Nearest(wanted);
        most = 12 * (KdTree.LEAF_POINTS + wanted);
        int room = most + KdTree.LEAF_POINTS;
        places = new int[room];
        xs = new float[room];
        ys = new float[room];
        zs = new float[room];
        distances = new float[room];
        close = new int[room];
        sorted = new long[room];
    }

    void visit(KdTree.Leaf leaf) {
        boolean gathered = squaredRadius > Float.MIN_NORMAL * BUCKETS && gatherAbout(leaf);
        float furthest = 0;
        for (int i = leaf.from(); i < leaf.to(); i++) {
            if (!gathered || !sift(tree.xs[i], tree.ys[i], tree.zs[i])) {
                tree.nearest(tree.xs[i], tree.ys[i], tree.zs[i], found);
            }
            furthest += found.squaredDistance(found.count() - 1);
            visitor.visit(tree.points[i], found);
        }
        // Among evenly strewn points, this margin is too small about once in a hundred times.
        float guess = furthest / (leaf.to() - leaf.from()) * (1 + 3 / (float) Math.sqrt(wanted));
        squaredRadius = gathered ? (squaredRadius + guess) / 2 : guess;
    }

    private boolean gatherAbout(KdTree.Leaf leaf) {
        box = tree.bounds(leaf.from(), leaf.to());
        bucketScale = (BUCKETS - 0.5f) / squaredRadius;
        count = 0;
        gather(root, (float) Math.sqrt(squaredRadius) * 1.0001f);
        for (int i = 0; i < count; i++) {
            xs[i] = tree.xs[places[i]];
            ys[i] = tree.ys[places[i]];
            zs[i] = tree.zs[places[i]];
            places[i] = tree.points[places[i]];
        }
        return count < most;
    }

    private void gather(KdTree.Node start, float radius) {
        KdTree.Node node = start;
        while (node instanceof KdTree.Branch branch && count < most) {
            boolean low = box[branch.axis()] - branch.split() <= radius;
            boolean high = branch.split() - box[branch.axis() + 3] <= radius;
            if (low && high) {
                gather(branch.low(), radius);
            }
            node = high ? branch.high() : branch.low();
        }
        if (node instanceof KdTree.Leaf leaf && count < most) {
            gather(leaf, radius * radius);
        }
    }

    private void gather(KdTree.Leaf leaf, float limit) {
        int kept = count;
        for (int i = leaf.from(); i < leaf.to(); i++) {
            float dx = twiceOutside(tree.xs[i], box[0], box[3]);
            float dy = twiceOutside(tree.ys[i], box[1], box[4]);
            float dz = twiceOutside(tree.zs[i], box[2], box[5]);
            places[kept] = i;
            kept += KdTree.isBelow(dx * dx + dy * dy + dz * dz, 4 * limit);
        }
        count = kept;
    }

    private static float twiceOutside(float value, float low, float high) {
        float below = low - value;
        float above = value - high;
        return (below + Math.abs(below)) + (above + Math.abs(above));
    }

    /** Says whether enough of the gathered points lie within the radius; if so, the nearest of them are found. */
    private boolean sift(float x, float y, float z) {
        measure(xs, ys, zs, x, y, z, distances, count);
        int near = pickClose();
        if (near < wanted) {
            return false;
        }
        sortRoughly(near);
        found.clear();
        for (int i = 0, end = starts[bucketOf(distanceAt(wanted - 1))]; i < end; i++) {
            if (distanceAt(i) < found.limit()) {
                found.add(places[(int) sorted[i]], distanceAt(i));
            }
        }
        return true;
    }

    private static void measure(float[] xs, float[] ys, float[] zs, float x, float y, float z, float[] out, int count) {
        for (int i = 0; i < count; i++) {
            float dx = xs[i] - x;
            float dy = ys[i] - y;
            float dz = zs[i] - z;
            out[i] = dx * dx + dy * dy + dz * dz;
        }
    }

    private int pickClose() {
        int limit = Float.floatToRawIntBits(squaredRadius);
        int near = 0;
        for (int i = 0; i < count; i++) {
            close[near] = i;
            near += (Float.floatToRawIntBits(distances[i]) - limit) >>> 31;
        }
        return near;
    }

    /** On a surface squared distances are spread evenly, so buckets leave little to sort. Ends with their ends. */
    private void sortRoughly(int near) {
        Arrays.fill(starts, 0);
        for (int i = 0; i < near; i++) {
            starts[bucketOf(distances[close[i]]) + 1]++;
        }
        for (int bucket = 1, sum = 0; bucket <= BUCKETS; bucket++) {
            sum += starts[bucket];
            starts[bucket] = sum;
        }
        for (int i = 0; i < near; i++) {
            sorted[starts[bucketOf(distances[close[i]])]++] =
                    (long) Float.floatToRawIntBits(distances[close[i]]) << 32 | close[i];
        }
    }

    private int bucketOf(float squaredDistance) {
        return (int) (squaredDistance * bucketScale);
    }

    private float distanceAt(int rank) {
        return Float.intBitsToFloat((int) (sorted[rank] >> 32));
    }
}
