package precon.cloud.format;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The kinds of file, known by their extensions. */
enum Format {
    PLY("ply"),
    PCD("pcd");

    private final String extensions;

    Format(String extensions) {
        this.extensions = extensions;
    }

    static Optional<Format> of(String extension) {
        return Stream.of(values())
                .filter(format -> format.extensions().contains(extension))
                .findFirst();
    }

    List<String> extensions() {
        return List.of(extensions.split(" "));
    }

    CloudFile read(ByteBuffer bytes) {
        return switch (this) {
            case PLY -> PlyReader.read(bytes);
            case PCD -> PcdReader.read(bytes);
        };
    }

    void write(CloudFile file, String extension, OutputStream out) throws IOException {
        switch (this) {
            case PLY -> PlyWriter.write(file, out);
            case PCD -> PcdWriter.write(file, out);
        }
    }
}
