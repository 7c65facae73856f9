package precon.cli.segment;

import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import precon.cli.Output;
import precon.cli.file.CloudArgument;
import precon.label.Unit;
import precon.work.Words;
import precon.workbench.SegmentScan;

@Command(name = "segment", description = "Find the table and the objects in a single-view scan.")
public final class SegmentCommand implements Runnable {
    @Mixin
    private CloudArgument scan = new CloudArgument();

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "OUT",
            description = "The finite points in file order, with a label: 0 nothing, 1 table, 2 and up objects.")
    private Path destination = Path.of("");

    @Option(names = "--unit", description = "The scan's unit: m, cm, mm or in. By default its size decides.")
    private @Nullable Unit unit;

    @Mixin
    private Output output = new Output();

    @Override
    public void run() {
        SegmentScan.Counts counts =
                SegmentScan.run(scan.path(), scan.read().points(), destination, Optional.ofNullable(unit));
        output.print(
                counts,
                () -> "Found the table and " + Words.count(counts.objects().size(), "object") + " in "
                        + Words.count(counts.points(), "point") + ", and wrote " + destination + ".");
    }
}
