package precon.cloud.format;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Locale;
import precon.cloud.Attribute;
import precon.geometry.Vec3;
import precon.work.Memory;
import precon.work.Words;

/** STL, binary or ASCII. It repeats a corner for each of its triangles; equal corners become one vertex. */
final class StlMesh {
    private static final int HEADER = 84;
    private static final int TRIANGLE = 50;

    /** A triangle's corners, and half a vertex while it is read and in the cloud. */
    private static final int BYTES_HELD_PER_TRIANGLE = 58;

    private final DistinctCorners vertices = new DistinctCorners();
    private final Triangles faces = new Triangles();
    private int corners;

    private StlMesh() {}

    static CloudFile read(ByteBuffer bytes) {
        var mesh = new StlMesh();
        long triangles = bytes.limit() < HEADER ? 0 : Integer.toUnsignedLong(bytes.getInt(HEADER - 4));
        TextCursor start = TextCursor.header(bytes);
        // Some binary files start with "solid" too, but no text is long enough for the count that its letters spell.
        boolean fits = bytes.limit() >= HEADER + triangles * TRIANGLE;
        if (!fits && start.nextLine() && start.word().equalsIgnoreCase("solid")) {
            mesh.readText(new TextCursor(bytes, 0, bytes.limit(), Dialect.PLAIN));
        } else {
            Limits.requireBytes(HEADER + triangles * TRIANGLE, bytes.limit(), Words.count(triangles, "triangle"));
            Memory.require(triangles * BYTES_HELD_PER_TRIANGLE);
            for (int corner = 0; corner < 3 * triangles; corner++) {
                int at = HEADER + corner / 3 * TRIANGLE + 12 * (1 + corner % 3);
                mesh.add(bytes.getFloat(at), bytes.getFloat(at + 4), bytes.getFloat(at + 8));
            }
        }
        return mesh.vertices.assemble().withFaces(mesh.faces);
    }

    private void readText(TextCursor text) {
        String keyword = "";
        while (text.nextLine()) {
            keyword = text.word();
            if (keyword.equalsIgnoreCase("vertex")) {
                add(text.number(), text.number(), text.number());
            }
        }
        if (corners % 3 != 0 || !keyword.toLowerCase(Locale.ROOT).startsWith("endsolid")) {
            throw new Damage("is cut short: it does not end with whole triangles and \"endsolid\"");
        }
    }

    private void add(double x, double y, double z) {
        faces.addCorner(corners++ % 3, vertices.numberOf(x, y, z));
    }

    static void write(CloudFile file, OutputStream out) throws IOException {
        if (file.triangleCount() == 0) {
            throw new Damage("STL holds only triangles, and this cloud has none. Choose PLY or PCD.");
        }
        var header = new byte[HEADER];
        Limits.littleEndian(header).putInt(HEADER - 4, file.triangleCount());
        out.write(header);
        var record = new OutColumn("triangle", Attribute.Type.UINT8, TRIANGLE, (triangle, row) -> {
            Vec3 a = file.points().position(file.triangles().corner(triangle, 0));
            Vec3 b = file.points().position(file.triangles().corner(triangle, 1));
            Vec3 c = file.points().position(file.triangles().corner(triangle, 2));
            for (Vec3 vector : List.of(b.minus(a).cross(c.minus(a)).unit(), a, b, c)) {
                row.putFloat((float) vector.x()).putFloat((float) vector.y()).putFloat((float) vector.z());
            }
            row.putShort((short) 0);
        });
        OutColumn.writeRows(List.of(record), file.triangleCount(), row -> row, out);
    }
}
