package precon.cloud.format;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.List;

/** Writes binary little-endian PLY. */
final class PlyWriter {
    private PlyWriter() {}

    static void write(CloudFile file, OutputStream out) throws IOException {
        List<OutColumn> columns = OutColumn.flat(file.points());
        var header = new StringBuilder("ply\nformat binary_little_endian 1.0\nelement vertex "
                + file.points().size() + "\n");
        for (OutColumn column : columns) {
            header.append("property " + PlyHeader.TYPE_NAMES.get(column.type().ordinal()) + " " + column.name() + "\n");
        }
        if (file.triangleCount() > 0) {
            header.append("element face " + file.triangleCount() + "\nproperty list uchar int vertex_indices\n");
        }
        out.write(header.append("end_header\n").toString().getBytes(StandardCharsets.UTF_8));
        OutColumn.writeRows(columns, file.points().size(), row -> row, out);
        ByteBuffer face = ByteBuffer.allocate(1 + 3 * Integer.BYTES);
        face.order(ByteOrder.LITTLE_ENDIAN);
        for (int triangle = 0; triangle < file.triangleCount(); triangle++) {
            face.clear().put((byte) 3);
            for (int which = 0; which < 3; which++) {
                face.putInt(file.triangles().corner(triangle, which));
            }
            out.write(face.array());
        }
    }
}
