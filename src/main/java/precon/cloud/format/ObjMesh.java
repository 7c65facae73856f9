package precon.cloud.format;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import precon.cloud.Attribute;
import precon.cloud.PointCloud;

/** Wavefront OBJ: vertices, their colours, and faces. Materials and textures are not read. */
final class ObjMesh {
    private ObjMesh() {}

    static CloudFile read(ByteBuffer bytes) {
        var text = new TextCursor(bytes, 0, bytes.limit(), Dialect.PLAIN);
        var vertices = new Vertices(6);
        var normals = new Vertices(3);
        var faces = new Triangles();
        while (text.nextLine()) {
            switch (text.word()) {
                case "v" -> vertices.read(text);
                case "vn" -> normals.read(text);
                case "f" -> face(text, vertices.count(), faces);
                default -> {}
            }
        }
        if (vertices.count() == 0) {
            throw new Damage("is not an OBJ mesh: it has no vertices");
        }
        CloudFile file = vertices.assemble(List.of("x", "y", "z", "red", "green", "blue"));
        PointCloud directions = normals.assemble(List.of("x", "y", "z")).points();
        // A face chooses its normals by index, so they belong to the vertices only where there are no faces.
        if (faces.count() == 0 && file.skipped() == 0 && directions.size() == vertices.count()) {
            return file.withPoints(file.points().withNormals(directions.offsets()));
        }
        return file.withFaces(faces);
    }

    private static void face(TextCursor text, int verticesSoFar, Triangles faces) {
        for (int rank = 0; text.hasCell(); ) {
            String word = text.word();
            if (word.equals("\\")) {
                text.nextLine();
                continue;
            }
            try {
                int slash = word.indexOf('/');
                int index = Integer.parseInt(word, 0, slash < 0 ? word.length() : slash, 10);
                faces.addCorner(rank++, index < 0 ? verticesSoFar + index : index - 1);
            } catch (NumberFormatException | Damage unknown) {
                throw text.fault(Damage.quoted(word) + " names no vertex");
            }
        }
    }

    static void write(CloudFile file, OutputStream out) throws IOException {
        PointCloud cloud = file.points();
        var columns = new ArrayList<>(OutColumn.positions(cloud));
        if (cloud.hasColours()) {
            IntStream.of(16, 8, 0)
                    .forEach(shift -> columns.add(new OutColumn(
                            "",
                            Attribute.Type.FLOAT32,
                            1,
                            (point, row) -> row.putFloat(((cloud.colour(point) >> shift) & 0xFF) / 255f))));
        }
        OutColumn.writeLines("v ", columns, " ", cloud.size(), out);
        if (cloud.normals().isPresent() && file.triangleCount() == 0) {
            OutColumn.writeLines("vn ", OutColumn.vectors("", cloud.normals().get()), " ", cloud.size(), out);
        }
        OutColumn.writeLines("f ", OutColumn.corners(file.triangles(), 1), " ", file.triangleCount(), out);
    }
}
