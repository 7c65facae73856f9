package precon.cloud.format;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import precon.cloud.Attribute;
import precon.cloud.Columns;
import precon.cloud.PointCloud;

/** KITTI's scans: float32 x, y, z and reflectance, with no header. */
final class Kitti {
    private static final int ROW_BYTES = 16;

    private Kitti() {}

    static CloudFile read(ByteBuffer bytes) {
        List<Field> declared = Stream.of("x", "y", "z", "intensity")
                .map(name -> Field.declared(name, Attribute.Type.FLOAT32, 1))
                .toList();
        List<Field> fields = Field.interleaved(declared, bytes, 0, ROW_BYTES);
        int rows = Limits.points(bytes.limit() / ROW_BYTES);
        // Many programs write .bin, and other bytes read as floats are soon absurdly large or small.
        boolean plausible = fields.stream()
                .allMatch(field -> field.all(
                        Math.min(rows, 10_000),
                        value -> !Double.isFinite(value)
                                || value == 0
                                || (Math.abs(value) < 1e8 && Math.abs(value) > 1e-30)));
        if (bytes.limit() % ROW_BYTES != 0 || !plausible) {
            throw new Damage("is not a KITTI scan, or is cut short: it is not rows of four float32 values");
        }
        return Fields.assemble(fields, rows);
    }

    static void write(CloudFile file, OutputStream out) throws IOException {
        PointCloud cloud = file.points();
        if (cloud.origin().length() > 4096) {
            throw new Damage(
                    "KITTI's float32 cannot hold points this far from the origin to a millimetre. Choose PLY, PCD or LAS.");
        }
        var columns = new ArrayList<>(OutColumn.vectors("", Columns.of(cloud.size(), cloud::position)));
        columns.add(OutColumn.intensity(cloud));
        OutColumn.writeRows(columns, cloud.size(), row -> row, out);
    }
}
