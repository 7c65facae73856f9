package precon.scene.table;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import precon.cloud.CloudRef;
import precon.cloud.PointSet;
import precon.cloud.format.CloudFiles;
import precon.geometry.Box;
import precon.geometry.Pose;
import precon.geometry.Rotation;
import precon.geometry.Vec3;
import precon.scene.CloudShape;
import precon.scene.PieceShape;
import precon.scene.Scan;
import precon.scene.Scene;
import precon.scene.SceneObject;
import precon.scene.Shape;
import precon.scene.Skill;
import precon.scene.SolidShape;
import precon.scene.Verdict;
import precon.scene.table.Sheet.Row;
import precon.work.BadInputException;
import precon.work.Parallel;
import precon.work.Words;

/** Makes scenes of a table's rows, in the order in which they first appear. */
final class TableReader {
    private static final long QUICKLY_HASHED_BYTES = 500_000_000;

    private final Path table;
    private final Map<String, Draft> scenes = new LinkedHashMap<>();
    private final Map<String, Use> cloudsBySpelling = new HashMap<>();
    private final Map<Path, Use> cloudsByFile = new LinkedHashMap<>();
    private final Map<String, String> roleSpellings = new HashMap<>();

    private static final class Draft {
        final Map<String, SceneObject> objects = new LinkedHashMap<>();
        Verdict verdict = Verdict.UNLABELLED;

        @Nullable
        Scan scan;
    }

    /** A cloud, with the row that needs the most of its points. */
    private static final class Use {
        final CloudRef cloud;
        Row row;
        int pointsNeeded = 1;

        Use(CloudRef cloud, Row row) {
            this.cloud = cloud;
            this.row = row;
        }
    }

    TableReader(Path table) {
        this.table = table;
    }

    Skill read() {
        new Sheet(table).forEachRow(this::add);
        List<Use> uses = List.copyOf(cloudsByFile.values());
        Parallel.each(uses.size(), index -> requireSound(uses.get(index)));
        var made = new ArrayList<Scene>();
        scenes.forEach((name, draft) ->
                made.add(new Scene(name, draft.verdict, List.copyOf(draft.objects.values()), draft.scan)));
        return Skill.of(CloudFiles.stem(table), made);
    }

    private void add(Row row) {
        String sceneName = row.text(Column.SCENE);
        if (sceneName.isEmpty()) {
            throw row.fault("the cell \"scene\" is empty");
        }
        Draft scene = scenes.computeIfAbsent(sceneName, unused -> new Draft());
        if (scenes.size() > Skill.MOST_SCENES) {
            throw TableSize.tooManyScenes(table);
        }
        Verdict verdict = verdict(row);
        if (verdict != Verdict.UNLABELLED) {
            if (scene.verdict != Verdict.UNLABELLED && scene.verdict != verdict) {
                throw row.fault("the scene \"" + sceneName + "\" is " + verdict.word() + " here, but "
                        + scene.verdict.word() + " in an earlier row");
            }
            scene.verdict = verdict;
        }
        if (!row.text(Column.SCAN_CLOUD).isEmpty()) {
            scene.scan = new Scan(use(row, Column.SCAN_CLOUD).cloud, scanPose(row));
        }
        String name = row.text(Column.OBJECT);
        if (name.isEmpty()) {
            if (row.text(Column.SOLID_KIND).equals(Column.NO_OBJECT)
                    || (scene.scan != null && row.text(Column.CLOUD).isEmpty())) {
                return;
            }
            throw row.fault("the cell \"object\" is empty");
        }
        if (scene.objects.put(name, new SceneObject(name, roles(row), shape(row), pose(row), row.extras())) != null) {
            throw row.fault("the scene \"" + sceneName + "\" already has an object \"" + name + "\"");
        }
    }

    private static Verdict verdict(Row row) {
        String word = row.text(Column.LABEL);
        for (Verdict verdict : Verdict.values()) {
            if (verdict.word().equalsIgnoreCase(word)) {
                return verdict;
            }
        }
        throw row.fault("label must be valid, invalid, demo or empty, not \"" + word + "\"");
    }

    /** "Knife" and "knife" are one role, spelt as it first appears. */
    private List<String> roles(Row row) {
        var roles = new ArrayList<>(Cells.parseList(row.text(Column.LABEL_SETS)));
        if (!row.text(Column.ROLE).isEmpty()) {
            roles.add(0, row.text(Column.ROLE));
        }
        roles.replaceAll(role -> roleSpellings.computeIfAbsent(role.toLowerCase(Locale.ROOT), unused -> role));
        return roles.size() < 2 ? roles : roles.stream().distinct().toList();
    }

