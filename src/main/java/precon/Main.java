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
        if (arguments.length > 0 && !arguments[0].equals("open")) {
            // Only the window may need a display.
            System.setProperty("prism.order", "sw");
            System.setProperty("java.awt.headless", "true");
        }
        var out = new PrintWriter(System.out, false, StandardCharsets.UTF_8);
        var err = new PrintWriter(System.err, true, StandardCharsets.UTF_8);
        System.exit(Cli.run(List.of(arguments), out, err, paths -> PreconApp.open(paths)));
    }
}
