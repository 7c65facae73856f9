package precon.cli.segment;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import precon.cli.Output;
import precon.cli.SetOption;
import precon.cloud.PointSet;
import precon.segment.parts.PartFinder;
import precon.work.Settings;
import precon.work.Words;
import precon.workbench.DabPart;

@Command(name = "grabcut", description = "Find one part of a cloud from points marked inside and outside it.")
public final class GrabCutCommand implements Runnable {
    @Parameters(paramLabel = "CLOUD", description = "A cloud file of one object.")
    private Path cloud = Path.of("");

    @Option(
            names = "--inside",
            required = true,
            paramLabel = "I,J..",
            description = "Points of the part: indices from 0, or ranges such as 7-12.")
    private List<String> inside = new ArrayList<>();

    @Option(names = "--outside", paramLabel = "K,L..", description = "Points that are not in it.")
    private List<String> outside = new ArrayList<>();

    @Mixin
    private SetOption changes = new SetOption();

    @Mixin
    private Output output = new Output();

    @Override
    public void run() {
        PointSet part = DabPart.in(
                cloud,
                PointSet.parse(String.join(",", inside)),
                PointSet.parse(String.join(",", outside)),
                changes.appliedTo(Settings.USUAL, PartFinder.SETTINGS));
        output.print(
                Map.of("points", part.toArray()),
                () -> "The part has " + Words.count(part.size(), "point") + ": " + part);
    }
}
