package precon.cloud.format;

import com.github.mreutegg.laszip4j.laslib.LASreaderLAS;
import java.io.PrintStream;
import java.lang.invoke.MethodHandles;
import java.nio.charset.StandardCharsets;

/**
 * Stands in for standard error in laszip4j's reader, which prints what it finds wrong and may then go on. Its errors
 * become exceptions; its warnings are about header fields that Precon does not use.
 */
final class LaszipComplaints extends PrintStream {
    private LaszipComplaints(PrintStream others) {
        super(others, true, StandardCharsets.UTF_8);
    }

    /** The reader keeps whatever is standard error when its class is first used. */
    static void intercept() {
        PrintStream usual = System.err;
        System.setErr(new LaszipComplaints(usual));
        try {
            MethodHandles.lookup().ensureInitialized(LASreaderLAS.class);
        } catch (IllegalAccessException impossible) {
            throw new IllegalStateException(impossible);
        } finally {
            System.setErr(usual);
        }
    }

    @Override
    public PrintStream printf(String format, Object... values) {
        if (format.startsWith("ERROR")) {
            throw new IllegalStateException(format);
        }
        return this;
    }
}
