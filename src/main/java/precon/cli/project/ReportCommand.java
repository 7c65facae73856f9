package precon.cli.project;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import precon.cli.Output;
import precon.cli.ScenesArgument;
import precon.work.Progress;
import precon.workbench.AllSettings;
import precon.workbench.WriteReport;

@Command(
        name = "report",
        description = "Write one self-contained HTML file with a skill's rule, forest, results and scenes.")
public final class ReportCommand implements Runnable {
    @Mixin
    private ScenesArgument scenes = new ScenesArgument();

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "HTML",
            description = "The file to write.")
    private Path file = Path.of("");

    @Mixin
    private Output output = new Output();

    @Override
    public void run() {
        OutputFile.require(file, "html", "htm");
        WriteReport.to(
                file,
                scenes.skill(AllSettings.byTopic().values().stream()
                        .flatMap(List::stream)
                        .toList()),
                Progress.NONE);
        output.print(Map.of("file", file.toString()), () -> "Wrote " + file + ".");
    }
}
