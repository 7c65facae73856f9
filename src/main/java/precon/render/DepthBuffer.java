package precon.render;

import java.util.Arrays;

/** The nearest thing at each pixel, as its depth's bits over its id, so that one minimum keeps both. */
final class DepthBuffer {
    static final long NOTHING = cell(Float.POSITIVE_INFINITY, 0) | 0xFFFFFFFFL;

    final int width;
    final int height;

    final long[] cells;

    DepthBuffer(int width, int height) {
        this.width = width;
        this.height = height;
        cells = new long[width * height];
    }

    static long cell(float depth, int id) {
        return ((long) Float.floatToRawIntBits(depth) << 32) | id;
    }

    static float depthOf(long cell) {
        return Float.intBitsToFloat((int) (cell >> 32));
    }

    /** Negative where there is nothing. */
    static int idOf(long cell) {
        return (int) cell;
    }

    void offer(int pixel, long cell) {
        long held = cells[pixel];
        long lead = cell - held;
        cells[pixel] = held + (lead & (lead >> 63));
    }

    void clear() {
        Arrays.fill(cells, NOTHING);
    }

    void absorb(DepthBuffer other, int fromPixel, int toPixel) {
        for (int pixel = fromPixel; pixel < toPixel; pixel++) {
            offer(pixel, other.cells[pixel]);
        }
    }
}
