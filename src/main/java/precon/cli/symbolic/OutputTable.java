package precon.cli.symbolic;

import java.nio.file.Path;
import java.util.List;
import precon.disk.AtomicFile;
import precon.scene.table.SceneTable;
import precon.workbench.Sample;

/** Checks where a command is to write its scenes, before the slow work of making them. */
final class OutputTable {
    private OutputTable() {}

    /** An input may be a sample's folder, which stands for its table. */
    static void requireHarmless(Path table, List<Path> inputs) {
        for (Path input : inputs) {
            AtomicFile.refuseToReplace(
                    table, Sample.at(input).flatMap(Sample::table).orElse(input));
        }
        SceneTable.requireReplaceable(table);
    }
}
