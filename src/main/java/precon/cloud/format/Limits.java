package precon.cloud.format;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import precon.work.Words;

/** What a file may hold. Each is checked before memory is taken for it. */
final class Limits {
    static final int MOST_BYTES = 2_000_000_000;
    static final int MOST_POINTS = 100_000_000;
    static final int MOST_TRIANGLES = 100_000_000;
    static final int MOST_VALUES_PER_POINT = 4096;
    static final int MOST_HEADER_BYTES = 1 << 20;
    static final double FARTHEST = 1e15;

    private Limits() {}

    static int points(long count) {
        if (count > MOST_POINTS) {
            throw new Damage(
                    "declares " + Words.count(count, "point") + "; the limit is " + Words.count(MOST_POINTS, "point"));
        }
        return (int) count;
    }

    static int valuesPerPoint(long count) {
        if (count > MOST_VALUES_PER_POINT) {
            throw new Damage(
                    "has " + Words.count(count, "value") + " for each point; the limit is " + MOST_VALUES_PER_POINT);
        }
        return (int) count;
    }

    static ByteBuffer allocate(long bytes) {
        return littleEndian(array(bytes));
    }

    static ByteBuffer littleEndian(byte[] bytes) {
        return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }

    static byte[] array(long bytes) {
        if (bytes > MOST_BYTES) {
            throw new Damage("its points take more than the limit of 2 GB");
        }
        return new byte[(int) bytes];
    }

    static void requireBytes(long needed, long left, String what) {
        if (needed > left) {
            throw new Damage("is cut short: " + what + " need " + Words.count(needed, "byte")
                    + ", but the file has only " + Words.count(Math.max(left, 0), "byte") + " for them");
        }
    }
}
