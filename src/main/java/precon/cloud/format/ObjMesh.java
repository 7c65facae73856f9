package precon.cloud.format;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import precon.cloud.Attribute;
import precon.cloud.PointCloud;
import precon.work.Memory;
import precon.work.Parallel;

/** Wavefront OBJ: vertices, their colours, and faces. Materials and textures are not read. */
final class ObjMesh {
    private ObjMesh() {}

    static CloudFile read(ByteBuffer bytes) {
        var chunks = new TextChunks(bytes, 0, Dialect.PLAIN);
        var positionLines = new AtomicInteger();
        var normalLines = new AtomicInteger();
        var faceLines = new AtomicInteger();
        // Counting first is quick, and refuses too large a mesh before any of it is read.
        Parallel.each(chunks.count(), chunk -> {
            var lines = new int[4];
            for (TextCursor text = chunks.cursor(chunk); text.nextLine(); ) {
                lines[text.take("v") ? 0 : text.take("vn") ? 1 : text.take("f") ? 2 : 3]++;
            }
            Limits.pointsSoFar(Math.max(positionLines.addAndGet(lines[0]), normalLines.addAndGet(lines[1])));
            Limits.triangles(faceLines.addAndGet(lines[2]));
            Memory.require((long) bytes.limit() + 3L * Integer.BYTES * faceLines.get());
        });
        if (positionLines.get() == 0) {
            throw new Damage("is not an OBJ mesh: it has no vertices");
        }
        var vertices = new Vertices(List.of("x", "y", "z", "red", "green", "blue"), positionLines.get());
        var normals = new Vertices(List.of("x", "y", "z"), normalLines.get());
        var faces = new Triangles();
        for (var text = new TextCursor(bytes, 0, bytes.limit(), Dialect.PLAIN); text.nextLine(); ) {
            if (text.take("v")) {
                vertices.read(text);
            } else if (text.take("vn")) {
                normals.read(text);
            } else if (text.take("f")) {
                face(text, vertices.count(), faces);
            }
        }
        CloudFile file = vertices.assemble();
        PointCloud directions = normals.assemble().points();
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
