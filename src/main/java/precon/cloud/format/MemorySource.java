package precon.cloud.format;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.function.Supplier;
import precon.cloud.CloudSource;
import precon.cloud.PointCloud;

/** A cloud that has no file yet, as the bytes of a PCD file, which loses nothing. */
record MemorySource(Supplier<byte[]> bytes, String name) implements CloudSource {
    static byte[] bytesOf(PointCloud cloud) {
        var out = new ByteArrayOutputStream();
        try {
            PcdWriter.write(CloudFile.of(cloud), out);
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return out.toByteArray();
    }

    @Override
    public String extension() {
        return "pcd";
    }

    @Override
    public PointCloud read() {
        return CloudFiles.parse(Format.PCD, extension(), ByteBuffer.wrap(bytes.get()), name)
                .points();
    }

    @Override
    public void copyTo(OutputStream out) throws IOException {
        out.write(bytes.get());
    }
}
