package precon.cloud.format;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import precon.cloud.Attribute;
import precon.cloud.PointCloud;
import precon.geometry.Axis;
import precon.geometry.Box;

/** Writes LAS 1.4, point format 6, or 7 with colour. What has no place in those goes into extra bytes. */
final class LasWriter {
    static final int HEADER = 375;
    private static final int DESCRIPTION = 192;
    private static final int LONGEST_NAME = 31;
    private static final int MOST_EXTRAS = 0xFFFF / DESCRIPTION;

    /** LAS's numbers for the ordinals of {@link Attribute.Type}. */
    private static final byte[] TYPE_CODES = {2, 1, 4, 3, 6, 5, 8, 7, 9, 10};

    private final PointCloud cloud;
    private final Box bounds;
    private final double step;
    private final Set<String> placed = new HashSet<>();

    private LasWriter(PointCloud cloud) {
        this.cloud = cloud;
        bounds = cloud.bounds();
        step = Math.pow(10, Math.ceil(Math.log10(Math.max(bounds.size().length(), 1) / Integer.MAX_VALUE)));
    }

    static void write(CloudFile file, OutputStream out) throws IOException {
        var writer = new LasWriter(file.points());
        List<OutColumn> columns = new ArrayList<>(List.of(writer.standardRecord()));
        List<OutColumn> extras = OutColumn.flat(file.points()).stream()
                .skip(3)
                .filter(column -> !writer.placed.contains(column.name().toLowerCase(Locale.ROOT)))
                .limit(MOST_EXTRAS)
                .toList();
        columns.addAll(extras);
        out.write(writer.header(
                extras, columns.stream().mapToInt(OutColumn::bytes).sum()));
        OutColumn.writeRows(columns, file.points().size(), row -> row, out);
    }

    private OutColumn standardRecord() {
        IntToDoubleFunction intensity = standard("intensity", 0, 0xFFFF);
        IntToDoubleFunction returnNumber = standard("return_number", 0, 15);
        IntToDoubleFunction returns = standard("number_of_returns", 0, 15);
        IntToDoubleFunction kind = standard("classification", 0, 255);
        IntToDoubleFunction userData = standard("user_data", 0, 255);
        IntToDoubleFunction angle = standard("scan_angle_rank", -128, 127);
        IntToDoubleFunction source = standard("point_source_id", 0, 0xFFFF);
        Optional<Attribute> time = cloud.attribute("gps_time");
        placed.addAll(List.of("gps_time", "red", "green", "blue", "red_16bit", "green_16bit", "blue_16bit"));
        List<Optional<Attribute>> deep = Stream.of("red_16bit", "green_16bit", "blue_16bit")
                .map(cloud::attribute)
                .toList();
        return new OutColumn("record", Attribute.Type.UINT8, cloud.hasColours() ? 36 : 30, (point, out) -> {
            for (Axis axis : Axis.values()) {
                out.putInt((int)
                        Math.round(cloud.position(point).minus(bounds.min()).along(axis) / step));
            }
            out.putChar((char) intensity.applyAsDouble(point));
            out.put((byte) (int) (Math.max(1, returnNumber.applyAsDouble(point))
                            + 16 * Math.max(1, returns.applyAsDouble(point))))
                    .put((byte) 0);
            out.put((byte) (int) kind.applyAsDouble(point)).put((byte) (int) userData.applyAsDouble(point));
            out.putShort((short) Math.round(angle.applyAsDouble(point) / 0.006))
                    .putChar((char) source.applyAsDouble(point));
            out.putDouble(time.isPresent() ? time.get().value(point, 0) : 0);
            for (int channel = 0; channel < 3 && cloud.hasColours(); channel++) {
                int level = (cloud.colour(point) >> (16 - 8 * channel)) & 0xFF;
                out.putChar((char)
                        (deep.get(channel).isPresent() ? deep.get(channel).get().value(point, 0) : level * 257));
            }
        });
    }

    /** The attribute of this name if all its values fit the standard field, otherwise zero. */
    private IntToDoubleFunction standard(String name, int least, int most) {
        Optional<Attribute> column = cloud.attribute(name)
                .filter(found -> IntStream.range(0, cloud.size())
                        .mapToDouble(point -> found.value(point, 0))
                        .allMatch(value -> value >= least && value <= most && value == Math.rint(value)));
        if (column.isEmpty()) {
            return point -> 0;
        }
        placed.add(name);
        return point -> column.get().value(point, 0);
    }

    private byte[] header(List<OutColumn> extras, int recordBytes) {
        var bytes = new byte[HEADER + (extras.isEmpty() ? 0 : LasReader.RECORD_HEADER + DESCRIPTION * extras.size())];
        ByteBuffer header = Limits.littleEndian(bytes);
        header.put(0, ascii("LASF"))
                .putChar(6, (char) 16)
                .put(24, (byte) 1)
                .put(25, (byte) 4)
                .put(58, ascii("Precon"));
        header.putChar(94, (char) HEADER).putInt(96, bytes.length).putInt(100, extras.isEmpty() ? 0 : 1);
        header.put(104, (byte) (cloud.hasColours() ? 7 : 6))
                .putChar(105, (char) recordBytes)
                .putLong(247, cloud.size());
        for (Axis axis : Axis.values()) {
            int at = 8 * axis.ordinal();
            header.putDouble(LasReader.SCALE_AT + at, step)
                    .putDouble(155 + at, bounds.min().along(axis));
            header.putDouble(
                            LasReader.BOUNDS_AT + 2 * at,
                            bounds.min().along(axis)
                                    + step * Math.rint(bounds.size().along(axis) / step))
                    .putDouble(LasReader.BOUNDS_AT + 2 * at + 8, bounds.min().along(axis));
        }
        if (!extras.isEmpty()) {
            header.put(HEADER + 2, ascii("LASF_Spec"))
                    .putChar(HEADER + 18, (char) 4)
                    .putChar(HEADER + 20, (char) (DESCRIPTION * extras.size()));
        }
        for (int index = 0; index < extras.size(); index++) {
            int at = HEADER + LasReader.RECORD_HEADER + DESCRIPTION * index;
            byte[] name = ascii(extras.get(index).name());
            header.put(at + 2, TYPE_CODES[extras.get(index).type().ordinal()])
                    .put(at + 4, name, 0, Math.min(name.length, LONGEST_NAME));
        }
        return bytes;
    }

    private static byte[] ascii(String text) {
        return text.getBytes(StandardCharsets.US_ASCII);
    }
}
