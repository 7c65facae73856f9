package precon.cloud.format;

import ch.randelshofer.fastdoubleparser.JavaDoubleParser;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.OptionalDouble;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;

/** Walks the lines and cells of a stretch of text. Empty lines and comments from # are passed over. */
final class TextCursor {
    private static final double[] POWERS_OF_TEN =
            DoubleStream.iterate(1, power -> power * 10).limit(19).toArray();
    private static final Pattern NUMBER = Pattern.compile("[-+]?(\\d+\\.?\\d*+|\\.\\d+)([eE][-+]?\\d+)?");
    private static final Pattern NOT_FINITE =
            Pattern.compile("(?i)[-+]?(nan(\\(\\w*\\))?|inf(inity)?|1\\.#(qnan|ind|inf)0*|#?n/?a|null|none)");
    static final Pattern SPREADSHEET_ERROR = Pattern.compile("#(N/A|DIV/0!|VALUE!|REF!|NAME\\?|NUM!|NULL!)");
    private static final int LONGEST_NUMBER = 400;

    /** Ends in a line feed of its own, so that no loop needs to look for the end. */
    private final byte[] text;

    private final int base;
    private final byte separator;
    private final byte mark;
    private int at;
    private boolean inLine;

    TextCursor(ByteBuffer bytes, int from, int to, Dialect dialect) {
        text = new byte[to - from + 1];
        bytes.get(from, text, 0, to - from);
        text[to - from] = '\n';
        base = from;
        separator = (byte) dialect.separator();
        mark = (byte) dialect.decimalMark();
    }

    /** A cursor over as much as a header may take. */
    static TextCursor header(ByteBuffer bytes) {
        return new TextCursor(bytes, 0, Math.min(bytes.limit(), Limits.MOST_HEADER_BYTES), Dialect.PLAIN);
    }

    static boolean endsLine(byte next) {
        return next == '\n' || next == '\r';
    }

    /** Goes to the start of the next line that holds something. */
    boolean nextLine() {
        if (inLine) {
            at = lineEnd(at);
        }
        inLine = false;
        int start = at;
        for (int i = at; i < text.length; i++) {
            byte next = text[i];
            if (next == '#' && !isSpreadsheetError(i)) {
                i = lineEnd(i);
                start = i + 1;
            } else if (endsLine(next)) {
                start = i + 1;
            } else if ((next > ' ' || next < 0) && next != separator && next != '"') {
                at = start;
                inLine = true;
                return true;
            }
        }
        at = text.length - 1;
        return false;
    }

    int position() {
        return base + at;
    }

    /** The first byte of the line after this one. */
    int afterLine() {
        int end = lineEnd(at);
        boolean twoBytes = text[end] == '\r' && text[end + 1] == '\n';
        return base + Math.min(text.length - 1, end + (twoBytes ? 2 : 1));
    }

    String restOfLine() {
        return new String(text, at, lineEnd(at) - at, StandardCharsets.UTF_8).strip();
    }

    /** Whether anything but empty cells is left in this line. */
    boolean hasCell() {
        int i = at;
        while (isBlank(text[i]) || text[i] == separator || text[i] == '"') {
            i++;
        }
        return !endsLine(text[i]) && (text[i] != '#' || isSpreadsheetError(i));
    }

    /** Whether the line has ended, so that not even an empty cell is left. */
    boolean atLineEnd() {
        skipBlanks();
        return endsLine(text[at]) && (separator == ' ' || at == 0 || text[at - 1] != separator);
    }

    String word() {
        skipBlanks();
        int start = at;
        boolean quoted = false;
        while (!endsLine(text[at]) && (quoted || !endsCell(text[at]))) {
            quoted ^= text[at++] == '"';
        }
        String word = new String(text, start, at - start, StandardCharsets.UTF_8)
                .replace("\"", "")
                .replace('\u00A0', ' ')
                .strip();
        if (text[at] == separator) {
            at++;
        }
        return word;
    }

    /** Passes over the next word if it is this one. */
    boolean take(String keyword) {
        skipBlanks();
        for (int i = 0; i < keyword.length(); i++) {
            if (text[at + i] != keyword.charAt(i)) {
                return false;
            }
        }
        int end = at + keyword.length();
        boolean whole = endsCell(text[end]) || endsLine(text[end]);
        at = whole ? end : at;
        return whole;
    }

