package precon.cloud.format;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import precon.work.Memory;
import precon.work.Words;

/** What a file may hold. Each is checked before memory is taken for it. */
final class Limits {
    static final int MOST_BYTES = 2_000_000_000;
    private static final int MOST_POINTS = 100_000_000;
    private static final int MOST_TRIANGLES = 100_000_000;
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

    /** For rows that are counted as they come, so that their number is not yet known. */
    static void pointsSoFar(long count) {
        if (count > MOST_POINTS) {
            throw new Damage("has more than the limit of " + Words.count(MOST_POINTS, "point"));
        }
    }

    static void triangles(long count) {
        if (count > MOST_TRIANGLES) {
            throw new Damage("has more than the limit of " + Words.count(MOST_TRIANGLES, "triangle"));
        }
    }

    /** For readers that take long to fill their rows, from which three floats for each are then made. */
    static void requireMemory(long rows, long rowBytes) {
        Memory.require(rows * (rowBytes + 3 * Float.BYTES));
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
