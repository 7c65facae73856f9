package precon.cloud.format;

import com.github.mreutegg.laszip4j.LASExtraBytesDescription;
import com.github.mreutegg.laszip4j.LASHeader;
import com.github.mreutegg.laszip4j.LASPoint;
import com.github.mreutegg.laszip4j.LASReader;
import java.io.ByteArrayInputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.DoublePredicate;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import precon.cloud.Attribute;
import precon.work.Words;

/** Reads LAS and LAZ through laszip4j, which trusts a header's counts: so they are checked here first. */
final class LasReader {
    private static final int SHORTEST_HEADER = 227;
    private static final int EXTENDED_RECORD_COUNT_AT = 243;
    static final int RECORD_HEADER = 54;
    static final int SCALE_AT = 131;
    static final int BOUNDS_AT = 179;

    /** No real LAZ packs more points than this into a byte. */
    private static final int MOST_POINTS_PER_BYTE = 50;

    private record Getter(String name, Attribute.Type type, ToDoubleFunction<LASPoint> value) {}

    static {
        LaszipComplaints.intercept();
    }

    private LasReader() {}

    static CloudFile read(ByteBuffer bytes) {
        int count = checkedCount(bytes);
        var content = new byte[bytes.limit()];
        bytes.get(0, content);
        if (content[25] >= 4) {
            // The records after the points are not needed, and laszip4j would trust their sizes.
            Limits.littleEndian(content).putInt(EXTENDED_RECORD_COUNT_AT, 0);
        }
        List<Getter> getters = throughLaszip(
                () -> getters(LASReader.getHeader(new ByteArrayInputStream(content)), content[104] & 0x3F));
        List<Field> declared = getters.stream()
                .map(getter -> Field.declared(getter.name, getter.type, 1))
                .toList();
        Limits.requireMemory(count, Field.rowBytes(declared));
        List<Field> fields =
                declared.stream().map(field -> field.allocated(count)).toList();
        List<Field> filled = throughLaszip(() -> decode(content, count, getters, fields));
        if (isCompressed(bytes) && count > 0) {
            requireNearBounds(bytes, filled, count);
        }
        // A standard field that the writer left at zero says nothing, and would hide an extra one of its name.
        return Fields.assembleUntyped(
                filled.stream()
                        .filter(field -> field.name().length() == 1
                                || field.name().matches("red|green|blue|classification|n[xyz]")
                                || !field.all(count, value -> value == 0))
                        .toList(),
                count);
    }

    /** It needs little memory of its own, unless a damaged size makes it ask for gigabytes. */
    private static <T> T throughLaszip(Supplier<T> work) {
        try {
            return work.get();
        } catch (RuntimeException | AssertionError | OutOfMemoryError garbled) {
            throw new Damage("its points are damaged or cut short");
        }
    }

    private static List<Field> decode(byte[] content, int count, List<Getter> getters, List<Field> fields) {
        Iterator<LASPoint> points =
                LASReader.getPoints(new ByteArrayInputStream(content)).iterator();
        for (int row = 0; row < count; row++) {
            LASPoint point = points.next();
            for (int column = 0; column < fields.size(); column++) {
                fields.get(column).put(row, 0, getters.get(column).value.applyAsDouble(point));
            }
        }
        return fields;
    }

    /**
     * LAZ has no checksum, but after a damaged byte its points drift far off. The first point is stored plainly, so if
     * that one is outside, it is the header's bounds that are wrong.
     */
    private static void requireNearBounds(ByteBuffer header, List<Field> fields, int count) {
        for (int axis = 0; axis < 3; axis++) {
            double max = header.getDouble(BOUNDS_AT + 16 * axis);
            double min = header.getDouble(BOUNDS_AT + 16 * axis + 8);
            double slack = max - min + 2 * Math.abs(header.getDouble(SCALE_AT + 8 * axis));
            DoublePredicate near = value -> value >= min - slack && value <= max + slack;
            if (max > min
                    && near.test(fields.get(axis).value(0))
                    && !fields.get(axis).all(count, near)) {
                throw new Damage("is damaged: it has points far outside the bounds that its header gives");
            }
        }
    }

