package precon.workbench;

import java.nio.file.Path;
import precon.disk.AtomicFile;
import precon.scene.table.SceneTable;
import precon.work.BadInputException;

/** Guards the file that a command is about to write a cloud to. */
public final class CloudOutput {
    private CloudOutput() {}

    /** A slip must cost the user neither the scan nor a scene table, which is CSV too. */
    public static void requireHarmless(Path output, Path input) {
        AtomicFile.refuseToReplace(output, input);
        if (SceneTable.isOne(output)) {
            throw new BadInputException(output + ": is a scene table, so it was left alone. Choose another name.");
        }
    }
}
