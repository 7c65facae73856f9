package precon.scene.table;

import ch.randelshofer.fastdoubleparser.JavaDoubleParser;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** How text, numbers and lists are spelt in a CSV cell. */
public final class Cells {
    private static final Pattern FORMULA = Pattern.compile("'*[=+\\-@].*", Pattern.DOTALL);
    private static final Pattern NUMBER = Pattern.compile("[-+]?(\\d++\\.?\\d*+|\\.\\d++)([eE][-+]?\\d++)?");

    private Cells() {}

    /** Puts an apostrophe before what a spreadsheet would run as a formula. */
    public static String guarded(String text) {
        return FORMULA.matcher(text).matches() && !NUMBER.matcher(text).matches() ? "'" + text : text;
    }

    static String unguarded(String cell) {
        return cell.startsWith("'") && FORMULA.matcher(cell).matches() ? cell.substring(1) : cell;
    }

    /** Without the blanks around it, no-break spaces and byte order marks included. */
    static String trimmed(String cell) {
        int from = 0;
        int to = cell.length();
        while (from < to && isBlank(cell.charAt(from))) {
            from++;
        }
        while (from < to && isBlank(cell.charAt(to - 1))) {
            to--;
        }
        return cell.substring(from, to);
    }

    private static boolean isBlank(char letter) {
        return letter <= ' ' || Character.isSpaceChar(letter) || letter == '\uFEFF' || letter == '\u200B';
    }

    /** The fewest digits that read back as the same number. */
    static String number(double value) {
        String text = Double.toString(value);
        return text.endsWith(".0") ? text.substring(0, text.length() - 2) : text;
    }

    /** NaN if it is none. */
    public static double parseNumber(String text) {
        try {
            boolean endsAsNumber = !text.isEmpty() && text.charAt(text.length() - 1) <= '9';
            return endsAsNumber ? JavaDoubleParser.parseDouble(text.replace('\u2212', '-')) : Double.NaN;
        } catch (NumberFormatException notANumber) {
            return Double.NaN;
        }
    }

    /** Joins with |. A backslash goes before any | or backslash in an item. */
    public static String list(List<String> items) {
        return items.stream()
                .map(item -> item.replace("\\", "\\\\").replace("|", "\\|"))
                .collect(Collectors.joining("|"));
    }

    public static List<String> parseList(String cell) {
        var items = new ArrayList<String>();
        var item = new StringBuilder();
        for (int at = 0; at <= cell.length(); at++) {
            if (at == cell.length() || cell.charAt(at) == '|') {
                items.add(trimmed(item.toString()));
                item.setLength(0);
            } else {
                item.append(cell.charAt(cell.charAt(at) == '\\' && at + 1 < cell.length() ? ++at : at));
            }
        }
        items.removeIf(String::isEmpty);
        return items;
    }
}
