package precon.cloud;

import java.util.Arrays;

/** Hands out nodes cheapest first, and at equal cost lowest first. A node may be added more than once. */
public final class NodeHeap {
    private long[] entries = new long[64];
    private int count;

    public boolean isEmpty() {
        return count == 0;
    }

    /** The cost is not negative, so that its bits sort as it does. */
    public void add(int node, float cost) {
        if (count == entries.length) {
            entries = Arrays.copyOf(entries, 2 * count);
        }
        long entry = (long) Float.floatToIntBits(cost) << 32 | node;
        int at = count++;
        for (; at > 0 && entries[(at - 1) / 2] > entry; at = (at - 1) / 2) {
            entries[at] = entries[(at - 1) / 2];
        }
        entries[at] = entry;
    }

    public int remove() {
        int cheapest = (int) entries[0];
        long last = entries[--count];
        int at = 0;
        for (int child = 1; child < count; at = child, child = 2 * child + 1) {
            if (child + 1 < count && entries[child + 1] < entries[child]) {
                child++;
            }
            if (last <= entries[child]) {
                break;
            }
            entries[at] = entries[child];
        }
        entries[at] = last;
        return cheapest;
    }
}
