package precon.cloud.format;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import precon.cloud.CloudSource;
import precon.cloud.PointCloud;
import precon.work.BadInputException;
import precon.work.Memory;

/** A cloud's file on disk. With an id, it notices if the file is changed afterwards. */
record FileSource(Path file, @Nullable String id, String stampWhenHashed) implements CloudSource {
    static String stamp(Path file) {
        return file.toFile().length() + " " + file.toFile().lastModified();
    }

    @Override
    public String extension() {
        return CloudFiles.extension(file);
    }

    @Override
    public PointCloud read() {
        requireUnchanged();
        return Memory.reading(file.toString(), () -> CloudFiles.read(file).surface());
    }

    @Override
    public void copyTo(OutputStream out) throws IOException {
        requireUnchanged();
        Files.copy(file, out);
    }

    private void requireUnchanged() {
        if (id != null
                && !stamp(file).equals(stampWhenHashed)
                && !CloudFiles.hash(file).equals(id)) {
            throw new BadInputException(file + ": has changed since it was opened. Open it again.");
        }
    }
}
