package precon.cli.learn;

import java.util.List;

/** The commands about forests. */
public final class LearnCommands {
    private LearnCommands() {}

    public static List<Object> all() {
        return List.of(
                new TrainCommand(),
                new PredictCommand(),
                new ExplainCommand(),
                new GoalCommand(),
                new EvaluateCommand());
    }
}
