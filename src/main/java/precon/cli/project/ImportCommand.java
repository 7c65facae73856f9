package precon.cli.project;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import precon.cli.Output;
import precon.cli.file.ScanOptions;
import precon.cloud.format.CloudFiles;
import precon.scene.Skill;
import precon.scene.table.SceneTable;
import precon.work.BadInputException;
import precon.work.Words;
import precon.workbench.ImportSkill;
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
        if (!Files.exists(table)) {
            throw new BadInputException(table + ": no such file or folder");
        }
        boolean isScans =
                Files.isDirectory(table) || (!CloudFiles.extension(table).equals("csv") && !SceneTable.isOne(table));
        var notes = new ArrayList<String>();
        Skill read = Sample.at(table)
                .filter(sample -> sample.table().isPresent())
                .map(Sample::skill)
                .orElseGet(() -> isScans ? scans.read(table, notes::add) : SceneTable.read(table));
        Skill skill = ImportSkill.into(project, read, skillName);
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
}
