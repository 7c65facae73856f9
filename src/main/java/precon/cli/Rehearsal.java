package precon.cli;

import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Path;
import java.util.List;
import precon.workbench.Sample;

/** Runs the common commands once, so that the launcher can archive their classes and later runs start sooner. */
public final class Rehearsal {
    private Rehearsal() {}

    /** Takes a folder for its throwaway output. */
    public static void main(String[] arguments) {
        Path sample = Sample.shipped().get(0).folder();
        String table = sample.resolve("train.csv").toString();
        String scratch = arguments[0] + "/";
        var nowhere = new PrintWriter(Writer.nullWriter());
        for (List<String> call : List.of(
                List.of("--help"),
                List.of("import", table, scratch + "project"),
                List.of("convert", sample.resolve("clouds/table.ply").toString(), scratch + "table.pcd"),
                List.of("info", scratch + "table.pcd", "--json"),
                List.of("segment", scratch + "table.pcd", "-o", scratch + "table.csv"),
                List.of("info", scratch + "table.csv"),
                List.of("describe", scratch + "project", "--json"),
                List.of("train", table, "-o", scratch + "model.json"),
                List.of("predict", scratch + "model.json", table, "--json"))) {
            Cli.run(call, nowhere, nowhere, paths -> {});
        }
    }
}
