package precon.cloud.format;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import precon.cloud.Attribute;
import precon.cloud.Columns;
import precon.cloud.PointCloud;
import precon.geometry.Axis;
import precon.geometry.Vec3;

/** A column of a cloud on its way into a file. */
record OutColumn(String name, Attribute.Type type, int count, Values values) {
    private static final int ROWS_AT_ONCE = 2048;

    /** Appends a point's values, little-endian. */
    @FunctionalInterface
    interface Values {
        void put(int point, ByteBuffer out);
    }

    /** Floats where they lose nothing, otherwise doubles. */
    static List<OutColumn> positions(PointCloud cloud) {
        if (cloud.origin().equals(Vec3.ZERO)) {
            return vectors("", cloud.offsets());
        }
        return Stream.of(Axis.values())
                .map(axis -> new OutColumn(
                        axis.letter(),
                        Attribute.Type.FLOAT64,
                        1,
                        (point, out) -> out.putDouble(cloud.position(point).along(axis))))
                .toList();
    }

    static List<OutColumn> vectors(String prefix, Columns vectors) {
        return List.of(
                new OutColumn(prefix + "x", Attribute.Type.FLOAT32, 1, (point, out) -> out.putFloat(vectors.x(point))),
                new OutColumn(prefix + "y", Attribute.Type.FLOAT32, 1, (point, out) -> out.putFloat(vectors.y(point))),
                new OutColumn(prefix + "z", Attribute.Type.FLOAT32, 1, (point, out) -> out.putFloat(vectors.z(point))));
    }

    static List<OutColumn> channels(PointCloud cloud) {
        List<String> names = cloud.hasColours() ? List.of("red", "green", "blue") : List.of();
        return IntStream.range(0, names.size())
                .mapToObj(index -> new OutColumn(
                        names.get(index),
                        Attribute.Type.UINT8,
                        1,
                        (point, out) -> out.put((byte) (cloud.colour(point) >> (16 - 8 * index)))))
                .toList();
    }

    /** Names keep to letters, digits and plain marks, which every header can hold. */
    static List<OutColumn> attributes(PointCloud cloud) {
        return cloud.attributes().stream()
                .map(column -> new OutColumn(
                        column.name().replaceAll("[^\\p{L}\\p{N}_.()/-]", "_").replaceFirst("^(-|_?$)", "column_"),
                        column.type(),
                        column.valuesPerPoint(),
                        column::putBytes))
                .toList();
    }

    /** Everything, with one value in each column. */
    static List<OutColumn> flat(PointCloud cloud) {
        var columns = new ArrayList<>(positions(cloud));
        cloud.normals().ifPresent(normals -> columns.addAll(vectors("n", normals)));
        columns.addAll(channels(cloud));
        attributes(cloud).forEach(column -> columns.addAll(column.components()));
        return columns;
    }

    int bytes() {
        return type.bytes() * count;
    }

    private List<OutColumn> components() {
        if (count == 1) {
            return List.of(this);
        }
        var all = new byte[bytes()];
        return IntStream.range(0, count)
                .mapToObj(index -> new OutColumn(name + "_" + index, type, 1, (point, out) -> {
                    if (index == 0) {
                        values.put(point, Limits.littleEndian(all));
                    }
                    out.put(all, index * type.bytes(), type.bytes());
                }))
                .toList();
    }

    /** Writes row after row. A row whose point is negative is a missing reading: NaN, or zero in a whole number. */
    static void writeRows(List<OutColumn> columns, int rows, IntUnaryOperator pointOfRow, OutputStream out)
            throws IOException {
        byte[] bytes = Limits.array(columns.stream().mapToLong(OutColumn::bytes).sum() * ROWS_AT_ONCE);
        ByteBuffer block = Limits.littleEndian(bytes);
        for (int from = 0; from < rows; from += ROWS_AT_ONCE) {
            block.clear();
            for (int row = from; row < Math.min(rows, from + ROWS_AT_ONCE); row++) {
                int point = pointOfRow.applyAsInt(row);
                for (OutColumn column : columns) {
                    if (point < 0) {
                        column.putMissing(block);
                    } else {
                        column.values.put(point, block);
                    }
                }
            }
            out.write(bytes, 0, block.position());
        }
    }

    private void putMissing(ByteBuffer out) {
        for (int i = 0; i < count; i++) {
            switch (type) {
                case FLOAT32 -> out.putFloat(Float.NaN);
                case FLOAT64 -> out.putDouble(Double.NaN);
                default -> out.put(new byte[type.bytes()]);
            }
        }
    }
}
