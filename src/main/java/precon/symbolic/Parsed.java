package precon.symbolic;

import org.jspecify.annotations.Nullable;
import precon.work.BadInputException;

/**
 * What a text says, up to its first mistake.
 *
 * @param always the conditions of an effect that must also hold during the fall
 */
public record Parsed(
        Description description,
        Description always,
        @Nullable Mistake mistake) {
    /** The characters from {@code from} up to {@code to} are at fault. Lines and columns count from 1. */
    public record Mistake(int from, int to, int line, int column, String message) {
        public String inWords() {
            return "line " + line + ", column " + column + ": " + message;
        }
    }

    public Parsed orThrow(String source) {
        if (mistake != null) {
            throw new BadInputException(source + ", " + mistake.inWords());
        }
        return this;
    }
}
