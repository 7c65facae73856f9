package precon.scene.table;

import de.siegmar.fastcsv.reader.AbstractBaseCsvCallbackHandler;
import de.siegmar.fastcsv.reader.CsvReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import precon.scene.Skill;
import precon.work.BadInputException;
import precon.work.Memory;
import precon.work.Words;

/** Refuses a table that is beyond the limits or the memory, long before reading it in full would. */
final class TableSize {
    private static final long MOST_BYTES = 1_000_000_000;

    /** A smaller table is read too quickly to be worth a first look. */
    private static final long FEW_BYTES = 8_000_000;

    /** While it is read, with the room that the collector needs. */
    private static final int BYTES_HELD_PER_ROW = 700;

    private TableSize() {}

    static void requireFewEnoughBytes(Path table) {
        if (table.toFile().length() > MOST_BYTES) {
            throw new BadInputException(table + ": is larger than a scene table's limit of 1 GB");
        }
    }

    /** Looks at nothing but the scenes' names. */
    static void requireFewEnoughRows(Path table, CsvReader.CsvReaderBuilder format, long headerLine, int sceneColumn)
            throws IOException {
        if (Files.size(table) < FEW_BYTES) {
            return;
        }
        var names = new HashSet<String>();
        long rows = 0;
        try (CsvReader<String> cells = format.build(new OneColumn(headerLine, sceneColumn), table)) {
            for (String name : cells) {
                if (!name.isEmpty() && !name.startsWith("#")) {
                    Memory.require(++rows * BYTES_HELD_PER_ROW);
                    if (names.add(name) && names.size() > Skill.MOST_SCENES) {
                        throw tooManyScenes(table);
                    }
                }
            }
        }
    }

    static BadInputException tooManyScenes(Path table) {
        return new BadInputException(table + ": has more than the limit of " + Words.count(Skill.MOST_SCENES, "scene"));
    }

    /** Gives one cell of each row below the header, and makes no text of the others. */
    private static final class OneColumn extends AbstractBaseCsvCallbackHandler<String> {
        private final long headerLine;
        private final int column;
        private String cell = "";

        OneColumn(long headerLine, int column) {
            this.headerLine = headerLine;
            this.column = column;
        }

        @Override
        protected void handleBegin(long line) {
            cell = "";
        }

        @Override
        protected void handleField(int index, char[] text, int offset, int length, boolean quoted) {
            if (index == column && getStartingLineNumber() > headerLine) {
                cell = Cells.trimmed(new String(text, offset, length));
            }
        }

        @Override
        protected String buildRecord() {
            return cell;
        }
    }
}
