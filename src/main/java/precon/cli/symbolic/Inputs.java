package precon.cli.symbolic;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import precon.work.BadInputException;

/** Guards the tables that a command reads. */
final class Inputs {
    private Inputs() {}

    static void refuseToReplace(Path output, List<Path> inputs) {
        for (Path input : inputs) {
            try {
                if (Files.exists(output) && Files.exists(input) && Files.isSameFile(output, input)) {
                    throw new BadInputException(
                            output + ": is read by this command, so it was left alone. Choose another name.");
                }
            } catch (IOException failure) {
                throw BadInputException.about(output, failure);
            }
        }
    }
}
