package precon.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import precon.work.BadInputException;

@Command(name = "open", description = "Open a project, a scene table or cloud files in the window.")
final class OpenCommand implements Runnable {
    @Parameters(paramLabel = "PATH", description = "A project folder, a scene table, cloud files or a folder of them.")
    private List<Path> paths = new ArrayList<>();

    private final Consumer<List<Path>> window;

    OpenCommand(Consumer<List<Path>> window) {
        this.window = window;
    }

    @Override
    public void run() {
        for (Path path : paths) {
            if (!Files.exists(path)) {
                throw new BadInputException(path + ": no such file or folder");
            }
        }
        window.accept(paths);
    }
}
