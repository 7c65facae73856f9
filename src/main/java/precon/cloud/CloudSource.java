package precon.cloud;

import java.io.IOException;
import java.io.OutputStream;

/** The bytes of a cloud file, wherever they are, and the way to read them. */
public interface CloudSource {
    /** The format's usual extension, in lower case and without the dot. */
    String extension();

    /** The points that stand for the object: a mesh is sampled. Throws {@code BadInputException}. */
    PointCloud read();

    void copyTo(OutputStream out) throws IOException;
}
