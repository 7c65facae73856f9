package precon.workbench;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import precon.cloud.Attribute;
import precon.cloud.CloudRef;
import precon.cloud.format.CloudFiles;
import precon.cloud.format.Intrinsics;
import precon.cloud.format.LabelColumns;
import precon.label.Arranging;
import precon.label.CloudNames;
import precon.label.LabelledPoints;
import precon.label.Placement;
import precon.label.Unit;
import precon.label.Up;
import precon.project.Edit;
import precon.project.SceneEdits;
import precon.scene.CloudShape;
import precon.scene.PartMarks;
import precon.scene.Scan;
import precon.scene.Scene;
import precon.scene.SceneObject;
import precon.scene.Verdict;
import precon.segment.objects.Table;
import precon.work.BadInputException;
import precon.work.Memory;
import precon.work.Parallel;
import precon.work.Progress;

/** Makes a scene of each scan, and one scene of all the meshes. A bad file is named, and the rest load. */
public final class ImportScans {

    /**
     * What holds for a whole batch.
     *
     * @param labels the attribute whose values become objects; empty for none
     * @param findObjects whether to look for the table and the objects in scans that have no such attribute
     * @param intrinsics for depth images; without them, each is read with the camera file beside it
     */
    public record Options(
            Unit unit,
            Placement placement,
            String labels,
            boolean findObjects,
            @Nullable Intrinsics intrinsics) {}

    /** What the first readable file suggests. The unit is only a question for formats that do not fix it. */
    public record Suggestion(Path file, Options options, boolean unitIsOpen, List<String> labelColumns) {
        /** Whether the file is an export of Precon's, whose names file settles every choice. */
        public boolean isExport() {
            return Files.exists(CloudNames.beside(file));
        }
    }

    /** The notes name the files that were left out, or that need a look. */
    public record Result(List<Scene> scenes, List<PartMarks> marks, List<String> notes) {
        public Edit edit() {
            Edit adding = SceneEdits.add(scenes);
            return new Edit(
                    adding.title(),
                    skill -> adding.change()
                            .apply(skill)
                            .withPartMarks(Stream.concat(skill.partMarks().stream(), marks.stream())
                                    .distinct()
                                    .toList()));
        }
    }

    private record Outcome(Optional<Scene> scene, Optional<SceneObject> model, List<PartMarks> marks, String note) {
        Outcome(Optional<Scene> scene, Optional<SceneObject> model, String note) {
            this(scene, model, List.of(), note);
        }
    }

    private final List<Path> files;
    private final Options options;
    private final Optional<Table> batchTable;
    private final Unit usualSuggestion;

    /** Throws if none of the files can be read. */
    public ImportScans(List<Path> files, Options options) {
        this.files = files;
        this.options = options;
        ReadScan first = first(files, file -> ReadScan.of(file, options.intrinsics));
        batchTable = Table.find(first.inMetres(options.unit));
        usualSuggestion = first.suggestedUnit();
    }

    public static Suggestion suggest(List<Path> files, @Nullable Intrinsics intrinsics) {
        return first(files, file -> {
            ReadScan read = ReadScan.of(file, intrinsics);
            List<String> columns = LabelColumns.possible(read.cloud()).stream()
                    .map(Attribute::name)
                    .toList();
            String labels = LabelColumns.usual(read.cloud())
                    .map(Attribute::name)
                    .filter(columns::contains)
                    .orElse("");
            Up up = read.isModel() ? Up.Z : Up.suggested(Table.find(read.inMetres(read.suggestedUnit())));
            return new Suggestion(
                    file,
                    new Options(read.suggestedUnit(), Placement.of(up), labels, true, intrinsics),
                    !files.stream().allMatch(ReadScan::isDepth),
                    columns);
        });
    }

    /** A mesh or a cloud as an object model, in the unit that its size suggests. */
    public static SceneObject model(Path file) {
        ReadScan read = ReadScan.of(file, null);
        return Arranging.model(CloudFiles.stem(file), new CloudShape(read.ref(Unit.ofModel(read.cloud()))), Up.Z);
    }

    public Result all(Progress progress) {
        return collect(Parallel.map(files, progress, this::attempt));
    }

    /** One file, as it would be in the batch. */
    public Result only(Path file) {
        return collect(List.of(attempt(file)));
    }

    private static Result collect(List<Outcome> outcomes) {
        var scenes = new ArrayList<>(
                outcomes.stream().flatMap(outcome -> outcome.scene.stream()).toList());
        Scene models = Scene.of("models", Verdict.UNLABELLED, List.of());
        for (Outcome outcome : outcomes) {
            if (outcome.model.isPresent()) {
                models = Arranging.adding(models, outcome.model.get());
            }
        }
        if (!models.objects().isEmpty()) {
            scenes.add(models);
        }
        return new Result(
                scenes,
                outcomes.stream().flatMap(outcome -> outcome.marks.stream()).toList(),
                outcomes.stream()
                        .map(Outcome::note)
                        .filter(note -> !note.isEmpty())
                        .toList());
    }

    private Outcome attempt(Path file) {
        try {
            return Memory.reading(file.toString(), () -> outcome(file));
        } catch (BadInputException bad) {
            return new Outcome(Optional.empty(), Optional.empty(), String.valueOf(bad.getMessage()));
        }
    }

    private Outcome outcome(Path file) {
        Optional<CloudNames> names = CloudNames.of(file);
        ReadScan read = ReadScan.of(file, options.intrinsics);
        if (names.isPresent()) {
            CloudNames.Restored restored = names.get().restore(read.ref(Unit.M));
            return new Outcome(Optional.of(restored.scene()), Optional.empty(), restored.marks(), "");
        }
        Unit suggested = read.suggestedUnit();
        String note = !ReadScan.isDepth(file) && suggested != options.unit && suggested != usualSuggestion
                ? file + ": was read as " + options.unit.title() + " like the others, but its size suggests "
                        + suggested.title()
                : "";
        CloudRef ref = read.ref(options.unit);
        if (read.isModel()) {
            SceneObject model = Arranging.model(CloudFiles.stem(file), new CloudShape(ref), options.placement.up());
            return new Outcome(Optional.empty(), Optional.of(model), note);
        }
        // The copy in metres may spell a column's name differently, so the labels come from the file itself.
        Optional<Attribute> labels = read.cloud().attribute(options.labels);
        Optional<Table> table = Table.find(ref.surface().cloud());
        var scan = new Scan(ref, options.placement.poseOf(table, batchTable));
        var raw = new Scene(CloudFiles.stem(file), Verdict.UNLABELLED, List.of(), scan);
        Scene scene = labels.map(column -> raw.withObjects(LabelledPoints.objects(scan, column, table)))
                .orElseGet(() -> options.findObjects ? FindObjects.in(raw) : raw);
        boolean unlevelled = table.isEmpty() && options.placement.up() == Up.TABLE;
        return new Outcome(
                Optional.of(scene), Optional.empty(), unlevelled ? file + ": no table was found to level it on" : note);
    }

    private static <T> T first(List<Path> files, Function<Path, T> reader) {
        var faults = new ArrayList<BadInputException>();
        for (Path file : files) {
            try {
                return reader.apply(file);
            } catch (BadInputException bad) {
                faults.add(bad);
            }
        }
        throw faults.get(0);
    }
}
