package precon.symbolic;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A place in a typed description, which moves on over what it recognises. */
final class TextCursor {
    private static final Pattern BLANK = Pattern.compile("(?:[\\s\\u00A0\\uFEFF]++|#[^\\n]*+)*+");
    private static final Pattern TOKEN = Pattern.compile("[\\p{L}\\d.-]+|\\S|");

    private final String text;
    private int position;
    private int tokenStart;

    /** Ends the parse at the first mistake. */
    static final class Stop extends Exception {
        private static final long serialVersionUID = 1;

        final transient Parsed.Mistake mistake;

        Stop(Parsed.Mistake mistake) {
            super(mistake.message(), null, false, false);
            this.mistake = mistake;
        }
    }

    TextCursor(String text) {
        this.text = text;
    }

    /** Where the next token starts. */
    int next() {
        Matcher blank = BLANK.matcher(text).region(position, text.length());
        return blank.lookingAt() ? blank.end() : position;
    }

    boolean atEnd() {
        return next() == text.length();
    }

    boolean sees(Pattern pattern) {
        return pattern.matcher(text).region(next(), text.length()).lookingAt();
    }

    Optional<String> take(Pattern pattern) {
        Matcher matcher = pattern.matcher(text).region(next(), text.length());
        if (!matcher.lookingAt()) {
            return Optional.empty();
        }
        tokenStart = matcher.start();
        position = matcher.end();
        return Optional.of(matcher.group());
    }

    boolean skip(Pattern pattern) {
        return take(pattern).isPresent();
    }

    String expect(Pattern pattern, String wanted) throws Stop {
        Optional<String> found = take(pattern);
        if (found.isPresent()) {
            return found.get();
        }
        // What is missing at the end of a line belongs to that line, not to the next.
        boolean lineEnded = atEnd() || text.substring(position, next()).contains("\n");
        String instead = lineEnded ? "" : take(TOKEN).orElse("");
        throw wrong("Expected " + wanted + (lineEnded ? " after this." : ", not \"" + instead + "\"."));
    }

    /** Blames the token last taken. */
    Stop wrong(String message) {
        return wrongFrom(tokenStart, message);
    }

    Stop wrongFrom(int from, String message) {
        int line = 1
                + (int) text.substring(0, from)
                        .chars()
                        .filter(letter -> letter == '\n')
                        .count();
        return new Stop(new Parsed.Mistake(from, position, line, from - text.lastIndexOf('\n', from - 1), message));
    }
}
