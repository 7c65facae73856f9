package precon.segment.objects;

import java.util.Arrays;

/** Numbers the occupied cubes of a grid in the order in which they are first met. */
final class CellIndex {
    static final int ABSENT = -1;
    private static final int BITS = 21;
    private static final int MIDDLE = 1 << (BITS - 1);
    private static final long MASK = (1L << BITS) - 1;

    private long[] keys = new long[512];
    /** Open addressing; each slot holds a cell's number plus one. */
    private int[] slots = new int[2048];

    private int count;

    /** The cube at a place, measured in cubes. Those two million apart share a key. */
    static long key(double x, double y, double z) {
        return (whole(x) << (2 * BITS)) | (whole(y) << BITS) | whole(z);
    }

    /** Adding 1.5 * 2^52 leaves a whole number in the lowest bits, which is quicker than a cast. */
    private static long whole(double place) {
        return Double.doubleToRawLongBits(Math.floor(place) + (0x1.8p52 + MIDDLE)) & MASK;
    }

    /** What to add to a key to move by so many cells. */
    static long step(int x, int y, int z) {
        return key(x, y, z) - key(0, 0, 0);
    }

    int count() {
        return count;
    }

    long keyOf(int cell) {
        return keys[cell];
    }

    int find(long key) {
        return slots[slotOf(key)] - 1;
    }

    int add(long key) {
        int slot = slotOf(key);
        if (slots[slot] != 0) {
            return slots[slot] - 1;
        }
        keys[count++] = key;
        slots[slot] = count;
        if (count == keys.length) {
            keys = Arrays.copyOf(keys, 2 * count);
            slots = new int[8 * count];
            for (int cell = 0; cell < count; cell++) {
                slots[slotOf(keys[cell])] = cell + 1;
            }
        }
        return count - 1;
    }

    private int slotOf(long key) {
        int slot = (int) ((key * 0x9E3779B97F4A7C15L) >>> Long.numberOfLeadingZeros(slots.length - 1L));
        while (slots[slot] != 0 && keys[slots[slot] - 1] != key) {
            slot = (slot + 1) & (slots.length - 1);
        }
        return slot;
    }
}
