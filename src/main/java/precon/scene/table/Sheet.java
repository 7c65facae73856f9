package precon.scene.table;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import precon.work.BadInputException;
import precon.work.Words;

/** A scene table's rows as a spreadsheet or a person saved them, with their cells found by column. */
final class Sheet {
    private static final int MOST_TITLE_ROWS = 50;
    private static final int MOST_HEADER_BYTES = 1 << 16;

    private static final double FARTHEST = 1e9;
    private static final Set<Column> TELLING =
            EnumSet.of(Column.SCENE, Column.OBJECT, Column.ROLE, Column.CLOUD, Column.SIZE_X, Column.SCAN_CLOUD);

    private final Path file;
    private final int[] indexOf = new int[Column.values().length];
    private final Map<String, Integer> extraColumns = new LinkedHashMap<>();
    private List<String> headings = List.of();
    private char decimalMark;

    Sheet(Path file) {
        this.file = file;
        Arrays.fill(indexOf, -1);
    }

    /** The separator by which one of the first rows is a scene table's header. */
    static Optional<Character> separatorOf(Path file) {
        byte[] start;
        try (InputStream in = Files.newInputStream(file)) {
            start = in.readNBytes(MOST_HEADER_BYTES);
        } catch (IOException failure) {
            throw BadInputException.about(file, failure);
        }
        return Stream.of(',', ';', '\t', '|')
                .filter(separator -> {
                    try {
                        return reader(new ByteArrayInputStream(start), separator).stream()
                                .limit(MOST_TITLE_ROWS)
                                .anyMatch(Sheet::isHeader);
                    } catch (CsvParseException notCsv) {
                        return false;
                    }
                })
                .findFirst();
    }

    /** Empty rows, comments and repeated headers are passed over. */
    void forEachRow(Consumer<Row> use) {
        TableSize.requireFewEnoughBytes(file);
        char separator = separatorOf(file)
                .orElseThrow(() -> new BadInputException(file + ": not a scene table: it " + SceneTable.NEEDS));
        try (InputStream in = Files.newInputStream(file)) {
            for (CsvRecord record : reader(in, separator)) {
                var row = new Row(
                        record.getStartingLineNumber(),
                        record.getFields().stream().map(Cells::trimmed).toList());
                if (headings.isEmpty()) {
                    if (isHeader(record)) {
                        readHeader(row);
                        TableSize.requireFewEnoughRows(
                                file, format(separator), row.line, indexOf[Column.SCENE.ordinal()]);
                    }
                } else if (row.holdsData()) {
                    row.requireWellFormed();
                    use.accept(row);
                }
            }
        } catch (IOException failure) {
            throw BadInputException.about(file, failure);
        } catch (CsvParseException failure) {
            throw new BadInputException(file + ": not well-formed CSV: " + failure.getMessage(), failure);
        }
    }

    private static CsvReader<CsvRecord> reader(InputStream in, char separator) {
        return format(separator).ofCsvRecord(in);
    }

    private static CsvReader.CsvReaderBuilder format(char separator) {
        return CsvReader.builder()
                .fieldSeparator(separator)
                .detectBomHeader(true)
                .trimWhitespacesAroundQuotes(true)
                .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
                .missingFieldStrategy(FieldMismatchStrategy.IGNORE);
    }

    private static boolean isHeader(CsvRecord record) {
        return record.getFields().stream()
                        .limit(1000)
                        .flatMap(cell -> Column.named(cell).stream())
                        .filter(TELLING::contains)
                        .distinct()
                        .count()
                >= 2;
    }

    private void readHeader(Row header) {
        headings = header.cells;
        for (int index = 0; index < headings.size(); index++) {
            String heading = Cells.unguarded(headings.get(index));
            Optional<Column> column = Column.named(heading);
            if (column.isPresent() ? has(column.get()) : extraColumns.containsKey(heading)) {
                throw header.fault("the column \"" + heading + "\" appears twice");
            }
            if (column.isPresent()) {
                indexOf[column.get().ordinal()] = index;
            } else if (!heading.isEmpty()) {
                extraColumns.put(heading, index);
            }
        }
        for (Column needed : List.of(Column.SCENE, Column.OBJECT)) {
            if (!has(needed)) {
                throw header.fault("the header has no column \"" + needed.heading() + "\"");
            }
        }
        for (List<Column> group : List.of(Column.SIZE, Column.POSITION, Column.QUATERNION)) {
            List<String> absent = group.stream()
                    .filter(column -> !has(column))
                    .map(Column::heading)
                    .toList();
            if (!absent.isEmpty() && absent.size() < group.size()) {
                throw header.fault(
                        "the header lacks " + Words.list(absent) + ": give all of " + headingsOf(group) + ", or none");
            }
        }
    }

