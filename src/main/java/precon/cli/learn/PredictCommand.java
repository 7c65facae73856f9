package precon.cli.learn;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import precon.cli.Output;
import precon.cli.ScenesArgument;
import precon.model.Model;
import precon.model.Prediction;
import precon.scene.Verdict;
import precon.work.Parallel;
import precon.work.Words;
import precon.workbench.Methods;
import precon.workbench.ScenesForModel;

@Command(name = "predict", description = "Say in which scenes the skill can run.")
public final class PredictCommand implements Runnable {
    @Parameters(index = "0", paramLabel = "MODEL", description = "A file that train wrote.")
    private Path file = Path.of("");

    @Mixin
    private ScenesArgument scenes = new ScenesArgument();

    @Mixin
    private Output output = new Output();

    private record Answer(String scene, boolean valid, double score, Verdict label) {}

    @Override
    public void run() {
        Model model = Methods.load(file);
        List<Answer> answers = Parallel.map(
                ScenesForModel.checked(model, scenes.skill(List.of())).scenes(), scene -> {
                    Prediction prediction = model.predict(scene);
                    return new Answer(scene.name(), prediction.valid(), prediction.score(), scene.verdict());
                });
        output.print(Map.of("scenes", answers), () -> table(answers));
    }

    private static String table(List<Answer> answers) {
        var rows = new ArrayList<List<String>>();
        rows.add(List.of("scene", "verdict", "score", "your label"));
        answers.forEach(answer -> rows.add(List.of(
                answer.scene,
                answer.valid ? "valid" : "invalid",
                String.format(Locale.ROOT, "%.2f", answer.score),
                answer.label.word())));
        List<Answer> labelled =
                answers.stream().filter(answer -> answer.label.isExample()).toList();
        long agreed = labelled.stream()
                .filter(answer -> answer.valid == (answer.label == Verdict.VALID))
                .count();
        return Output.table(rows)
                + (labelled.isEmpty()
                        ? ""
                        : "\n\nAgrees with " + agreed + " of " + Words.count(labelled.size(), "label") + ".");
    }
}