    private static boolean isCompressed(ByteBuffer header) {
        return header.get(104) < 0;
    }

    private static List<Getter> getters(LASHeader header, int format) {
        var getters = new ArrayList<>(List.of(
                new Getter(
                        "x",
                        Attribute.Type.FLOAT64,
                        point -> point.getX() * header.getXScaleFactor() + header.getXOffset()),
                new Getter(
                        "y",
                        Attribute.Type.FLOAT64,
                        point -> point.getY() * header.getYScaleFactor() + header.getYOffset()),
                new Getter(
                        "z",
                        Attribute.Type.FLOAT64,
                        point -> point.getZ() * header.getZScaleFactor() + header.getZOffset()),
                new Getter("intensity", Attribute.Type.UINT16, LASPoint::getIntensity),
                new Getter("return_number", Attribute.Type.UINT8, LASPoint::getReturnNumber),
                new Getter("number_of_returns", Attribute.Type.UINT8, LASPoint::getNumberOfReturns),
                new Getter("classification", Attribute.Type.UINT8, LASPoint::getClassification),
                new Getter("scan_angle_rank", Attribute.Type.INT8, LASPoint::getScanAngleRank),
                new Getter("user_data", Attribute.Type.UINT8, LASPoint::getUserData),
                new Getter("point_source_id", Attribute.Type.UINT16, LASPoint::getPointSourceID)));
        if (format != 0 && format != 2) {
            getters.add(new Getter("gps_time", Attribute.Type.FLOAT64, LASPoint::getGPSTime));
        }
        if (List.of(2, 3, 5, 7, 8, 10).contains(format)) {
            getters.add(new Getter("red", Attribute.Type.UINT16, LASPoint::getRed));
            getters.add(new Getter("green", Attribute.Type.UINT16, LASPoint::getGreen));
            getters.add(new Getter("blue", Attribute.Type.UINT16, LASPoint::getBlue));
        }
        for (LASExtraBytesDescription extra : header.getExtraBytesDescriptions()) {
            if (extra.getType().getCardinality() == 1) {
                getters.add(new Getter(
                        extra.getName().trim(),
                        Attribute.Type.FLOAT64,
                        point -> point.getExtraBytes(extra).getValue()));
            }
        }
        return getters;
    }

    private static int checkedCount(ByteBuffer bytes) {
        if (bytes.limit() < SHORTEST_HEADER || !bytes.slice(0, 4).equals(StandardCharsets.UTF_8.encode("LASF"))) {
            throw new Damage("is not a LAS file, or is cut short in its header");
        }
        int headerSize = bytes.getChar(94);
        long dataStart = Integer.toUnsignedLong(bytes.getInt(96));
        long records = Integer.toUnsignedLong(bytes.getInt(100));
        boolean wide = bytes.get(25) >= 4;
        if (bytes.get(24) != 1
                || (bytes.get(104) & 0x3F) > 10
                || headerSize < (wide ? LasWriter.HEADER : SHORTEST_HEADER)
                || dataStart > bytes.limit()
                || headerSize + records * RECORD_HEADER > dataStart) {
            throw new Damage("its header is damaged, or the file is cut short");
        }
        long declared =
                wide && bytes.getLong(247) != 0 ? bytes.getLong(247) : Integer.toUnsignedLong(bytes.getInt(107));
        int count = Limits.points(declared & Long.MAX_VALUE);
        Limits.requireBytes(
                isCompressed(bytes) ? count / MOST_POINTS_PER_BYTE : (long) count * Math.max(20, bytes.getChar(105)),
                bytes.limit() - dataStart,
                Words.count(count, "point"));
        return count;
    }
}
