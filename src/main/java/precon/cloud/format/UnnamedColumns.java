package precon.cloud.format;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import precon.geometry.Vec3;
import precon.work.Words;

/** Names the columns of a file that has no header: x, y and z, then whatever the values show. */
final class UnnamedColumns {
    private static final int SAMPLE_ROWS = 2000;
    private static final int MOST_LABELS = 64;

    private final List<Field> fields;
    private final int rows;
    private final String[] names;

    private UnnamedColumns(List<Field> fields, int rows) {
        this.fields = fields;
        this.rows = rows;
        names = new String[fields.size()];
        Arrays.fill(names, "");
    }

    static List<Field> name(List<Field> fields, int rows) {
        if (fields.size() < 3) {
            throw new Damage("has " + Words.count(fields.size(), "column") + ", but x, y and z need three");
        }
        return new UnnamedColumns(fields, rows).name();
    }

    private List<Field> name() {
        give(0, "x", "y", "z");
        freeTriples().filter(this::isUnitVector).findFirst().ifPresent(first -> give(first, "nx", "ny", "nz"));
        freeTriples()
                .filter(this::isColour)
                .boxed()
                .min(Comparator.comparingDouble(this::colourfulness))
                .ifPresent(first -> give(first, "red", "green", "blue"));
        int last = names.length - 1;
        if (names[last].isEmpty() && isLabel(fields.get(last))) {
            give(last, "label");
        }
        if (last >= 3 && names[3].isEmpty()) {
            give(3, "intensity");
        }
        return IntStream.range(0, names.length)
                .mapToObj(index ->
                        fields.get(index).named(names[index].isEmpty() ? "column_" + (index + 1) : names[index]))
                .toList();
    }

    private void give(int first, String... given) {
        System.arraycopy(given, 0, names, first, given.length);
    }

    private IntStream freeTriples() {
        return IntStream.range(3, Math.min(names.length, 16) - 2)
                .filter(first -> rows > 0
                        && IntStream.range(first, first + 3)
                                .allMatch(index -> names[index].isEmpty()
                                        && fields.get(index).count() == 1));
    }

    private boolean isUnitVector(int first) {
        double[] lengths = sample(first)
                .mapToDouble(Vec3::length)
                .filter(length -> length > 0)
                .toArray();
        return lengths.length > 0 && Arrays.stream(lengths).allMatch(length -> Math.abs(length - 1) < 0.02);
    }

    private boolean isColour(int first) {
        List<Field> channels = fields.subList(first, first + 3);
        return channels.stream()
                        .allMatch(channel ->
                                channel.all(rows, value -> value >= 0 && value <= 255 && value == Math.rint(value)))
                || channels.stream().allMatch(channel -> channel.all(rows, value -> value >= 0 && value <= 1));
    }

    /** A colour's channels resemble one another more than they do an intensity before them or a label after. */
    private double colourfulness(int first) {
        return sample(first)
                .mapToDouble(colour -> Math.abs(colour.x() - colour.y()) + Math.abs(colour.y() - colour.z()))
                .sum();
    }

    private boolean isLabel(Field field) {
        if (field.count() != 1 || !field.all(rows, value -> value == Math.rint(value))) {
            return false;
        }
        long distinct = sampleRows().mapToDouble(field::value).distinct().count();
        return distinct > 1 && distinct <= Math.min(MOST_LABELS, rows / 4);
    }

    private Stream<Vec3> sample(int first) {
        return sampleRows()
                .mapToObj(row -> new Vec3(
                        fields.get(first).value(row),
                        fields.get(first + 1).value(row),
                        fields.get(first + 2).value(row)));
    }

    private IntStream sampleRows() {
        return IntStream.iterate(0, row -> row < rows, row -> row + 1 + rows / SAMPLE_ROWS);
    }
}
