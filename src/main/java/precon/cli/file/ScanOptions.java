package precon.cli.file;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import precon.cloud.format.CloudFiles;
import precon.cloud.format.Intrinsics;
import precon.geometry.Pose;
import precon.geometry.Vec3;
import precon.label.Placement;
import precon.label.Unit;
import precon.label.Up;
import precon.scene.Skill;
import precon.work.BadInputException;
import precon.work.Progress;
import precon.work.Words;
import precon.workbench.ImportScans;
import precon.workbench.ScanFiles;

/** How a folder of scans is imported. What is not given is suggested by its first scan. */
public final class ScanOptions {
    @Option(names = "--unit", paramLabel = "UNIT", description = "The scans' unit: m, cm, mm or in.")
    private @Nullable Unit unit;

    @Option(names = "--up", paramLabel = "UP", description = "table (level on it), z, y, x, -z, -y or -x.")
    private @Nullable Up up;

    @Option(
            names = "--camera-pose",
            paramLabel = "POSE",
            description = "From the scans' frame to the world: x,y,z,qx,qy,qz,qw, or a 4 x 4 matrix by rows.")
    private @Nullable String cameraPose;

    @Option(
            names = "--origin",
            paramLabel = "X,Y,Z",
            split = ",",
            hideParamSyntax = true,
            description = "The point of the upright scan that becomes the origin, in metres.")
    private double[] origin = new double[0];

    @Option(
            names = "--forward",
            paramLabel = "DEGREES",
            description = "The direction in the upright scan that becomes +x.")
    private @Nullable Double forward;

    @Option(
            names = "--labels",
            paramLabel = "COLUMN",
            description = "The attribute whose values become objects, or none.")
    private @Nullable String labels;

    @Option(names = "--raw", description = "Do not look for the table and the objects.")
    private boolean raw;

    @Option(
            names = "--intrinsics",
            paramLabel = "CAMERA",
            description = "For depth PNGs: fx,fy,cx,cy[,units per metre], or a JSON file.")
    private @Nullable String intrinsics;

    /** Whether the user gave any of these options. */
    public boolean areGiven() {
        return raw
                || origin.length > 0
                || Stream.of(unit, up, cameraPose, forward, labels, intrinsics).anyMatch(Objects::nonNull);
    }

    /** The scans as a skill. What was assumed, and each file that was left out, goes to the notes. */
    public Skill read(Path source, Consumer<String> notes) {
        List<Path> files = ScanFiles.in(List.of(source));
        Intrinsics camera = intrinsics == null ? null : Intrinsics.parse(intrinsics);
        ImportScans.Suggestion suggestion = ImportScans.suggest(files, camera);
        ImportScans.Options usual = suggestion.options();
        String column = labels == null ? usual.labels() : labels.equals("none") ? "" : labels;
        if (!column.isEmpty() && suggestion.labelColumns().stream().noneMatch(column::equalsIgnoreCase)) {
            throw new BadInputException(source + ": the first scan has no labels called \"" + column + "\". It has "
                    + (suggestion.labelColumns().isEmpty() ? "none" : Words.list(suggestion.labelColumns())) + ".");
        }
        var options = new ImportScans.Options(
                unit == null ? usual.unit() : unit, placement(usual.placement().up()), column, !raw, camera);
        ImportScans.Result result = new ImportScans(files, options).all(Progress.NONE);
        if (result.scenes().isEmpty()) {
            throw new BadInputException(result.notes().get(0));
        }
        notes.accept(
                suggestion.isExport()
                        ? "Poses, objects and parts are from the .labels.json files."
                        : "Unit: " + options.unit().title() + ". Up: "
                                + options.placement().up() + ". Labels: " + (column.isEmpty() ? "none" : column) + ".");
        result.notes().forEach(notes);
        return result.edit()
                .change()
                .apply(Skill.of(CloudFiles.stem(source.toAbsolutePath().normalize()), List.of()));
    }

    private Placement placement(Up suggested) {
        double degrees = forward == null ? 0 : forward;
        if ((origin.length != 0 && origin.length != 3)
                || !Double.isFinite(degrees + Arrays.stream(origin).sum())) {
            throw new BadInputException("--origin needs three finite numbers, and --forward one.");
        }
        if (cameraPose == null ? up == Up.CAMERA : up != null && up != Up.CAMERA) {
            throw new BadInputException("Give either --up with an axis or table, or --camera-pose.");
        }
        return new Placement(
                cameraPose != null ? Up.CAMERA : up == null ? suggested : up,
                cameraPose == null ? Pose.IDENTITY : Placement.parsePose(cameraPose),
                origin.length == 0 ? Vec3.ZERO : new Vec3(origin[0], origin[1], origin[2]),
                degrees);
    }
}
