package precon.cli.project;

import java.nio.file.Path;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import precon.cli.Output;
import precon.scene.Skill;
import precon.scene.table.SceneTable;
import precon.work.Progress;
import precon.work.Words;
import precon.workbench.ExportClouds;
import precon.workbench.ReadScenes;

@Command(
        name = "export",
        description = "Write a project's skill as a scene table with its clouds, or as labelled clouds.")
public final class ExportCommand implements Runnable {
    @Parameters(index = "0", paramLabel = "PROJECT", description = "A project folder.")
    private Path project = Path.of("");

    @Parameters(index = "1", paramLabel = "TABLE", description = "The CSV file to write.")
    private Path table = Path.of("");

    @Option(names = "--skill", paramLabel = "NAME", description = "The skill, where the project has several.")
    private @Nullable String skillName;

    @Option(
            names = "--clouds",
            paramLabel = "FORMAT",
            description =
                    "In place of a table, fill the folder TABLE with a labelled cloud for each scene: ply, pcd, csv or npy.")
    private @Nullable String clouds;

    @Mixin
    private Output output = new Output();

    @Override
    public void run() {
        Skill skill = ReadScenes.skill(project, skillName);
        if (clouds == null) {
            SceneTable.write(skill, table);
        } else {
            ExportClouds.write(skill, table, clouds, Progress.NONE);
        }
        output.print(
                Map.of(
                        "table",
                        table.toString(),
                        "skill",
                        skill.name(),
                        "scenes",
                        skill.scenes().size()),
                () -> "Wrote " + Words.count(skill.scenes().size(), "scene") + " to " + table + ".");
    }
}
