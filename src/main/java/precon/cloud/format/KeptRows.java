package precon.cloud.format;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The rows of a file whose positions are finite, and so become points. */
final class KeptRows {
    static final int CHUNK = 1 << 16;

    private final int count;
    private final int @Nullable [] rows;

    private KeptRows(int count, int @Nullable [] rows) {
        this.count = count;
        this.rows = rows;
    }

    static KeptRows finite(float[] x, float[] y, float[] z) {
        int first = 0;
        while (first < x.length && Float.isFinite(x[first] + y[first] + z[first])) {
            first++;
        }
        if (first == x.length) {
            return new KeptRows(x.length, null);
        }
        var rows = new int[x.length];
        int count = 0;
        for (int row = 0; row < x.length; row++) {
            if (Float.isFinite(x[row] + y[row] + z[row])) {
                rows[count++] = row;
            }
        }
        return new KeptRows(count, rows);
    }

    int count() {
        return count;
    }

    int rowOf(int point) {
        return rows == null ? point : rows[point];
    }

    int[] toArray() {
        return rows == null ? IntStream.range(0, count).toArray() : Arrays.copyOf(rows, count);
    }

    float[] keep(float[] column) {
        if (rows == null) {
            return column;
        }
        var kept = new float[count];
        for (int point = 0; point < count; point++) {
            kept[point] = column[rows[point]];
        }
        return kept;
    }
}
