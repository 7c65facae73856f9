package precon.work;

import java.util.function.Supplier;

/** Refuses input that is too large for the heap, by name. */
public final class Memory {
    private Memory() {}

    /** Runs out of memory now, and not after slowly filling the heap, if this many bytes cannot fit. */
    public static void require(long bytes) {
        if (bytes > Runtime.getRuntime().maxMemory()) {
            throw new OutOfMemoryError("needs about " + bytes + " bytes");
        }
    }

    /** If memory runs out during the work, says that this file is too large. */
    public static <T> T reading(String fileName, Supplier<T> work) {
        try {
            return work.get();
        } catch (OutOfMemoryError full) {
            throw new BadInputException(fileName + ": " + shortage(), full);
        }
    }

    /** Says how much there is, and how to allow more. */
    public static String shortage() {
        long megabytes = Runtime.getRuntime().maxMemory() >> 20;
        return "needs more than the " + megabytes
                + " MB of memory that Precon may use. Allow more, as with PRECON_JAVA_OPTIONS=-Xmx"
                + Math.max(4, Math.round(megabytes / 512.0)) + "g.";
    }
}
