package precon.disk;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Objects;
import java.util.concurrent.ThreadLocalRandom;
import precon.work.BadInputException;

/** Replaces a file so that a reader, even after a crash, finds the old content or the new. */
public final class AtomicFile {
    private static final String UNFINISHED = ".unfinished";

    private AtomicFile() {}

    /** Writes a file's bytes. It may close the stream. */
    @FunctionalInterface
    public interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    public static void writeText(Path file, String text) {
        write(file, out -> out.write(text.getBytes(StandardCharsets.UTF_8)));
    }

    /** Makes the file's folder if it is missing. */
    public static void write(Path file, Content content) {
        Path target = file.toAbsolutePath();
        if (Files.exists(target) && !Files.isRegularFile(target)) {
            throw new BadInputException(file + ": is a folder or a device, but a file's name is needed");
        }
        Path draft = target.resolveSibling(
                "." + Long.toHexString(ThreadLocalRandom.current().nextLong()) + UNFINISHED);
        try {
            Path folder = Objects.requireNonNull(target.getParent());
            if (!Files.isDirectory(folder)) {
                Files.createDirectories(folder);
            }
            try {
                try (var out = new BufferedOutputStream(
                        Files.newOutputStream(draft, StandardOpenOption.CREATE_NEW), 1 << 16)) {
                    content.writeTo(out);
                }
                try (var channel = FileChannel.open(draft, StandardOpenOption.WRITE)) {
                    channel.force(true);
                }
                Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
            } finally {
                Files.deleteIfExists(draft);
            }
        } catch (IOException failure) {
            throw BadInputException.about(file, failure);
        } catch (UncheckedIOException failure) {
            throw BadInputException.about(file, Objects.requireNonNull(failure.getCause()));
        }
    }

    /** Keeps a command's output off a file that it reads, under any spelling or link. */
    public static void refuseToReplace(Path output, Path input) {
        try {
            if (Files.exists(output) && Files.exists(input) && Files.isSameFile(output, input)) {
                throw new BadInputException(
                        output + ": is read by this command, so it was left alone. Choose another name.");
            }
        } catch (IOException failure) {
            throw BadInputException.about(output, failure);
        }
    }

    /** Whether this is what a killed write left behind. */
    public static boolean isUnfinished(Path file) {
        return file.toString().endsWith(UNFINISHED);
    }
}
