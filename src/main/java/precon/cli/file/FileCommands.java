package precon.cli.file;

import java.util.List;

/** The commands about files. */
public final class FileCommands {
    private FileCommands() {}

    public static List<Object> all() {
        return List.of(new InfoCommand(), new ConvertCommand());
    }
}
