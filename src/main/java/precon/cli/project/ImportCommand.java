package precon.cli.project;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import precon.cli.Output;
import precon.cli.file.ScanOptions;
import precon.cloud.format.CloudFiles;
import precon.project.store.ProjectFolder;
import precon.scene.Skill;
import precon.scene.table.SceneTable;
import precon.work.BadInputException;
import precon.work.Words;
import precon.workbench.ImportSkill;
import precon.workbench.ReadScenes;
import precon.workbench.Sample;

@Command(
        name = "import",
        description = "Copy a scene table and its clouds, or a folder of scans, into a project, as a new skill.")
public final class ImportCommand implements Runnable {
    @Parameters(
            index = "0",
            paramLabel = "TABLE",
            description = "A scene table, a sample's folder, a folder of scans, or one scan.")
    private Path table = Path.of("");

    @Parameters(index = "1", paramLabel = "PROJECT", description = "A project folder; it is made if there is none.")
    private Path project = Path.of("");

    @Option(names = "--skill", paramLabel = "NAME", description = "The new skill's name. By default it is the table's.")
    private @Nullable String skillName;

    @Mixin
    private ScanOptions scans = new ScanOptions();

    @Mixin
    private Output output = new Output();

    @Override
    public void run() {
        var notes = new ArrayList<String>();
        Skill skill = ImportSkill.into(project, read(notes), skillName);
        output.print(
                Map.of(
                        "project",
                        project.toString(),
                        "notes",
                        notes,
                        "skill",
                        skill.name(),
                        "scenes",
                        skill.scenes().size()),
                () -> "Imported " + Words.count(skill.scenes().size(), "scene") + " into " + project
                        + " as the skill \"" + skill.name() + "\".\n" + String.join("\n", notes));
    }

    private Skill read(List<String> notes) {
        if (!Files.exists(table)) {
            throw new BadInputException(table + ": no such file or folder");
        }
        if (ProjectFolder.at(table).isPresent()) {
            throw new BadInputException(table + ": is a project. Export its skill as a table, and import that.");
        }
        Optional<Sample> sample = Sample.at(table);
        if (SceneTable.isOne(table) || sample.flatMap(Sample::table).isPresent()) {
            if (scans.areGiven()) {
                throw new BadInputException(
                        table
                                + ": a scene table is in metres with z up, so --unit, --up and the other options for scans do not apply to it");
            }
            return ReadScenes.skill(table, null);
        }
        if (sample.isPresent()) {
            Skill empty = sample.get().skill();
            return scans.read(sample.get().scans(), notes::add)
                    .withName(empty.name())
                    .withSettings(empty.settings());
        }
        try {
            return scans.read(table, notes::add);
        } catch (BadInputException refusal) {
            if (!CloudFiles.extension(table).equals("csv")) {
                throw refusal;
            }
            throw new BadInputException(
                    refusal.getMessage() + "\nIt was taken for a scan, since a scene table " + SceneTable.NEEDS + ".",
                    refusal);
        }
    }
}
