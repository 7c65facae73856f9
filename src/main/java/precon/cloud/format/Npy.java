package precon.cloud.format;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import precon.cloud.Attribute;
import precon.work.Words;

/** NumPy's array files: N x 3 or more, height x width x 3 or more, or N records with named fields. */
final class Npy {
    private static final String MAGIC = "\u0093NUMPY";
    private static final Pattern PLAIN_TYPE = Pattern.compile("'descr':\\s*'([^']*)'");
    private static final Pattern RECORD_FIELD =
            Pattern.compile("\\('([^']*+)',\\s*+'([^']*+)'(?:,\\s*+\\((\\d{1,4}),?\\))?\\)");
    private static final Pattern SHAPE = Pattern.compile("'shape':\\s*\\(([^)]*)\\)");
    private static final int ALIGNMENT = 64;

    private Npy() {}

    static CloudFile read(ByteBuffer bytes) {
        if (bytes.limit() < 12
                || !StandardCharsets.ISO_8859_1
                        .decode(bytes.slice(0, 6))
                        .toString()
                        .equals(MAGIC)) {
            throw new Damage("is not a NumPy array file");
        }
        int headerStart = bytes.get(6) == 1 ? 10 : 12;
        long length = bytes.get(6) == 1 ? bytes.getChar(8) : Integer.toUnsignedLong(bytes.getInt(8));
        Limits.requireBytes(
                length, Math.min(bytes.limit() - headerStart, Limits.MOST_HEADER_BYTES), "its header's lines");
        String header = StandardCharsets.UTF_8
                .decode(bytes.slice(headerStart, (int) length))
                .toString();
        int start = headerStart + (int) length;
        ByteBuffer data = bytes.slice(start, bytes.limit() - start);
        int[] shape = shape(header);
        Matcher plain = PLAIN_TYPE.matcher(header);
        return plain.find()
                ? matrix(data, plain.group(1), shape, header.matches("(?s).*'fortran_order':\\s*True.*"))
                : records(data, header, shape);
    }

    private static CloudFile matrix(ByteBuffer data, String code, int[] shape, boolean byColumn) {
        if (shape.length < 2 || shape.length > (byColumn ? 2 : 3)) {
            throw new Damage("has the shape " + Arrays.toString(shape) + ", but N x 3 or height x width x 3 is needed");
        }
        // Three long rows can only be x, y and z.
        boolean transposed = shape.length == 2 && shape[0] == 3 && shape[1] > 16;
        int columns = Limits.valuesPerPoint(transposed ? 3 : shape[shape.length - 1]);
        int rows = transposed ? shape[1] : Limits.points((long) shape[0] * (shape.length == 3 ? shape[1] : 1));
        Field first = field("", code, 1, data);
        int size = first.bytes();
        Limits.requireBytes((long) rows * columns * size, data.limit(), Words.count(rows, "point"));
        List<Field> fields = IntStream.range(0, columns)
                .mapToObj(column -> byColumn != transposed
                        ? first.over(first.data(), column * rows * size, size)
                        : first.over(first.data(), column * size, columns * size))
                .toList();
        CloudFile file = Fields.assembleUntyped(UnnamedColumns.name(fields, rows), rows);
        return shape.length == 3 && shape[0] > 1 ? file.organised(shape[1], shape[0]) : file;
    }

    private static CloudFile records(ByteBuffer data, String header, int[] shape) {
        List<MatchResult> entries = RECORD_FIELD.matcher(header).results().toList();
        if (shape.length < 1 || shape.length > 2 || entries.size() != header.split("\\('", -1).length - 1) {
            throw new Damage("its records are nested, or its header is damaged");
        }
        int rows = Limits.points((long) shape[0] * (shape.length == 2 ? shape[1] : 1));
        Limits.valuesPerPoint(entries.size());
        List<Field> declared = entries.stream()
                .map(entry -> field(
                        entry.group(1),
                        entry.group(2),
                        entry.group(3) == null ? 1 : Integer.parseInt(entry.group(3)),
                        data))
                .toList();
        int stride = 8 * Limits.valuesPerPoint(Field.rowBytes(declared) / 8) + (int) (Field.rowBytes(declared) % 8);
        Limits.requireBytes((long) rows * stride, data.limit(), Words.count(rows, "point"));
        var fields = new ArrayList<Field>();
        int at = 0;
        for (Field field : declared) {
            fields.add(field.over(field.data(), at, stride));
            at += field.bytes();
        }
        return Fields.assemble(fields, rows);
    }

    /** A code is a byte order, a kind and a size, as in "&lt;f4". */
    private static Field field(String name, String code, int count, ByteBuffer data) {
        ByteBuffer ordered =
                data.duplicate().order(code.startsWith(">") ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN);
        if (code.matches("\\|V\\d{1,3}") && !code.equals("|V0")) {
            return new Field("_", Attribute.Type.UINT8, Integer.parseInt(code.substring(2)), ordered, 0, 0);
        }
        Attribute.Type type = Stream.of(Attribute.Type.values())
                .filter(known -> code.replace("b1", "u1").endsWith(code(known)))
                .findFirst()
                .orElseThrow(() -> new Damage("holds the type " + Damage.quoted(code)
                        + ", but whole numbers, float32 or float64 are needed"));
        return new Field(name, type, count, ordered, 0, 0);
    }

    private static String code(Attribute.Type type) {
        return Character.toLowerCase(PcdReader.typeLetter(type)) + String.valueOf(type.bytes());
    }

    private static int[] shape(String header) {
        Matcher shape = SHAPE.matcher(header);
        if (!shape.find()) {
            throw new Damage("its header gives no shape");
        }
        return Pattern.compile("\\d{1,18}")
                .matcher(shape.group(1))
                .results()
                .mapToInt(size -> Limits.points(Long.parseLong(size.group())))
                .toArray();
    }

    /** Records with named fields, so that every attribute keeps its name and type. */
    static void write(CloudFile file, OutputStream out) throws IOException {
        List<OutColumn> columns = OutColumn.flat(file.points());
        String fields = columns.stream()
                .map(column -> "('" + column.name() + "', '<" + code(column.type()) + "')")
                .collect(Collectors.joining(", "));
        byte[] header = ("{'descr': [" + fields + "], 'fortran_order': False, 'shape': ("
                        + file.points().size() + ",), }")
                .getBytes(StandardCharsets.UTF_8);
        boolean ascii = fields.chars().allMatch(letter -> letter < 128);
        int padding = Math.floorMod(-(12 + header.length + 1), ALIGNMENT);
        out.write(MAGIC.getBytes(StandardCharsets.ISO_8859_1));
        var sizes = new byte[6];
        Limits.littleEndian(sizes).putChar((char) (ascii ? 2 : 3)).putInt(header.length + padding + 1);
        out.write(sizes);
        out.write(header);
        out.write((" ".repeat(padding) + "\n").getBytes(StandardCharsets.UTF_8));
        OutColumn.writeRows(columns, file.points().size(), row -> row, out);
    }
}
