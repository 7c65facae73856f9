package precon.cloud.format;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import precon.cloud.Attribute;
import precon.cloud.PointCloud;
import precon.work.Words;

/** Geomview's OFF, with normals (NOFF) and colours (COFF). */
final class OffMesh {
    private static final Pattern KEYWORD = Pattern.compile("(?:ST)?(C?)(N?)OFF(\\d{0,18})");

    private OffMesh() {}

    static CloudFile read(ByteBuffer bytes) {
        TextCursor header = TextCursor.header(bytes);
        Matcher keyword = KEYWORD.matcher(header.nextLine() ? header.word() : "");
        if (!keyword.matches()) {
            throw new Damage("is not an OFF mesh: it does not start with \"OFF\"");
        }
        if (!header.hasCell()) {
            header.nextLine();
        }
        // ModelNet's files have the first count stuck to the keyword.
        int vertexCount = Limits.points(
                keyword.group(3).isEmpty() ? header.count("the number of vertices") : Long.parseLong(keyword.group(3)));
        long faceCount = header.count("the number of faces");
        Limits.triangles(faceCount);
        Limits.requireBytes(3L * vertexCount, bytes.limit() - header.afterLine(), Words.count(vertexCount, "point"));
        var names = new ArrayList<>(List.of("x", "y", "z"));
        names.addAll(keyword.group(2).isEmpty() ? List.of() : List.of("nx", "ny", "nz"));
        names.addAll(keyword.group(1).isEmpty() ? List.of() : List.of("red", "green", "blue"));
        var vertices = new Vertices(names, vertexCount);
        var text = new TextCursor(bytes, header.afterLine(), bytes.limit(), Dialect.PLAIN);
        var faces = new Triangles();
        for (long row = 0; row < vertexCount + faceCount; row++) {
            if (!text.nextLine()) {
                throw new Damage("is cut short: it declares " + (vertexCount + faceCount)
                        + " vertices and faces, but holds " + row);
            }
            if (row < vertexCount) {
                vertices.read(text);
            } else {
                double corners = text.number();
                for (int rank = 0; rank < corners; rank++) {
                    faces.addCorner(rank, text.number());
                }
            }
        }
        return vertices.assemble().withFaces(faces);
    }

    static void write(CloudFile file, OutputStream out) throws IOException {
        PointCloud cloud = file.points();
        var columns = new ArrayList<>(OutColumn.positions(cloud));
        cloud.normals().ifPresent(normals -> columns.addAll(OutColumn.vectors("n", normals)));
        if (cloud.hasColours()) {
            columns.addAll(OutColumn.channels(cloud));
            columns.add(new OutColumn("alpha", Attribute.Type.UINT8, 1, (point, row) -> row.put((byte) 255)));
        }
        String keyword = (cloud.hasColours() ? "C" : "") + (cloud.normals().isPresent() ? "N" : "") + "OFF";
        out.write(
                (keyword + "\n" + cloud.size() + " " + file.triangleCount() + " 0\n").getBytes(StandardCharsets.UTF_8));
        OutColumn.writeLines("", columns, " ", cloud.size(), out);
        OutColumn.writeLines("3 ", OutColumn.corners(file.triangles(), 0), " ", file.triangleCount(), out);
    }
}
