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
    PCD("pcd"),
    TEXT("xyz txt csv asc pts"),
    LAS("las laz"),
    NPY("npy"),
    KITTI("bin"),
    OBJ("obj"),
    STL("stl"),
    OFF("off");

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

    CloudFile read(ByteBuffer bytes, String extension) {
        return switch (this) {
            case PLY -> PlyReader.read(bytes);
            case PCD -> PcdReader.read(bytes);
            case TEXT -> TextCloud.read(bytes, extension);
            case LAS -> LasReader.read(bytes);
            case NPY -> Npy.read(bytes);
            case KITTI -> Kitti.read(bytes);
            case OBJ -> ObjMesh.read(bytes);
            case STL -> StlMesh.read(bytes);
            case OFF -> OffMesh.read(bytes);
        };
    }

    void write(CloudFile file, String extension, OutputStream out) throws IOException {
        if (extension.equals("laz")) {
            throw new Damage("LAZ can be read but not written. Choose LAS.");
        }
        switch (this) {
            case PLY -> PlyWriter.write(file, out);
            case PCD -> PcdWriter.write(file, out);
            case TEXT -> TextCloud.write(file, extension, out);
            case LAS -> LasWriter.write(file, out);
            case NPY -> Npy.write(file, out);
            case KITTI -> Kitti.write(file, out);
            case OBJ -> ObjMesh.write(file, out);
            case STL -> StlMesh.write(file, out);
            case OFF -> OffMesh.write(file, out);
        }
    }
}
