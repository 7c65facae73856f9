package precon.scene.table;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import precon.disk.AtomicFile;
import precon.geometry.Rotation;
import precon.geometry.Vec3;
import precon.scene.PieceShape;
import precon.scene.Scan;
import precon.scene.Scene;
import precon.scene.SceneObject;
import precon.scene.Skill;
import precon.scene.SolidShape;

/** Writes the clouds first and the table last, so that a table never names a cloud that is not there. */
final class TableWriter {
    private final Path table;
    private final CloudFolder clouds;

    private record Row(Map<Column, String> cells, Map<String, String> extras) {}

    TableWriter(Path table) {
        this.table = table;
        clouds = new CloudFolder(table);
    }

    void write(Skill skill) {
        List<Row> rows =
                skill.scenes().stream().flatMap(scene -> rows(scene).stream()).toList();
        List<Column> columns = Stream.of(Column.values())
                .filter(column ->
                        column.isAlwaysWritten() || rows.stream().anyMatch(row -> row.cells.containsKey(column)))
                .toList();
        List<String> extras = rows.stream()
                .flatMap(row -> row.extras.keySet().stream())
                .distinct()
                .sorted()
                .toList();
        AtomicFile.write(table, out -> {
            try (CsvWriter csv =
                    CsvWriter.builder().lineDelimiter(LineDelimiter.LF).build(out)) {
                csv.writeRecord(Stream.concat(
                                columns.stream().map(Column::heading),
                                extras.stream().map(TableWriter::extraHeading))
                        .toList());
                for (Row row : rows) {
                    csv.writeRecord(Stream.concat(
                                    columns.stream().map(column -> row.cells.getOrDefault(column, "")),
                                    extras.stream().map(heading -> row.extras.getOrDefault(heading, "")))
                            .map(Cells::guarded)
                            .toList());
                }
            }
        });
    }

    private static String extraHeading(String name) {
        return Column.named(name).isPresent() ? "extra_" + name : Cells.guarded(name);
    }

    private List<Row> rows(Scene scene) {
        var rows = new ArrayList<Row>();
        scene.objects().forEach(object -> rows.add(new Row(cells(object), object.extras())));
        if (rows.isEmpty()) {
            rows.add(new Row(
                    new EnumMap<>(
                            scene.scan() == null
                                    ? Map.of(Column.SOLID_KIND, Column.NO_OBJECT)
                                    : Map.of(Column.OBJECT, "")),
                    Map.of()));
        }
        for (Row row : rows) {
            row.cells.put(Column.SCENE, scene.name());
            row.cells.put(Column.LABEL, scene.verdict().word());
            Scan scan = scene.scan();
            if (scan != null) {
                row.cells.put(Column.SCAN_CLOUD, clouds.place(scan.cloud()));
                row.cells.put(
                        Column.SCAN_POSE,
                        spaced(
                                numbers(scan.pose().position()),
                                numbers(scan.pose().rotation())));
            }
        }
        return rows;
    }

    private Map<Column, String> cells(SceneObject object) {
        var cells = new EnumMap<Column, String>(Column.class);
        cells.put(Column.OBJECT, object.name());
        cells.put(Column.ROLE, object.role());
        if (object.roles().size() > 1) {
            cells.put(
                    Column.LABEL_SETS,
                    Cells.list(object.roles().subList(1, object.roles().size())));
        }
        put(cells, Column.POSITION, numbers(object.pose().position()));
        put(cells, Column.QUATERNION, numbers(object.pose().rotation()));
        object.shape().file().ifPresent(cloud -> cells.put(Column.CLOUD, clouds.place(cloud)));
        if (object.shape() instanceof PieceShape piece) {
            cells.put(Column.CLOUD_POINTS, piece.points().toString().replace(',', ' '));
        } else if (object.shape() instanceof SolidShape solid) {
            put(cells, Column.SIZE, numbers(solid.size()));
            if (solid.kind() != SolidShape.Kind.BOX) {
                cells.put(Column.SOLID_KIND, solid.kind().name().toLowerCase(Locale.ROOT));
            }
            if (!solid.walls().isEmpty()) {
                cells.put(
                        Column.SOLID_WALLS,
                        Cells.list(solid.walls().stream()
                                .map(wall -> spaced(numbers(wall.min()), numbers(wall.max())))
                                .toList()));
            }
        }
        return cells;
    }

    private static void put(Map<Column, String> cells, List<Column> group, List<String> values) {
        for (int i = 0; i < group.size(); i++) {
            cells.put(group.get(i), values.get(i));
        }
    }

    private static String spaced(List<String> first, List<String> second) {
        return String.join(" ", first) + " " + String.join(" ", second);
    }

    private static List<String> numbers(Vec3 vector) {
        return DoubleStream.of(vector.x(), vector.y(), vector.z())
                .mapToObj(Cells::number)
                .toList();
    }

    private static List<String> numbers(Rotation turn) {
        return DoubleStream.of(turn.x(), turn.y(), turn.z(), turn.w())
                .mapToObj(Cells::number)
                .toList();
    }
}
