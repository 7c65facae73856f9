package precon.export.chart;

import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Breaks text into lines for a drawing, which cannot do so itself. */
public final class Wrapping {
    private Wrapping() {}

    /** At spaces, and within a word only if it is longer than a line. */
    public static List<String> lines(String text, int mostLetters) {
        return Pattern.compile("\\S.{0," + (mostLetters - 1) + "}(?=\\s|$)|\\S{" + mostLetters + "}")
                .matcher(text)
                .results()
                .map(MatchResult::group)
                .toList();
    }
}
