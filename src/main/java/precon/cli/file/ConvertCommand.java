package precon.cli.file;

import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import precon.cli.Output;
import precon.cloud.format.CloudFile;
import precon.cloud.format.CloudFiles;
import precon.work.Words;
import precon.workbench.CloudOutput;

@Command(
        name = "convert",
        description = "Write a cloud or a mesh in another format, with all that the format can hold.")
public final class ConvertCommand implements Runnable {
    @Mixin
    private CloudArgument input = new CloudArgument();

    @Parameters(index = "1", paramLabel = "OUT", description = "Its extension names the format.")
    private Path target = Path.of("");

    @Option(names = "--sample", description = "Write points that cover a mesh evenly, in place of its vertices.")
    private boolean sample;

    @Mixin
    private Output output = new Output();

    record Written(String file, int points, int skipped) {}

    @Override
    public void run() {
        CloudOutput.requireHarmless(target, input.path());
        CloudFile read = input.read();
        CloudFile content = sample ? CloudFile.of(read.surface()) : read;
        CloudFiles.write(content, target);
        int points = content.points().size();
        output.print(
                new Written(target.toString(), points, read.skipped()),
                () -> "Wrote " + Words.count(points, "point") + " to " + target + ".");
    }
}
