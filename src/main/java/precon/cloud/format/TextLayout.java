package precon.cloud.format;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * How a text cloud is laid out, judged from its first lines.
 *
 * @param names the header's, or none
 * @param firstRows the cells of the rows that were looked at
 * @param declaredCount the number that stands alone above the rows, as in PTS; otherwise negative
 */
record TextLayout(
        Dialect dialect, List<String> names, List<List<String>> firstRows, int dataStart, long declaredCount) {
    private static final int SAMPLE_LINES = 120;
    private static final Pattern COMMENT_MARK = Pattern.compile("^\\s*(#|//|%)+\\s*(\\w+:)?");
    private static final Pattern UNIT = Pattern.compile("\\(.*\\)|\\[.*]");

    /** The earlier wins a tie. */
    private static final List<Dialect> DIALECTS = Stream.of('\t', ';', ',', '|', ' ')
            .flatMap(separator -> Stream.of(new Dialect(separator, '.'), new Dialect(separator, ',')))
            .toList();

    private record Line(int start, String text) {
        boolean isComment() {
            return COMMENT_MARK.matcher(text).find()
                    && !TextCursor.SPREADSHEET_ERROR.matcher(text).lookingAt();
        }

        List<String> cells(Dialect dialect) {
            ByteBuffer bytes = StandardCharsets.UTF_8.encode(
                    isComment() ? COMMENT_MARK.matcher(text).replaceFirst("") : text);
            return new TextCursor(bytes, 0, bytes.limit(), dialect).words();
        }
    }

    static TextLayout of(ByteBuffer bytes) {
        List<Line> lines = firstLines(bytes);
        Dialect dialect = dialectOf(lines);
        for (int index = 0; index < lines.size() && !isRow(lines.get(index), dialect); index++) {
            List<String> names = namesIn(lines.get(index), dialect);
            if (Fields.namePositions(names)) {
                TextLayout layout = below(lines.subList(index + 1, lines.size()), dialect, names, bytes.limit());
                // A comment that mentions x, y and z need not be a header.
                if (!lines.get(index).isComment() || layout.columns() == names.size()) {
                    return layout;
                }
            }
        }
        return headless(lines, dialect, bytes.limit());
    }

    int columns() {
        return firstRows.stream().mapToInt(List::size).findFirst().orElse(names.size());
    }

    /** Whether a column holds words, and no number. */
    boolean isText(int column) {
        List<String> cells = firstRows.stream()
                .filter(row -> column < row.size())
                .map(row -> row.get(column))
                .filter(cell -> !cell.isEmpty())
                .toList();
        return !cells.isEmpty() && numbersIn(cells, dialect) == 0;
    }

    private static TextLayout headless(List<Line> lines, Dialect dialect, int end) {
        TextLayout layout = below(lines, dialect, List.of(), end);
        if (layout.firstRows.isEmpty()) {
            throw new Damage("has no rows of three or more numbers, and no header with x, y and z");
        }
        if (dialect.separator() == '\t' && layout.firstRows.get(0).contains("")) {
            return below(lines, new Dialect(' ', dialect.decimalMark()), List.of(), end);
        }
        for (Line line : lines) {
            List<String> cells = line.cells(dialect);
            if (line.start < layout.dataStart
                    && dialect.separator() != ' '
                    && cells.size() == layout.columns()
                    && cells.size() > 3) {
                throw new Damage("the header must name the columns x, y and z", line.start);
            }
        }
        List<String> cells = layout.firstRows.stream().flatMap(List::stream).toList();
        if (dialect.separator() == ','
                && layout.columns() > 3
                && cells.stream().noneMatch(cell -> cell.contains("."))
                && cells.stream().anyMatch(cell -> cell.matches("0\\d+|-0"))) {
            throw new Damage(
                    "commas seem to be both its separator and its decimal mark. Save it with semicolons, or with decimal points.");
        }
        return layout;
    }

    /** Titles and units above the first row are passed over. What has two numbers is a row, though perhaps a garbled one. */
    private static TextLayout below(List<Line> lines, Dialect dialect, List<String> names, int end) {
        long declared = -1;
        for (int index = 0; index < lines.size(); index++) {
            Line line = lines.get(index);
            List<String> cells = line.cells(dialect);
            long numbers = line.isComment() ? 0 : numbersIn(cells, dialect);
            if (cells.size() == 1 && numbers == 1 && cells.get(0).matches("\\d{1,18}")) {
                declared = Long.parseLong(cells.get(0));
            } else if (names.isEmpty()
                    ? numbers >= 2
                            && 2 * numbers
                                    > cells.stream()
                                            .filter(cell -> !cell.isEmpty())
                                            .count()
                    : numbers > 0) {
                List<List<String>> rows = lines.stream()
                        .skip(index)
                        .filter(row -> isRow(row, dialect))
                        .map(row -> row.cells(dialect))
                        .toList();
                return new TextLayout(dialect, names, rows, line.start, declared);
            }
        }
        return new TextLayout(
                dialect, names, List.of(), lines.size() < SAMPLE_LINES - 1 ? end : lines.get(0).start, declared);
    }

    private static Dialect dialectOf(List<Line> lines) {
        String all = lines.stream().map(Line::text).collect(Collectors.joining());
        Dialect best = Dialect.PLAIN;
        long most = 0;
        for (Dialect dialect : DIALECTS) {
            if (all.indexOf(dialect.separator()) >= 0 && (dialect.decimalMark() == '.' || all.contains(","))) {
                long score = lines.stream()
                        .mapToLong(line -> isRow(line, dialect)
                                ? numbersIn(line.cells(dialect), dialect)
                                : Fields.namePositions(line.cells(dialect)) ? 1 : 0)
                        .sum();
                if (score > most) {
                    best = dialect;
                    most = score;
                }
            }
        }
        return best;
    }

    private static List<String> namesIn(Line line, Dialect dialect) {
        return line.cells(dialect).stream()
                .filter(name ->
                        dialect.separator() != ' ' || !UNIT.matcher(name).matches())
                .toList();
    }

    private static boolean isRow(Line line, Dialect dialect) {
        return !line.isComment() && numbersIn(line.cells(dialect), dialect) >= 3;
    }

    private static long numbersIn(List<String> cells, Dialect dialect) {
        return cells.stream()
                .filter(cell -> !cell.isEmpty()
                        && TextCursor.parse(cell, dialect.decimalMark()).isPresent())
                .count();
    }

    private static List<Line> firstLines(ByteBuffer bytes) {
        var lines = new ArrayList<Line>();
        int end = Math.min(bytes.limit(), Limits.MOST_HEADER_BYTES);
        for (int start = 0, at = 0; at <= end && lines.size() < SAMPLE_LINES; at++) {
            if (at == bytes.limit() || TextCursor.endsLine(bytes.get(at))) {
                String text = StandardCharsets.UTF_8
                        .decode(bytes.slice(start, at - start))
                        .toString();
                if (text.indexOf(0) >= 0) {
                    throw new Damage("is not UTF-8 or ASCII text. If it is text, save it as UTF-8.");
                }
                if (!text.isBlank()) {
                    lines.add(new Line(start, text));
                }
                start = at + 1;
            }
        }
        return lines;
    }
}
