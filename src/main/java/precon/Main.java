package precon;

import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.util.List;
import precon.cli.Cli;
import precon.ui.PreconApp;

/** Starts the command line, which opens the window when asked to. */
public final class Main {
    private Main() {}

    public static void main(String[] arguments) {
        var out = new PrintWriter(System.out, false, StandardCharsets.UTF_8);
        var err = new PrintWriter(System.err, true, StandardCharsets.UTF_8);
        System.exit(Cli.run(List.of(arguments), out, err, paths -> PreconApp.open(paths)));
    }
}
