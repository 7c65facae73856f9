package precon.cli.segment;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import precon.cli.Output;
import precon.cli.ScenesArgument;
import precon.segment.parts.PartLibrary;
import precon.workbench.FindParts;

@Command(name = "parts", description = "List the parts that the demonstrations and dabs define.")
public final class PartsCommand implements Runnable {
    @Mixin
    private ScenesArgument scenes = new ScenesArgument();

    @Option(names = "--all", description = "Also list the parts carried over to objects that were not demonstrated.")
    private boolean all;

    @Mixin
    private Output output = new Output();

    @Override
    public void run() {
        List<FindParts.Found> parts = FindParts.in(scenes.skill(PartLibrary.SETTINGS), all);
        output.print(
                Map.of("parts", parts),
                () -> parts.isEmpty()
                        ? "No parts. They grow where objects with roles touch in a scene labelled demo."
                        : table(parts));
    }

    private static String table(List<FindParts.Found> parts) {
        var rows = new ArrayList<List<String>>();
        rows.add(List.of("cloud", "role", "part", "touches", "points"));
        for (FindParts.Found part : parts) {
            String points = part.points().size() + (part.carried() ? " (carried over)" : "");
            rows.add(List.of(part.cloud(), part.role(), part.name(), part.partner(), points));
        }
        return Output.table(rows);
    }
}
