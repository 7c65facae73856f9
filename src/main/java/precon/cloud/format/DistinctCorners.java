package precon.cloud.format;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import precon.cloud.Attribute;

/** Numbers positions in the order in which they first come. Two arrays take a third of the memory that a map would. */
final class DistinctCorners {
    private static final long GOLDEN_RATIO = 0x9E3779B97F4A7C15L;

    private double[] coordinates = new double[3 * 32];

    /** One more than a corner's number, or zero for a free slot. At least half are free. */
    private int[] slots = new int[64];

    private int count;

    int numberOf(double x, double y, double z) {
        if (2 * count == slots.length) {
            grow();
        }
        // Adding zero turns a negative zero into a positive one.
        coordinates[3 * count] = x + 0.0;
        coordinates[3 * count + 1] = y + 0.0;
        coordinates[3 * count + 2] = z + 0.0;
        int slot = slotOf(count);
        if (slots[slot] == 0) {
            slots[slot] = ++count;
        }
        return slots[slot] - 1;
    }

    CloudFile assemble() {
        ByteBuffer data = Limits.allocate(3L * Double.BYTES * count);
        data.asDoubleBuffer().put(coordinates, 0, 3 * count);
        List<Field> declared = Stream.of("x", "y", "z")
                .map(name -> Field.declared(name, Attribute.Type.FLOAT64, 1))
                .toList();
        return Fields.assemble(Field.interleaved(declared, data, 0, 3 * Double.BYTES), count);
    }

    /** The slot of an equal corner, or else a free one. */
    private int slotOf(int corner) {
        long hash = 0;
        for (int axis = 0; axis < 3; axis++) {
            hash = (hash ^ Double.doubleToLongBits(coordinates[3 * corner + axis])) * GOLDEN_RATIO;
            hash ^= hash >>> 32;
        }
        int slot = (int) ((hash * GOLDEN_RATIO) >>> 32) & (slots.length - 1);
        while (slots[slot] != 0 && !areEqual(corner, slots[slot] - 1)) {
            slot = (slot + 1) & (slots.length - 1);
        }
        return slot;
    }

    private boolean areEqual(int a, int b) {
        return Arrays.equals(coordinates, 3 * a, 3 * a + 3, coordinates, 3 * b, 3 * b + 3);
    }

    private void grow() {
        coordinates = Arrays.copyOf(coordinates, 2 * coordinates.length);
        slots = new int[2 * slots.length];
        for (int corner = 0; corner < count; corner++) {
            slots[slotOf(corner)] = corner + 1;
        }
    }
}
