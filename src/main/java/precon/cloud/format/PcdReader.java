package precon.cloud.format;

import com.ning.compress.lzf.LZFException;
import com.ning.compress.lzf.util.ChunkDecoderFactory;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import precon.cloud.Attribute;
import precon.geometry.Pose;
import precon.geometry.Rotation;
import precon.geometry.Vec3;
import precon.work.Words;

/** Reads the Point Cloud Library's files: ascii, binary and binary_compressed. */
final class PcdReader {
    /** A comment by which Precon says that a sensor at the origin is a fact, not PCL's default. */
    static final String KNOWN_VIEWPOINT = "# The viewpoint is the sensor's.";

    /** Three bytes of LZF repeat at most 264. */
    private static final int MOST_EXPANSION = 88;

    private final ByteBuffer bytes;
    private final Map<String, List<String>> header = new HashMap<>();
    private final int dataStart;

    private PcdReader(ByteBuffer bytes) {
        this.bytes = bytes;
        TextCursor lines = TextCursor.header(bytes);
        while (!header.containsKey("DATA")) {
            if (!lines.nextLine()) {
                throw new Damage("is not a PCD file, or is cut short: its header has no DATA line");
            }
            header.put(lines.word().toUpperCase(Locale.ROOT).replace("COLUMNS", "FIELDS"), lines.words());
        }
        dataStart = lines.afterLine();
    }

    static CloudFile read(ByteBuffer bytes) {
        return new PcdReader(bytes).read();
    }

    static char typeLetter(Attribute.Type type) {
        return type.name().charAt(0);
    }

    private CloudFile read() {
        int height = Limits.points(whole("HEIGHT", 0, 1));
        int width = Limits.points(whole("WIDTH", 0, 0));
        if (!header.containsKey("POINTS") && !header.containsKey("WIDTH")) {
            throw new Damage("its header gives neither POINTS nor WIDTH");
        }
        int count = Limits.points(whole("POINTS", 0, (long) width * height));
        boolean organised = height > 1 && width > 1;
        if (organised && (long) width * height != count) {
            throw new Damage(
                    "declares " + Words.count(count, "point") + ", but WIDTH x HEIGHT is " + width + " x " + height);
        }
        String encoding = String.join(" ", entry("DATA")).toLowerCase(Locale.ROOT);
        List<Field> fields = switch (encoding) {
            case "ascii" -> ascii(count);
            case "binary" -> binary(count);
            case "binary_compressed" -> compressed(count);
            default ->
                throw new Damage("DATA must be ascii, binary or binary_compressed, not " + Damage.quoted(encoding));
        };
        CloudFile file = Fields.assemble(fields, count);
        file = organised ? file.organised(width, height) : file;
        Pose viewpoint = viewpoint();
        boolean known = organised
                || !viewpoint.equals(Pose.IDENTITY)
                || StandardCharsets.ISO_8859_1
                        .decode(bytes.slice(0, dataStart))
                        .toString()
                        .contains(KNOWN_VIEWPOINT);
        return known ? file.withPoints(file.points().withViewpoint(viewpoint)) : file;
    }

    private List<Field> ascii(int count) {
        List<Field> declared = Fields.widenedForText(declared());
        // A count that the file is too short for is damage, which reading names.
        Limits.requireMemory(Math.min(count, bytes.limit() / 6), Field.rowBytes(declared));
        var rows = new TextRows(bytes, dataStart, Dialect.PLAIN);
        if (rows.count() > count) {
            throw new Damage(
                    "has more rows than the " + Words.count(count, "point") + " that it declares", rows.startOf(count));
        }
        return rows.read(declared, count);
    }

    private List<Field> binary(int count) {
        List<Field> declared = declared();
        long rowBytes = Field.rowBytes(declared);
        Limits.requireBytes(count * rowBytes, bytes.limit() - dataStart, Words.count(count, "point"));
        return Field.interleaved(declared, bytes, dataStart, (int) rowBytes);
    }

