package precon.cloud.format;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntConsumer;
import precon.work.Parallel;
import precon.work.Words;

/** Reads lines of numbers into columns on every core: one pass counts each chunk's rows, and one reads them. */
final class TextRows {
    private final TextChunks chunks;
    private final int[] firstRow;

    /** The rows from this byte to the end. */
    TextRows(ByteBuffer bytes, int start, Dialect dialect) {
        this(bytes, start, dialect, rowsSoFar -> {});
    }

    /** The watcher hears how many rows there are so far, on any thread, and may throw. */
    TextRows(ByteBuffer bytes, int start, Dialect dialect, IntConsumer watcher) {
        chunks = new TextChunks(bytes, start, dialect);
        firstRow = new int[chunks.count() + 1];
        var counted = new AtomicInteger();
        Parallel.each(chunks.count(), chunk -> {
            int rows = 0;
            for (TextCursor lines = chunks.cursor(chunk); lines.nextLine(); ) {
                rows++;
            }
            firstRow[chunk + 1] = rows;
            watcher.accept(counted.addAndGet(rows));
        });
        for (int chunk = 0; chunk < chunks.count(); chunk++) {
            firstRow[chunk + 1] += firstRow[chunk];
        }
    }

    int count() {
        return firstRow[chunks.count()];
    }

    /** Where this row starts; the end of the text if there is no such row. */
    int startOf(int row) {
        for (int chunk = 0; chunk < chunks.count(); chunk++) {
            if (row < firstRow[chunk + 1]) {
                TextCursor lines = chunks.cursor(chunk);
                for (int passed = firstRow[chunk]; passed <= row; passed++) {
                    lines.nextLine();
                }
                return lines.position();
            }
        }
        return chunks.end();
    }

    /** The first rows. A field that has no values stands for a cell of text, which is passed over. */
    List<Field> read(List<Field> declared, int rows) {
        if (rows > count()) {
            throw new Damage("is cut short: it declares " + Words.count(rows, "point") + ", but holds "
                    + Words.count(count(), "row"));
        }
        int values =
                Limits.valuesPerPoint(declared.stream().mapToLong(Field::count).sum());
        if ((long) rows * values > chunks.end()) {
            throw new Damage("its rows are too short to hold " + Words.count(values, "value") + " each");
        }
        var fields = new Field[declared.size()];
        Parallel.each(
                fields.length, index -> fields[index] = declared.get(index).allocated(rows));
        Parallel.each(chunks.count(), chunk -> {
            int end = Math.min(rows, firstRow[chunk + 1]);
            if (firstRow[chunk] < end) {
                TextCursor lines = chunks.cursor(chunk);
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
}
