package precon.cli.learn;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import precon.cli.Output;
import precon.cli.ScenesArgument;
import precon.model.Learner;
import precon.model.Model;
import precon.model.ModelFile;
import precon.model.Provenance;
import precon.scene.Skill;
import precon.symbolic.SymbolicLearners;
import precon.work.BadInputException;
import precon.work.Progress;
import precon.work.Words;
import precon.workbench.Methods;

@Command(name = "train", description = "Learn a skill's preconditions, and save them as one JSON file.")
public final class TrainCommand implements Runnable {
    @Mixin
    private ScenesArgument scenes = new ScenesArgument();

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "MODEL",
            description = "The file to write.")
    private Path file = Path.of("");

    @Option(
            names = "--method",
            paramLabel = "M",
            converter = MethodName.class,
            completionCandidates = MethodName.class,
            description = "One of ${COMPLETION-CANDIDATES}; the first is the default.")
    private Learner learner = Methods.DEFAULT;

    @Option(names = "--from", paramLabel = "MODEL", description = "Start hill climbing from this model's description.")
    private @Nullable Path earlier;

    @Mixin
    private Output output = new Output();

    @Override
    public void run() {
        Skill skill = scenes.skill(learner.settings());
        if (earlier != null) {
            if (!learner.equals(SymbolicLearners.HILL_CLIMBING)) {
                throw new BadInputException(
                        "--from works only with --method " + SymbolicLearners.HILL_CLIMBING.method() + ".");
            }
            skill = SymbolicLearners.warmStarted(skill, Methods.load(earlier));
        }
        ModelFile.refuseToReplaceOtherData(file);
        Model model = learner.learn(skill, Progress.NONE);
        ModelFile.write(model, file);
        Provenance made = model.provenance();
        var report = new LinkedHashMap<String, Object>();
        report.put("model", file.toString());
        report.put("provenance", made);
        report.putAll(model.facts());
        output.print(
                report,
                () -> "Learned \"" + made.skill() + "\" by " + made.method() + " from " + made.validScenes()
                        + " valid and " + Words.count(made.invalidScenes(), "invalid scene") + ", and saved it as "
                        + file + ".\n" + model.summary());
    }
}
