package precon.cloud.format;

import com.fasterxml.jackson.core.io.NumberOutput;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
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

    /** The attribute "intensity", or zeros. */
    static OutColumn intensity(PointCloud cloud) {
        Optional<Attribute> column = cloud.attribute("intensity");
        return new OutColumn(
                "intensity",
                Attribute.Type.FLOAT32,
                1,
                (point, out) ->
                        out.putFloat(column.isPresent() ? (float) column.get().value(point, 0) : 0));
    }

    /** A row for each triangle. */
    static List<OutColumn> corners(Triangles triangles, int firstIndex) {
        return IntStream.range(0, 3)
                .mapToObj(which -> new OutColumn(
                        "corner",
                        Attribute.Type.INT32,
                        1,
                        (triangle, out) -> out.putInt(firstIndex + triangles.corner(triangle, which))))
                .toList();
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

    /** Writes each number with the digits that read back as the same number. */
    static void writeLines(String prefix, List<OutColumn> columns, String separator, int rows, OutputStream out)
            throws IOException {
        ByteBuffer value = Limits.allocate(Double.BYTES);
        var lines = new StringBuilder();
        for (int row = 0; row < rows; row++) {
            String before = prefix;
            for (OutColumn column : columns) {
                column.values.put(row, value.clear());
                lines.append(before).append(column.text(value));
                before = separator;
            }
            lines.append('\n');
            if (row % ROWS_AT_ONCE == 0 || row == rows - 1) {
                out.write(lines.toString().getBytes(StandardCharsets.UTF_8));
                lines.setLength(0);
            }
        }
    }

    private String text(ByteBuffer value) {
        return switch (type) {
            case FLOAT32 -> NumberOutput.toString(value.getFloat(0), true);
            case FLOAT64 -> NumberOutput.toString(value.getDouble(0), true);
            case INT64 -> Long.toString(value.getLong(0));
            case UINT64 -> Long.toUnsignedString(value.getLong(0));
            default -> Long.toString((long) type.read(value, 0));
        };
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
