package precon.cli.symbolic;

import java.util.List;

/** The commands about descriptions and releases. */
public final class SymbolicCommands {
    private SymbolicCommands() {}

    public static List<Object> all() {
        return List.of(new DescribeCommand(), new ConditionsCommand(), new SimulateCommand(), new SampleCommand());
    }
}
