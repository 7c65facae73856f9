package precon.cloud.format;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import precon.cloud.Attribute;
import precon.cloud.Columns;
import precon.cloud.PointCloud;
import precon.geometry.Axis;
import precon.geometry.Vec3;
import precon.work.Parallel;
import precon.work.Words;

/** Makes a cloud of a file's columns: positions, normals and colours go by their names, and the rest are attributes. */
final class Fields {
    private static final Pattern DECORATION = Pattern.compile("\\(.*\\)|\\[.*]|[^\\p{L}\\p{N}]");
    private static final List<String> POSITION_NAMES = List.of(
            "x y z",
            "posx posy posz",
            "positionx positiony positionz",
            "points0 points1 points2",
            "easting northing elevation",
            "easting northing height");
    private static final List<String> NORMAL_NAMES = List.of("nx ny nz", "normalx normaly normalz");
    private static final List<String> COLOUR_NAMES =
            List.of("red green blue", "r g b", "diffusered diffusegreen diffuseblue", "rf gf bf");
    private static final int ORIGIN_SAMPLES = 101;

    private final List<Field> left;
    private final int rows;
    private final boolean untyped;

    private Fields(List<Field> fields, int rows, boolean untyped) {
        this.untyped = untyped;
        this.left = new ArrayList<>(fields);
        this.rows = rows;
    }

    /** A name without its case, punctuation and unit: "//X (m)" is "x". */
    static String plain(String name) {
        return DECORATION.matcher(name.toLowerCase(Locale.ROOT)).replaceAll("");
    }

    static boolean namePositions(List<String> names) {
        List<String> plain = names.stream().map(Fields::plain).toList();
        return POSITION_NAMES.stream().anyMatch(triple -> plain.containsAll(List.of(triple.split(" "))));
    }

    static boolean isPackedColour(String name) {
        return plain(name).equals("rgb") || plain(name).equals("rgba");
    }

    /** Text may give more digits than the declared type holds, and may spell a packed colour in two ways. */
    static List<Field> widenedForText(List<Field> declared) {
        return declared.stream()
                .map(field -> field.count() == 1
                                && (isPackedColour(field.name())
                                        || List.of("x", "y", "z").contains(plain(field.name())))
                        ? Field.declared(field.name(), Attribute.Type.FLOAT64, 1)
                        : field)
                .toList();
    }

    static CloudFile assemble(List<Field> fields, int rows) {
        return new Fields(fields, rows, false).assemble();
    }

    /** For files that give all columns one type: an attribute of whole numbers becomes INT32. */
    static CloudFile assembleUntyped(List<Field> fields, int rows) {
        return new Fields(fields, rows, true).assemble();
    }

    private CloudFile assemble() {
        String names = left.stream().limit(12).map(Field::name).collect(Collectors.joining(" "));
        List<Field> position = take(POSITION_NAMES)
                .orElseThrow(() -> new Damage("has no columns x, y and z, only " + Damage.quoted(names)));
        Vec3 origin = position.stream().allMatch(field -> field.type() == Attribute.Type.FLOAT32)
                ? Vec3.ZERO
                : originOf(position);
        float[][] xyz = floats(position, origin);
        KeptRows kept = KeptRows.finite(xyz[0], xyz[1], xyz[2]);
        var cloud = new PointCloud(origin, columns(xyz, kept));
        Optional<List<Field>> normals = take(NORMAL_NAMES);
        if (normals.isPresent()) {
            cloud = cloud.withNormals(columns(floats(normals.get(), Vec3.ZERO), kept));
        }
        cloud = coloured(cloud, kept);
        var taken = new HashSet<String>();
        for (Field field : left) {
            // PCL names the padding between its fields "_".
            if (!field.name().equals("_") && field.count() > 0) {
                String name = Words.unused(field.name(), taken::contains);
                taken.add(name);
                cloud = cloud.withAttribute(narrowed(field).named(name).toAttribute(kept));
            }
        }
        return new CloudFile(cloud, kept, rows, new Triangles());
    }