    List<String> words() {
        var words = new ArrayList<String>();
        while (hasCell() && words.size() <= Limits.MOST_VALUES_PER_POINT) {
            words.add(word());
        }
        return words;
    }

    /** A whole number from zero up. */
    long count(String what) {
        String word = word();
        if (!word.matches("\\d{1,18}")) {
            throw fault(what + " must be a whole number, not " + Damage.quoted(word));
        }
        return Long.parseLong(word);
    }

    /** The next cell's number. Plain decimals, which are nearly all, are read exactly without a library. */
    double number() {
        skipBlanks();
        byte[] bytes = text;
        int i = at;
        boolean negative = bytes[i] == '-';
        int first = negative ? ++i : i;
        long digits = 0;
        int digit;
        while ((digit = bytes[i] - '0') >= 0 && digit <= 9) {
            digits = digits * 10 + digit;
            i++;
        }
        int whole = i - first;
        int decimals = 0;
        if (bytes[i] == mark && mark != separator) {
            int fraction = ++i;
            while ((digit = bytes[i] - '0') >= 0 && digit <= 9) {
                digits = digits * 10 + digit;
                i++;
            }
            decimals = i - fraction;
        }
        byte next = bytes[i];
        if (whole + decimals == 0 || whole + decimals > 15 || !(endsCell(next) || endsLine(next))) {
            return unusualNumber(i, whole + decimals > 0);
        }
        at = next == separator ? i + 1 : i;
        double value = digits / POWERS_OF_TEN[decimals];
        return negative ? -value : value;
    }

    private double unusualNumber(int afterDigits, boolean hasDigits) {
        int end = afterDigits;
        if (text[end] == 'e' || text[end] == 'E') {
            int exponent = end + (text[end + 1] == '-' || text[end + 1] == '+' ? 2 : 1);
            for (int i = exponent; text[i] >= '0' && text[i] <= '9'; i++) {
                end = i + 1;
            }
        }
        if (hasDigits && mark == '.' && end - at < LONGEST_NUMBER && (endsCell(text[end]) || endsLine(text[end]))) {
            double value = JavaDoubleParser.parseDouble(text, at, end - at);
            at = text[end] == separator ? end + 1 : end;
            return value;
        }
        if (atLineEnd()) {
            throw fault("has too few values");
        }
        String word = word();
        return parse(word, (char) mark).orElseThrow(() -> fault(Damage.quoted(word) + " is not a number" + hint(word)));
    }

    private String hint(String word) {
        return word.indexOf(mark == '.' ? ',' : '.') < 0
                ? ""
                : " (the decimal mark here is \"" + (char) mark + "\", and digits are not grouped)";
    }

    /** An empty cell, like "nan", is a missing value. */
    static OptionalDouble parse(String word, char mark) {
        if (word.isEmpty() || word.equals("nan") || NOT_FINITE.matcher(word).matches()) {
            boolean infinite = word.toLowerCase(Locale.ROOT).contains("inf");
            return OptionalDouble.of(
                    infinite ? Math.copySign(Double.POSITIVE_INFINITY, word.startsWith("-") ? -1 : 1) : Double.NaN);
        }
        String plain = word.replace('\u2212', '-').replace(mark, '.');
        return word.length() < LONGEST_NUMBER
                        && (mark == '.' || word.indexOf('.') < 0)
                        && NUMBER.matcher(plain).matches()
                ? OptionalDouble.of(Double.parseDouble(plain))
                : OptionalDouble.empty();
    }

    Damage fault(String cause) {
        return new Damage(cause, position());
    }

    /** "#N/A" or "#DIV/0!" in the first column is a row, not a comment. */
    private boolean isSpreadsheetError(int from) {
        return SPREADSHEET_ERROR
                .matcher(new String(text, from, Math.min(8, text.length - from), StandardCharsets.ISO_8859_1))
                .lookingAt();
    }

    private int lineEnd(int from) {
        int i = from;
        while (!endsLine(text[i])) {
            i++;
        }
        return i;
    }

    private void skipBlanks() {
        while (isBlank(text[at])) {
            at++;
        }
    }

    private boolean isBlank(byte next) {
        return next == ' ' || (next == '\t' && separator != '\t');
    }

    private boolean endsCell(byte next) {
        return next == separator || (next == '\t' && separator == ' ');
    }
}
