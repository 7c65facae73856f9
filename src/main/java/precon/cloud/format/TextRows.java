package precon.cloud.format;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.stream.IntStream;
import precon.work.Parallel;
import precon.work.Words;

/** Reads lines of numbers into columns on every core: one pass counts each chunk's rows, and one reads them. */
final class TextRows {
    private static final int CHUNK_BYTES = 1 << 18;

    private final ByteBuffer bytes;
    private final Dialect dialect;
    private final int[] chunkStart;
    private final int[] firstRow;

    /** The rows from this byte to the end. */
    TextRows(ByteBuffer bytes, int start, Dialect dialect) {
        this.bytes = bytes;
        this.dialect = dialect;
        IntStream.Builder starts = IntStream.builder().add(start);
        for (int at = start; at < bytes.limit(); starts.add(at)) {
            at = Math.min(bytes.limit(), at + CHUNK_BYTES);
            while (at < bytes.limit() && !TextCursor.endsLine(bytes.get(at - 1))) {
                at++;
            }
        }
        chunkStart = starts.build().toArray();
        firstRow = new int[chunkStart.length];
        Parallel.each(chunks(), chunk -> {
            int rows = 0;
            for (TextCursor lines = cursor(chunk); lines.nextLine(); ) {
                rows++;
            }
            firstRow[chunk + 1] = rows;
        });
        for (int chunk = 0; chunk < chunks(); chunk++) {
            firstRow[chunk + 1] += firstRow[chunk];
        }
    }

    int count() {
        return firstRow[chunks()];
    }

    /** Where this row starts; the end of the text if there is no such row. */
    int startOf(int row) {
        for (int chunk = 0; chunk < chunks(); chunk++) {
            if (row < firstRow[chunk + 1]) {
                TextCursor lines = cursor(chunk);
                for (int passed = firstRow[chunk]; passed <= row; passed++) {
                    lines.nextLine();
                }
                return lines.position();
            }
        }
        return bytes.limit();
    }

    /** The first rows. A field that has no values stands for a cell of text, which is passed over. */
    List<Field> read(List<Field> declared, int rows) {
        if (rows > count()) {
            throw new Damage("is cut short: it declares " + Words.count(rows, "point") + ", but holds "
                    + Words.count(count(), "row"));
        }
        int values =
                Limits.valuesPerPoint(declared.stream().mapToLong(Field::count).sum());
        if ((long) rows * values > bytes.limit()) {
            throw new Damage("its rows are too short to hold " + Words.count(values, "value") + " each");
        }
        var fields = new Field[declared.size()];
        Parallel.each(
                fields.length, index -> fields[index] = declared.get(index).allocated(rows));
        Parallel.each(chunks(), chunk -> {
            int end = Math.min(rows, firstRow[chunk + 1]);
            if (firstRow[chunk] < end) {
                TextCursor lines = cursor(chunk);
                for (int row = firstRow[chunk]; row < end && lines.nextLine(); row++) {
                    readRow(lines, fields, row);
                }
            }
        });
        return List.of(fields);
    }

    private static void readRow(TextCursor line, Field[] fields, int row) {
        for (Field field : fields) {
            if (field.count() == 0) {
                line.word();
            }
            for (int component = 0; component < field.count(); component++) {
                double value = line.number();
                if (!field.put(row, component, value)) {
                    throw line.fault(
                            Words.decimal(value, 6) + " does not fit the type of " + Damage.quoted(field.name()));
                }
            }
        }
        if (line.hasCell()) {
            throw line.fault(
                    "has more values than there are columns: " + Damage.quoted(line.restOfLine()) + " is left over");
        }
    }

    private int chunks() {
        return chunkStart.length - 1;
    }

    private TextCursor cursor(int chunk) {
        return new TextCursor(bytes, chunkStart[chunk], chunkStart[chunk + 1], dialect);
    }
}
