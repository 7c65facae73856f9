package precon.cloud.format;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import precon.cloud.Attribute;
import precon.cloud.PointCloud;
import precon.work.Words;

/** Reads and writes a point to a line: XYZ, TXT, CSV, ASC and PTS. */
final class TextCloud {
    private TextCloud() {}

    static CloudFile read(ByteBuffer bytes, String extension) {
        TextLayout layout = TextLayout.of(bytes);
        List<Field> declared = declared(layout);
        var rows = new TextRows(bytes, layout.dataStart(), layout.dialect(), soFar -> {
            Limits.pointsSoFar(soFar);
            Limits.requireMemory(soFar, Field.rowBytes(declared));
        });
        int count = rows.count();
        if (extension.equals("pts") && layout.declaredCount() > count) {
            throw new Damage("is cut short: it declares " + Words.count(layout.declaredCount(), "point")
                    + ", but holds " + count);
        }
        List<Field> fields = rows.read(declared, count);
        return Fields.assembleUntyped(layout.names().isEmpty() ? UnnamedColumns.name(fields, count) : fields, count);
    }

    private static List<Field> declared(TextLayout layout) {
        boolean named = !layout.names().isEmpty();
        var declared = new ArrayList<Field>();
        for (int column = 0; column < (named ? layout.names().size() : layout.columns()); column++) {
            String name = named && !layout.names().get(column).isEmpty()
                    ? layout.names().get(column)
                    : "column_" + (column + 1);
            boolean position = named ? List.of("x", "y", "z").contains(Fields.plain(name)) : column < 3;
            declared.add(Field.declared(name, Attribute.Type.FLOAT64, layout.isText(column) && !position ? 0 : 1));
        }
        return declared;
    }

    /** XYZ and PTS have no header, so they hold only the columns that other programs expect of them. */
    static void write(CloudFile file, String extension, OutputStream out) throws IOException {
        PointCloud cloud = file.points();
        List<OutColumn> columns = OutColumn.flat(cloud);
        String separator = extension.equals("csv") ? "," : " ";
        String header = columns.stream()
                .map(OutColumn::name)
                .collect(Collectors.joining(separator, extension.equals("asc") ? "//" : "", "\n"));
        if (extension.equals("xyz") || extension.equals("pts")) {
            boolean pts = extension.equals("pts");
            header = pts ? cloud.size() + "\n" : "";
            var bare = new ArrayList<>(OutColumn.positions(cloud));
            if (pts) {
                bare.add(OutColumn.intensity(cloud));
            }
            bare.addAll(OutColumn.channels(cloud));
            cloud.normals().filter(unused -> !pts).ifPresent(normals -> bare.addAll(OutColumn.vectors("n", normals)));
            columns = bare;
        }
        out.write(header.getBytes(StandardCharsets.UTF_8));
        OutColumn.writeLines("", columns, separator, cloud.size(), out);
    }
}
