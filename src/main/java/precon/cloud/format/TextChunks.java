package precon.cloud.format;

import java.nio.ByteBuffer;
import java.util.stream.IntStream;

/** A text cut at line ends into stretches that the cores read independently. */
final class TextChunks {
    private static final int CHUNK_BYTES = 1 << 18;

    private final ByteBuffer bytes;
    private final Dialect dialect;
    private final int[] starts;

    /** The text from this byte to the end. */
    TextChunks(ByteBuffer bytes, int start, Dialect dialect) {
        this.bytes = bytes;
        this.dialect = dialect;
        IntStream.Builder found = IntStream.builder().add(start);
        for (int at = start; at < bytes.limit(); found.add(at)) {
            at = Math.min(bytes.limit(), at + CHUNK_BYTES);
            while (at < bytes.limit() && !TextCursor.endsLine(bytes.get(at - 1))) {
                at++;
            }
        }
        starts = found.build().toArray();
    }

    int count() {
        return starts.length - 1;
    }

    /** The byte after the last. */
    int end() {
        return bytes.limit();
    }

    TextCursor cursor(int chunk) {
        return new TextCursor(bytes, starts[chunk], starts[chunk + 1], dialect);
    }
}