    private Field narrowed(Field field) {
        if (!untyped || !field.isDecimal() || !field.all(rows, value -> value == (int) value)) {
            return field;
        }
        Field whole = Field.declared(field.name(), Attribute.Type.INT32, 1).allocated(rows);
        for (int row = 0; row < rows; row++) {
            whole.put(row, 0, field.value(row));
        }
        return whole;
    }

    private PointCloud coloured(PointCloud cloud, KeptRows kept) {
        Optional<List<Field>> channels = take(COLOUR_NAMES);
        if (channels.isPresent()) {
            double full = Colours.fullScale(channels.get(), rows);
            if (full > 255
                    && !channels.get().stream().allMatch(channel -> channel.all(rows, value -> value % 257 == 0))) {
                channels.get().forEach(channel -> left.add(channel.named(channel.name() + "_16bit")));
            }
            return cloud.withColours(Colours.ofChannels(channels.get(), full, kept));
        }
        for (Field field : left) {
            if (isPackedColour(field.name())
                    && field.count() == 1
                    && field.type().bytes() >= 4) {
                left.remove(field);
                return Colours.unpacked(cloud, field, kept);
            }
        }
        return cloud;
    }

    private Optional<List<Field>> take(List<String> spellings) {
        var byName = new HashMap<String, Field>();
        left.stream()
                .filter(field -> field.count() == 1)
                .forEach(field -> byName.putIfAbsent(plain(field.name()), field));
        for (String spelling : spellings) {
            List<Field> found = Stream.of(spelling.split(" "))
                    .flatMap(name -> Stream.ofNullable(byName.get(name)))
                    .toList();
            if (found.size() == 3) {
                left.removeIf(field -> found.stream()
                        .anyMatch(taken -> taken.name().equals(field.name()) && taken.offset() == field.offset()));
                return Optional.of(found);
            }
        }
        return Optional.empty();
    }

    /** The median, so that a stray point at zero does not cost a far-away cloud its precision. */
    private Vec3 originOf(List<Field> position) {
        Vec3 middle = Vec3.ZERO;
        for (Axis axis : Axis.values()) {
            Field field = position.get(axis.ordinal());
            var samples = new double[ORIGIN_SAMPLES];
            int count = 0;
            for (int row = 0; row < rows && count < ORIGIN_SAMPLES; row++) {
                if (Math.abs(field.value(row)) < Limits.FARTHEST) {
                    samples[count++] = field.value(row);
                    row += rows / ORIGIN_SAMPLES;
                }
            }
            Arrays.sort(samples, 0, count);
            middle = middle.with(axis, samples[count / 2]);
        }
        return PointCloud.originNear(middle);
    }

    private float[][] floats(List<Field> triple, Vec3 origin) {
        var values = new float[3][];
        Parallel.each(3, axis -> values[axis] = new float[rows]);
        // Small chunks keep a row in the cache for all three of its values.
        Parallel.chunks(rows, KeptRows.CHUNK / 4, (from, to) -> {
            for (Axis axis : Axis.values()) {
                decode(triple.get(axis.ordinal()), origin.along(axis), values[axis.ordinal()], from, to);
            }
        });
        return values;
    }

    private static void decode(Field field, double origin, float[] values, int from, int to) {
        ByteBuffer data = field.data();
        int stride = field.stride();
        if (field.type() == Attribute.Type.FLOAT32 && origin == 0) {
            for (int row = from, at = field.start(from); row < to; row++, at += stride) {
                values[row] = data.getFloat(at);
            }
        } else {
            for (int row = from; row < to; row++) {
                values[row] = (float) (field.value(row) - origin);
            }
        }
    }

    private static Columns columns(float[][] values, KeptRows kept) {
        return new Columns(kept.keep(values[0]), kept.keep(values[1]), kept.keep(values[2]));
    }
}