    private static String headingsOf(List<Column> group) {
        return Words.list(group.stream().map(Column::heading).toList());
    }

    private boolean has(Column column) {
        return indexOf[column.ordinal()] >= 0;
    }

    /** One object's row. */
    final class Row {
        private final long line;
        private final List<String> cells;

        private Row(long line, List<String> cells) {
            this.line = line;
            this.cells = cells;
        }

        String text(Column column) {
            String text = cell(indexOf[column.ordinal()]);
            // An accent may be typed in two ways. A name is the same either way, but a file system may tell them apart.
            return column == Column.CLOUD || column == Column.SCAN_CLOUD
                    ? text
                    : Normalizer.normalize(text, Normalizer.Form.NFC);
        }

        /** The group's numbers, or none if all its cells are empty. */
        Optional<double[]> numbers(List<Column> group) {
            var values = new double[group.size()];
            int empty = 0;
            for (int i = 0; i < values.length; i++) {
                String text = text(group.get(i));
                if (text.isEmpty()) {
                    empty++;
                } else {
                    values[i] = number(group.get(i), text);
                }
            }
            if (empty > 0 && empty < values.length) {
                throw fault("give all of " + headingsOf(group) + ", or leave them all empty");
            }
            return empty == 0 ? Optional.of(values) : Optional.empty();
        }

        /** Numbers with spaces between them, from one cell. */
        double[] numbers(Column column, String text, int count) {
            double[] values = Stream.of(text.split("\\s+"))
                    .mapToDouble(Cells::parseNumber)
                    .toArray();
            if (values.length != count || !Arrays.stream(values).allMatch(value -> Math.abs(value) <= FARTHEST)) {
                throw fault(column.heading() + " needs " + count + " numbers with spaces between them, not \"" + text
                        + "\"");
            }
            return values;
        }

        Map<String, String> extras() {
            var extras = new HashMap<String, String>();
            extraColumns.forEach((heading, index) -> {
                if (!cell(index).isEmpty()) {
                    String pointed = cell(index).replace(',', '.');
                    extras.put(
                            heading,
                            decimalMark == ',' && !Double.isNaN(Cells.parseNumber(pointed)) ? pointed : cell(index));
                }
            });
            return extras;
        }

        BadInputException fault(String cause) {
            return new BadInputException(file + ", line " + line + ": " + cause);
        }

        private double number(Column column, String text) {
            char mark = text.indexOf(',') >= 0 ? ',' : text.indexOf('.') >= 0 ? '.' : decimalMark;
            double value = Cells.parseNumber(text.replace(',', '.'));
            if (Double.isNaN(value)) {
                throw fault(column.heading() + " must be a plain number, in metres for a length, not \"" + text + "\"");
            }
            if (Math.abs(value) > FARTHEST) {
                throw fault(column.heading() + " is " + text + ", beyond the limit of 1e9");
            }
            if (decimalMark != 0 && mark != decimalMark) {
                throw fault(column.heading() + " is \"" + text + "\", but earlier numbers have the decimal mark \""
                        + decimalMark + "\". Use one mark, and do not group digits.");
            }
            decimalMark = mark;
            return value;
        }

        private String cell(int index) {
            return index < 0 || index >= cells.size() ? "" : Cells.unguarded(cells.get(index));
        }

        private boolean holdsData() {
            boolean comment = cells.get(0).startsWith("#")
                    && (cells.size() == 1 || text(Column.OBJECT).isEmpty());
            return !comment && !cells.equals(headings) && !cells.stream().allMatch(String::isEmpty);
        }

        private void requireWellFormed() {
            for (int index = 0; index < cells.size(); index++) {
                if (cells.get(index).indexOf('\uFFFD') >= 0) {
                    throw fault("the text is not UTF-8. Save the table as \"CSV UTF-8\".");
                }
                if (index >= headings.size() && !cells.get(index).isEmpty()) {
                    throw fault("has more cells than the header's " + headings.size()
                            + ". Put quotes around a cell that holds the separator.");
                }
            }
        }
    }
}
