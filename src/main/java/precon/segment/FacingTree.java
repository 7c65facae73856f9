package precon.segment;

import precon.cloud.Columns;
import precon.cloud.Surface;
import precon.geometry.Vec3;
import precon.work.Parallel;

/**
 * Finds a point that is near a place and faces a direction. Each node bounds both the positions and the normals of its
 * points, so whole faces that are far away or turned away are passed over at once.
 */
final class FacingTree {
    private static final int LEAF_POINTS = 16;
    private static final int VALUES = 6;
    private static final int BOUNDS = 2 * VALUES;
    private static final int MOST_CELL_BITS = 6;

    private final int size;
    private final int firstLeaf;

    /** Position, then normal, point after point, in the order of the leaves. */
    private final float[] values;

    /** For each node, the six lowest values, then the six highest. Node n has the children 2n and 2n + 1. */
    private final float[] bounds;

    private record Unturned(FacingTree tree) {}

    private FacingTree(Surface surface, Columns normals) {
        size = surface.size();
        firstLeaf = Integer.highestOneBit(2 * Math.max(1, (size + LEAF_POINTS - 1) / LEAF_POINTS) - 1);
        values = new float[VALUES * size];
        bounds = new float[2 * firstLeaf * BOUNDS];
        Columns points = surface.cloud().offsets();
        int[] places = placesByCell(surface, normals);
        Parallel.chunks(size, 1 << 15, (from, to) -> {
            for (int point = from; point < to; point++) {
                int at = VALUES * places[point];
                values[at] = points.x(point);
                values[at + 1] = points.y(point);
                values[at + 2] = points.z(point);
                values[at + 3] = normals.x(point);
                values[at + 4] = normals.y(point);
                values[at + 5] = normals.z(point);
            }
        });
        Parallel.chunks(firstLeaf, 1 << 11, (from, to) -> {
            for (int leaf = from; leaf < to; leaf++) {
                boundLeaf(leaf);
            }
        });
        for (int node = firstLeaf - 1; node > 0; node--) {
            for (int value = 0; value < VALUES; value++) {
                int low = 2 * node * BOUNDS + value;
                bounds[node * BOUNDS + value] = Math.min(bounds[low], bounds[low + BOUNDS]);
                bounds[node * BOUNDS + VALUES + value] = Math.max(bounds[low + VALUES], bounds[low + VALUES + BOUNDS]);
            }
        }
    }

    static FacingTree of(Surface surface) {
        return surface.derived(FacingTree.class, unused -> new FacingTree(surface, surface.normals()));
    }

    /** A tree whose normals are all zero, which spares estimating them for a scan's table. */
    static FacingTree ofPositions(Surface surface) {
        return surface.derived(Unturned.class, unused -> {
                    var zeros = new float[surface.size()];
                    return new Unturned(new FacingTree(surface, new Columns(zeros, zeros, zeros)));
                })
                .tree();
    }

    /** A counting sort by the axis that the normal is nearest to, then by cell along a Morton curve. */
    private static int[] placesByCell(Surface surface, Columns normals) {
        Columns points = surface.cloud().offsets();
        int bits = Math.max(1, Math.min(MOST_CELL_BITS, (32 - Integer.numberOfLeadingZeros(points.size())) / 3));
        var spaced = new int[1 << bits];
        for (int cell = 1; cell < spaced.length; cell++) {
            spaced[cell] = spaced[cell >> 1] << 3 | (cell & 1);
        }
        Vec3 low = surface.bounds().min().minus(surface.cloud().origin());
        Vec3 extent = surface.bounds().size();
        double scale = (spaced.length - 0.5) / Math.max(1e-9, Math.max(extent.x(), Math.max(extent.y(), extent.z())));
        int last = spaced.length - 1;
        var keys = new int[points.size()];
        Parallel.chunks(keys.length, 1 << 15, (from, to) -> {
            for (int i = from; i < to; i++) {
                keys[i] = side(normals.x(i), normals.y(i), normals.z(i)) << (3 * bits)
                        | spaced[(int) ((points.x(i) - low.x()) * scale) & last] << 2
                        | spaced[(int) ((points.y(i) - low.y()) * scale) & last] << 1
                        | spaced[(int) ((points.z(i) - low.z()) * scale) & last];
            }
        });
        var next = new int[(6 << (3 * bits)) + 1];
        for (int key : keys) {
            next[key + 1]++;
        }
        for (int key = 1; key < next.length; key++) {
            next[key] += next[key - 1];
        }
        for (int i = 0; i < keys.length; i++) {
            keys[i] = next[keys[i]]++;
        }
        return keys;
    }

