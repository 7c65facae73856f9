package precon.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import precon.cli.file.ConvertCommand;
import precon.cli.file.InfoCommand;
import precon.cli.learn.EvaluateCommand;
import precon.cli.learn.ExplainCommand;
import precon.cli.learn.GoalCommand;
import precon.cli.learn.PredictCommand;
import precon.cli.learn.TrainCommand;
import precon.cli.project.ExportCommand;
import precon.cli.project.ImportCommand;
import precon.cli.project.RenderCommand;
import precon.cli.project.ReportCommand;
import precon.cli.project.SettingsCommand;
import precon.cli.segment.GrabCutCommand;
import precon.cli.segment.PartsCommand;
import precon.cli.segment.SegmentCommand;
import precon.cli.symbolic.ConditionsCommand;
import precon.cli.symbolic.DescribeCommand;
import precon.cli.symbolic.SampleCommand;
import precon.cli.symbolic.SimulateCommand;
import precon.work.BadInputException;
import precon.work.Memory;
import precon.work.Version;

/** Runs one command, and turns its outcome into an exit code: 0 done, 1 bad input, 2 a wrong call. */
@Command(
        name = "precon",
        scope = CommandLine.ScopeType.INHERIT,
        mixinStandardHelpOptions = true,
        sortOptions = false,
        usageHelpWidth = 110,
        versionProvider = Cli.VersionLine.class)
public final class Cli {
    private Cli() {}

    static final class VersionLine implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {"Precon " + Version.current()};
        }
    }

    /** The window is handed in, since the command line knows nothing of it. */
    public static int run(List<String> arguments, PrintWriter out, PrintWriter err, Consumer<List<Path>> window) {
        List<String> call = arguments.isEmpty() ? List.of("open") : arguments;
        var line = new CommandLine(new Cli());
        List<Runnable> all = List.of(
                new OpenCommand(window),
                new InfoCommand(),
                new ConvertCommand(),
                new SegmentCommand(),
                new PartsCommand(),
                new GrabCutCommand(),
                new TrainCommand(),
                new PredictCommand(),
                new ExplainCommand(),
                new GoalCommand(),
                new EvaluateCommand(),
                new DescribeCommand(),
                new ConditionsCommand(),
                new SimulateCommand(),
                new SampleCommand(),
                new ImportCommand(),
                new ExportCommand(),
                new RenderCommand(),
                new ReportCommand(),
                new SettingsCommand());
        // Reading a command's annotations is slow, so the others are read only for the help.
        List<Runnable> named = all.stream()
                .filter(command ->
                        command.getClass().getAnnotation(Command.class).name().equals(call.get(0)))
                .toList();
        (named.isEmpty() ? all : named).forEach(line::addSubcommand);
        line.getCommandSpec()
                .usageMessage()
                .header(
                        "Shows in which arrangements of objects a robot can run a skill, and why.",
                        "Without a command it opens the window.",
                        "");
        line.setOut(out).setErr(err).setExpandAtFiles(false).setCaseInsensitiveEnumValuesAllowed(true);
        line.setExecutionExceptionHandler((failure, command, parsed) -> {
            if (failure instanceof BadInputException) {
                err.println("precon: " + failure.getMessage());
                return 1;
            }
            throw failure;
        });
        try {
            return line.execute(call.toArray(String[]::new));
        } catch (OutOfMemoryError tooLarge) {
            err.println("precon: \"" + String.join(" ", call) + "\" " + Memory.shortage());
            return 1;
        } finally {
            out.flush();
            err.flush();
        }
    }
}
