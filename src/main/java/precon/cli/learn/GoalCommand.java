package precon.cli.learn;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import precon.cli.Output;
import precon.cli.ScenesArgument;
import precon.explain.Goals;
import precon.explain.Move;
import precon.explain.Why;
import precon.forest.Forest;
import precon.geometry.Axis;
import precon.geometry.Vec3;
import precon.scene.Scene;
import precon.work.Progress;
import precon.work.Words;
import precon.workbench.Methods;
import precon.workbench.ScenesForModel;

@Command(name = "goal", description = "Find where to move some objects, together, so that the skill can run.")
public final class GoalCommand implements Runnable {
    @Parameters(index = "0", paramLabel = "MODEL", description = "A forest that train wrote.")
    private Path file = Path.of("");

    @Mixin
    private ScenesArgument scenes = new ScenesArgument();

    @Option(names = "--scene", required = true, paramLabel = "S", description = "The scene.")
    private String sceneName = "";

    @Option(names = "--move", required = true, split = ",", paramLabel = "A", description = "The objects' names.")
    private List<String> moved = new ArrayList<>();

    @Mixin
    private Output output = new Output();

    private record Answer(Vec3 shift, double score, boolean valid, Goals.@Nullable Goal smallest) {}

    @Override
    public void run() {
        Forest forest = Methods.loadForest(file);
        Scene scene = ScenesForModel.checked(forest, scenes.skill(List.of())).sceneNamed(sceneName);
        var move = new Move(forest, scene, moved.stream().map(String::strip).toList());
        Goals goals = Goals.search(move, Progress.NONE);
        Goals.Goal best = goals.best();
        Goals.Goal smallest = goals.smallest();
        output.print(
                new Answer(best.shift(), best.score(), best.valid(), smallest),
                () -> smallest == null
                        ? "No shift makes this scene valid. The best is " + words(best) + "\n"
                                + Why.of(forest, move.at(best.shift())).headline(forest) + "."
                        : "Best goal: " + words(best) + "\nSmallest move: " + words(smallest));
    }

    private static String words(Goals.Goal goal) {
        return Stream.of(Axis.values())
                        .map(axis ->
                                axis.letter() + " " + Words.length(goal.shift().along(axis)))
                        .collect(Collectors.joining(", "))
                + " (score " + Words.decimal(goal.score(), 2) + ").";
    }
}
