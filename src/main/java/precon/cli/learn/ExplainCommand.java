package precon.cli.learn;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import precon.cli.Output;
import precon.cli.ScenesArgument;
import precon.explain.Reason;
import precon.explain.Why;
import precon.forest.Forest;
import precon.model.Model;
import precon.model.Prediction;
import precon.scene.Scene;
import precon.scene.Skill;
import precon.symbolic.SymbolicModel;
import precon.work.Parallel;
import precon.work.Words;
import precon.workbench.Methods;
import precon.workbench.ScenesForModel;

@Command(name = "explain", description = "Say why the skill can or cannot run in each scene.")
public final class ExplainCommand implements Runnable {
    @Parameters(index = "0", paramLabel = "MODEL", description = "A forest or a description that train wrote.")
    private Path file = Path.of("");

    @Mixin
    private ScenesArgument scenes = new ScenesArgument();

    @Option(names = "--scene", paramLabel = "S", description = "Just this scene.")
    private @Nullable String sceneName;

    @Mixin
    private Output output = new Output();

    /** The votes are those of the reasons, in their order; a description has none. */
    private record Answer(
            String scene,
            boolean valid,
            double score,
            List<String> relevant,
            List<String> blockers,
            List<String> reasons,
            List<Integer> votes) {}

    @Override
    public void run() {
        Model model = Methods.load(file);
        Skill skill = ScenesForModel.checked(model, scenes.skill(List.of()));
        List<Answer> answers = Parallel.map(
                sceneName == null ? skill.scenes() : List.of(skill.sceneNamed(sceneName)),
                scene -> answer(model, scene));
        output.print(
                Map.of("scenes", answers),
                () -> answers.stream().map(ExplainCommand::words).collect(Collectors.joining("\n\n")));
    }

    private Answer answer(Model model, Scene scene) {
        if (model instanceof SymbolicModel description) {
            Prediction prediction = model.predict(scene);
            return new Answer(
                    scene.name(),
                    prediction.valid(),
                    prediction.score(),
                    description.relevantObjects(scene),
                    List.of(),
                    description.reasons(scene),
                    List.of());
        }
        Forest forest = Methods.asForest(model, file);
        Why why = Why.of(forest, forest.read(scene));
        return new Answer(
                scene.name(),
                why.prediction().valid(),
                why.prediction().score(),
                why.relevant(),
                why.blockers(),
                why.reasons().stream().map(Reason::sentence).toList(),
                why.reasons().stream().map(Reason::votes).toList());
    }

    private static String words(Answer answer) {
        var lines = new StringJoiner("\n  ");
        lines.add(answer.scene + ": " + (answer.valid ? "valid" : "invalid") + ", score "
                + Words.decimal(answer.score, 2));
        for (int i = 0; i < answer.reasons.size(); i++) {
            lines.add(answer.reasons.get(i)
                    + (answer.votes.isEmpty() ? "" : " (" + Words.count(answer.votes.get(i), "tree") + ")"));
        }
        if (!answer.relevant.isEmpty()) {
            lines.add("Needed: " + Words.list(answer.relevant) + ".");
        }
        if (!answer.blockers.isEmpty()) {
            lines.add("In the way: " + Words.list(answer.blockers) + ".");
        }
        return lines.toString();
    }
}
