package precon.cloud.format;

import java.nio.ByteBuffer;
import precon.work.BadInputException;

/** A fault that a reader found. The reader knows the place; its caller adds the file's name. */
final class Damage extends RuntimeException {
    private static final long serialVersionUID = 1;
    private static final int LONGEST_QUOTE = 40;

    private final String cause;
    private final int byteInText;

    Damage(String cause) {
        this(cause, -1);
    }

    /** A fault in the line that holds this byte. */
    Damage(String cause, int byteInText) {
        super(cause);
        this.cause = cause;
        this.byteInText = byteInText;
    }

    static String quoted(String text) {
        String start = text.length() > LONGEST_QUOTE ? text.substring(0, LONGEST_QUOTE) + "..." : text;
        return "\"" + start.replaceAll("\\p{Cntrl}", "?") + "\"";
    }

    BadInputException in(String fileName, ByteBuffer bytes) {
        int line = 1;
        for (int at = 0; at < Math.min(byteInText, bytes.limit() - 1); at++) {
            if (bytes.get(at) == '\n' || (bytes.get(at) == '\r' && bytes.get(at + 1) != '\n')) {
                line++;
            }
        }
        return new BadInputException(fileName + (byteInText < 0 ? "" : ", line " + line) + ": " + cause, this);
    }
}
