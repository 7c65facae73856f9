package precon.cloud.format;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.stream.DoubleStream;
import precon.cloud.Attribute;

/** Collects a mesh's vertices, when their number is not known beforehand. */
final class Vertices {
    private static final int MOST_VALUES = 12;

    private final DoubleStream.Builder values = DoubleStream.builder();
    private final double[] line = new double[MOST_VALUES];
    private final int width;
    private int fewestGiven = MOST_VALUES;
    private int count;

    /** Keeps at most this many values of each vertex. */
    Vertices(int width) {
        this.width = width;
    }

    int count() {
        return count;
    }

    /** Takes the rest of the line. */
    void read(TextCursor text) {
        int given = 0;
        while (given < width && (given < 3 || text.hasCell())) {
            line[given++] = text.number();
        }
        fewestGiven = Math.min(fewestGiven, given);
        for (int i = 0; i < width; i++) {
            values.add(line[i]);
        }
        count = Limits.points(count + 1L);
    }

    /** The names go three by three; a triple that some vertex lacks is left out. */
    CloudFile assemble(List<String> names) {
        ByteBuffer data = Limits.allocate((long) count * width * Double.BYTES);
        data.asDoubleBuffer().put(values.build().toArray());
        List<Field> declared = names.stream()
                .limit(fewestGiven / 3 * 3L)
                .map(name -> Field.declared(name, Attribute.Type.FLOAT64, 1))
                .toList();
        return Fields.assemble(Field.interleaved(declared, data, 0, width * Double.BYTES), count);
    }
}
