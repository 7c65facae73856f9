package precon.cli.project;

import java.nio.file.Path;
import java.util.List;
import precon.cloud.format.CloudFiles;
import precon.work.BadInputException;

/** Keeps a slip such as {@code -o train.csv} from replacing a table with a picture. */
final class OutputFile {
    private OutputFile() {}

    static void require(Path file, String... extensions) {
        if (!List.of(extensions).contains(CloudFiles.extension(file))) {
            throw new BadInputException(file + ": the name must end in ." + extensions[0]);
        }
    }
}