    /** Two sizes, then one LZF block that holds column after column. */
    private List<Field> compressed(int count) {
        List<Field> declared = declared();
        if (count == 0) {
            return declared;
        }
        Limits.requireBytes(8, bytes.limit() - dataStart, "the compressed points");
        long packedSize = Integer.toUnsignedLong(bytes.getInt(dataStart));
        long size = Integer.toUnsignedLong(bytes.getInt(dataStart + 4));
        Limits.requireBytes(packedSize, bytes.limit() - dataStart - 8, "the compressed points");
        if (size != count * Field.rowBytes(declared)) {
            declared =
                    declared.stream().filter(field -> !field.name().equals("_")).toList();
        }
        if (size != count * Field.rowBytes(declared) || size > packedSize * MOST_EXPANSION) {
            throw new Damage(
                    "its compressed data do not hold the " + Words.count(count, "point") + " that it declares");
        }
        Limits.requireMemory(count, Field.rowBytes(declared));
        var packed = new byte[(int) packedSize];
        bytes.get(dataStart + 8, packed);
        byte[] data = Limits.array(size);
        try {
            ChunkDecoderFactory.safeInstance().decodeChunk(packed, 0, data, 0, (int) size);
        } catch (LZFException | IndexOutOfBoundsException garbled) {
            throw new Damage("its compressed data are damaged");
        }
        var fields = new ArrayList<Field>();
        int at = 0;
        for (Field field : declared) {
            fields.add(field.over(Limits.littleEndian(data), at, field.bytes()));
            at += count * field.bytes();
        }
        return fields;
    }

    private List<Field> declared() {
        List<String> names = entry("FIELDS");
        for (String key : List.of("SIZE", "TYPE", "COUNT")) {
            if (header.containsKey(key) && entry(key).size() != names.size()) {
                throw new Damage("has " + Words.count(names.size(), "field") + ", but "
                        + Words.count(entry(key).size(), "value") + " for " + key);
            }
        }
        var fields = new ArrayList<Field>();
        for (int index = 0; index < names.size(); index++) {
            String name = names.get(index);
            String letter = header.containsKey("TYPE") ? entry("TYPE").get(index) : "F";
            long size = whole("SIZE", index, 4);
            Attribute.Type type = Stream.of(Attribute.Type.values())
                    .filter(known ->
                            known.bytes() == size && letter.equalsIgnoreCase(String.valueOf(typeLetter(known))))
                    .findFirst()
                    .orElseThrow(() -> new Damage("the field " + Damage.quoted(name) + " has the unknown type "
                            + Damage.quoted(letter + size)));
            fields.add(Field.declared(name, type, Limits.valuesPerPoint(Math.max(1, whole("COUNT", index, 1)))));
        }
        return fields;
    }

    /** A position, then a quaternion with w first. */
    private Pose viewpoint() {
        double[] v = entry("VIEWPOINT").stream()
                .mapToDouble(word -> TextCursor.parse(word, '.').orElse(Double.NaN) + 0.0)
                .toArray();
        if (v.length != 7 || !Arrays.stream(v).allMatch(value -> Math.abs(value) < Limits.FARTHEST)) {
            return Pose.IDENTITY;
        }
        boolean turned = new Vec3(v[4], v[5], v[6]).length() > 1e-12;
        return new Pose(
                new Vec3(v[0], v[1], v[2]), turned ? Rotation.normalised(v[4], v[5], v[6], v[3]) : Rotation.NONE);
    }

    private long whole(String key, int index, long usual) {
        if (index >= entry(key).size()) {
            return usual;
        }
        String word = entry(key).get(index);
        if (!word.matches("\\d{1,18}")) {
            throw new Damage(key + " must be a whole number, not " + Damage.quoted(word));
        }
        return Long.parseLong(word);
    }

    private List<String> entry(String key) {
        return header.getOrDefault(key, List.of());
    }
}