    private static int side(float x, float y, float z) {
        if (Math.abs(x) >= Math.abs(y) && Math.abs(x) >= Math.abs(z)) {
            return x < 0 ? 0 : 1;
        }
        if (Math.abs(y) >= Math.abs(z)) {
            return y < 0 ? 2 : 3;
        }
        return z < 0 ? 4 : 5;
    }

    private void boundLeaf(int leaf) {
        int end = VALUES * Math.min(size, (leaf + 1) * LEAF_POINTS);
        for (int value = 0; value < VALUES; value++) {
            float low = Float.MAX_VALUE;
            float high = -Float.MAX_VALUE;
            for (int at = VALUES * leaf * LEAF_POINTS + value; at < end; at += VALUES) {
                low = Math.min(low, values[at]);
                high = Math.max(high, values[at]);
            }
            bounds[(firstLeaf + leaf) * BOUNDS + value] = low;
            bounds[(firstLeaf + leaf) * BOUNDS + VALUES + value] = high;
        }
    }

    /** One thread's search, for points within the reach whose normal's product with the asker's is below a limit. */
    final class Search {
        private final float squaredReach;
        private final float facing;
        private float x, y, z, nx, ny, nz;
        private int lastFound;

        Search(double reach, double facing) {
            squaredReach = (float) (reach * reach);
            this.facing = (float) facing;
        }

        void moveTo(Vec3 offset, Vec3 normal) {
            x = (float) offset.x();
            y = (float) offset.y();
            z = (float) offset.z();
            nx = (float) normal.x();
            ny = (float) normal.y();
            nz = (float) normal.z();
        }

        /** Neighbours tend to follow one another, so the last answer is tried first. */
        boolean findsAny() {
            return size > 0 && (accepts(lastFound) || findsAny(1));
        }

        private boolean findsAny(int node) {
            if (!mayHold(node * BOUNDS)) {
                return false;
            }
            if (node < firstLeaf) {
                return findsAny(2 * node) || findsAny(2 * node + 1);
            }
            int from = (node - firstLeaf) * LEAF_POINTS;
            for (int place = from; place < Math.min(size, from + LEAF_POINTS); place++) {
                if (accepts(place)) {
                    lastFound = place;
                    return true;
                }
            }
            return false;
        }

        private boolean accepts(int place) {
            int at = VALUES * place;
            float dx = values[at] - x;
            float dy = values[at + 1] - y;
            float dz = values[at + 2] - z;
            return dx * dx + dy * dy + dz * dz <= squaredReach
                    && nx * values[at + 3] + ny * values[at + 4] + nz * values[at + 5] < facing;
        }

        private boolean mayHold(int at) {
            float leastProduct = nx * bounds[at + (nx < 0 ? 9 : 3)]
                    + ny * bounds[at + (ny < 0 ? 10 : 4)]
                    + nz * bounds[at + (nz < 0 ? 11 : 5)];
            if (leastProduct >= facing) {
                return false;
            }
            float dx = outside(x, at);
            float dy = outside(y, at + 1);
            float dz = outside(z, at + 2);
            return dx * dx + dy * dy + dz * dz <= squaredReach;
        }

        private float outside(float value, int at) {
            return value < bounds[at]
                    ? bounds[at] - value
                    : value > bounds[at + VALUES] ? value - bounds[at + VALUES] : 0;
        }
    }
}