    private Shape shape(Row row) {
        Optional<Vec3> size = row.numbers(Column.SIZE).map(values -> vector(values, 0));
        if (row.text(Column.CLOUD).isEmpty()) {
            return solid(
                    row, size.orElseThrow(() -> row.fault("the object needs a cloud, or size_x, size_y and size_z")));
        }
        if (size.isPresent()) {
            throw row.fault("the object has both a cloud and a size. Leave one of them empty.");
        }
        Use use = use(row, Column.CLOUD);
        if (row.text(Column.CLOUD_POINTS).isEmpty()) {
            return new CloudShape(use.cloud);
        }
        PointSet points = at(row, () -> PointSet.parse(row.text(Column.CLOUD_POINTS)));
        if (points.isEmpty()) {
            throw row.fault("cloud_points names no point");
        }
        if (points.end() > use.pointsNeeded) {
            use.pointsNeeded = points.end();
            use.row = row;
        }
        return new PieceShape(use.cloud, points);
    }

    private static SolidShape solid(Row row, Vec3 size) {
        if (size.x() < 0 || size.y() < 0 || size.z() < 0) {
            throw row.fault("a size cannot be negative");
        }
        String word = row.text(Column.SOLID_KIND);
        SolidShape.Kind kind = word.isEmpty()
                ? SolidShape.Kind.BOX
                : Stream.of(SolidShape.Kind.values())
                        .filter(known -> known.name().equalsIgnoreCase(word))
                        .findFirst()
                        .orElseThrow(
                                () -> row.fault("solid_kind must be box, cylinder or sphere, not \"" + word + "\""));
        var walls = new ArrayList<Box>();
        for (String wall : Cells.parseList(row.text(Column.SOLID_WALLS))) {
            double[] corners = row.numbers(Column.SOLID_WALLS, wall, 6);
            walls.add(Box.spanning(vector(corners, 0), vector(corners, 3)));
        }
        return new SolidShape(kind, size, walls);
    }

    private static Pose pose(Row row) {
        return new Pose(
                row.numbers(Column.POSITION).map(values -> vector(values, 0)).orElse(Vec3.ZERO),
                row.numbers(Column.QUATERNION)
                        .map(values -> rotation(row, values, 0))
                        .orElse(Rotation.NONE));
    }

    private static Pose scanPose(Row row) {
        if (row.text(Column.SCAN_POSE).isEmpty()) {
            return Pose.IDENTITY;
        }
        double[] values = row.numbers(Column.SCAN_POSE, row.text(Column.SCAN_POSE), 7);
        return new Pose(vector(values, 0), rotation(row, values, 3));
    }

    private static Vec3 vector(double[] values, int from) {
        return new Vec3(values[from], values[from + 1], values[from + 2]);
    }

    private static Rotation rotation(Row row, double[] values, int from) {
        if (vector(values, from).length() + Math.abs(values[from + 3]) < 1e-9) {
            throw row.fault("the quaternion is zero. For no rotation, give 0, 0, 0, 1.");
        }
        return Rotation.normalised(values[from], values[from + 1], values[from + 2], values[from + 3]);
    }

    private Use use(Row row, Column column) {
        return cloudsBySpelling.computeIfAbsent(
                row.text(column),
                spelling -> at(row, () -> {
                    Path file = table.resolveSibling(spelling.replace('\\', '/'));
                    return cloudsByFile.computeIfAbsent(
                            file.toAbsolutePath().normalize(), unused -> new Use(open(file, spelling), row));
                }));
    }

    private static CloudRef open(Path file, String spelling) {
        // Hashing takes seconds for each gigabyte, and a refusal should not wait for that.
        if (file.toFile().length() > QUICKLY_HASHED_BYTES) {
            CloudFiles.read(file);
        }
        return CloudFiles.open(file, spelling);
    }

    private static void requireSound(Use use) {
        int size = at(use.row, () -> use.cloud.surface().size());
        if (size < use.pointsNeeded) {
            throw use.row.fault(use.cloud.name() + " has " + Words.count(size, "point")
                    + (size == 0 ? "" : ", but cloud_points goes up to " + (use.pointsNeeded - 1)));
        }
    }

    /** Adds the table's place to a fault that is found elsewhere. */
    private static <T> T at(Row row, Supplier<T> work) {
        try {
            return work.get();
        } catch (BadInputException | InvalidPathException failure) {
            throw row.fault(String.valueOf(failure.getMessage()));
        }
    }
}
