package precon.cli.symbolic;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;
import precon.cli.Output;
import precon.cli.ScenesArgument;
import precon.project.SceneEdits;
import precon.project.store.ProjectFolder;
import precon.project.store.ProjectWriter;
import precon.scene.Scene;
import precon.scene.Skill;
import precon.scene.Verdict;
import precon.scene.table.SceneTable;
import precon.work.Progress;
import precon.work.Words;
import precon.workbench.SimulateReleases;

@Command(
        name = "simulate",
        description =
                "Drop the subject from drawn or given poses, label each by the desired effect, and add the scenes to the project.")
public final class SimulateCommand implements Runnable {
    private static final long QUIET_NANOS = 3_000_000_000L;

    @Spec
    private @Nullable CommandSpec command;

    @Mixin
    private ScenesArgument scenes = new ScenesArgument();

    @ArgGroup(multiplicity = "1")
    private Poses poses = new Poses();

    @Option(names = "--scene", paramLabel = "S", description = "The scene that gives the bodies; by default the first.")
    private @Nullable String sceneName;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "TABLE",
            description = "Write the scenes to this table, and leave the project as it is.")
    private @Nullable Path table;

    @Mixin
    private Output output = new Output();

    static final class Poses {
        @Option(names = "--count", paramLabel = "N", description = "Draw this many poses.")
        private int count;

        @Option(names = "--poses", paramLabel = "TABLE", description = "Take the poses from this scene table.")
        private @Nullable Path table;
    }

    record Row(String scene, boolean valid, String reason) {}

    /** The agreement is with the labels that the given poses had. */
    record Report(
            long valid,
            @Nullable Double agreement,
            @Nullable String savedIn,
            List<Row> scenes) {}

    @Override
    public void run() {
        Optional<ProjectFolder> folder = table == null ? ProjectFolder.at(scenes.path()) : Optional.empty();
        if (folder.isEmpty()) {
            simulate(Optional.ofNullable(table), (skill, releases) -> {
                if (table != null) {
                    SceneTable.write(
                            skill.withScenes(releases.stream()
                                    .map(SimulateReleases.Release::scene)
                                    .toList()),
                            table);
                }
            });
            return;
        }
        try (ProjectWriter writer = ProjectWriter.claim(folder.get())) {
            simulate(
                    Optional.of(scenes.path()),
                    (skill, releases) -> writer.save(writer.folder()
                            .read()
                            .changing(
                                    skill.name(),
                                    SimulateReleases.adding(releases).change())));
        }
    }

    private void simulate(Optional<Path> target, BiConsumer<Skill, List<SimulateReleases.Release>> save) {
        Skill skill = scenes.skill(SimulateReleases.SETTINGS);
        if (table != null) {
            OutputTable.requireHarmless(
                    table,
                    Stream.concat(Stream.of(scenes.path()), Stream.ofNullable(poses.table))
                            .toList());
        }
        Scene pattern = sceneName == null ? SimulateReleases.patternOf(skill) : skill.sceneNamed(sceneName);
        List<Scene> given =
                poses.table == null ? List.of() : SceneTable.read(poses.table).scenes();
        if (table == null && target.isPresent()) {
            SceneEdits.requireRoom(skill, poses.table == null ? poses.count : given.size());
        }
        List<SimulateReleases.Release> releases = poses.table == null
                ? SimulateReleases.drawn(skill, pattern, poses.count, progress())
                : SimulateReleases.given(skill, pattern, given, progress());
        save.accept(skill, releases);

        OptionalDouble agreement = IntStream.range(0, given.size())
                .filter(index -> given.get(index).verdict().isExample())
                .mapToDouble(index -> given.get(index).verdict()
                                == releases.get(index).scene().verdict()
                        ? 1
                        : 0)
                .average();
        List<Row> rows = releases.stream()
                .map(release ->
                        new Row(release.scene().name(), release.scene().verdict() == Verdict.VALID, release.reason()))
                .toList();
        output.print(
                new Report(
                        rows.stream().filter(Row::valid).count(),
                        agreement.isPresent() ? agreement.getAsDouble() : null,
                        target.map(Path::toString).orElse(null),
                        rows),
                () -> SimulateReleases.summary(releases)
                        + (agreement.isPresent()
                                ? " " + Words.decimal(100 * agreement.getAsDouble(), 1) + "% agree with the labels in "
                                        + poses.table + "."
                                : "")
                        + target.map(path -> " Saved in " + path + ".")
                                .orElse(" Nothing was saved: give a project, or -o TABLE."));
    }

    /** A long run reports each tenth. Ctrl+C cancels it and changes nothing. */
    private Progress progress() {
        PrintWriter err = Objects.requireNonNull(command).commandLine().getErr();
        long start = System.nanoTime();
        var shown = new AtomicInteger();
        return fraction -> {
            int tenths = (int) (10 * fraction);
            if (shown.getAndAccumulate(tenths, Math::max) < tenths && System.nanoTime() - start > QUIET_NANOS) {
                err.println("Dropped " + Words.percent(tenths / 10.0));
                err.flush();
            }
        };
    }
}
