package precon.cli.symbolic;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import precon.cli.Output;
import precon.cli.ScenesArgument;
import precon.scene.Scene;
import precon.scene.Skill;
import precon.symbolic.Described;
import precon.symbolic.Description;
import precon.symbolic.DescriptionReport;
import precon.symbolic.Fit;
import precon.symbolic.Logic;
import precon.symbolic.SymbolicModel;
import precon.work.BadInputException;
import precon.work.Progress;
import precon.work.Words;
import precon.workbench.ChosenDescription;
import precon.workbench.ExportDescription;
import precon.workbench.Methods;

@Command(
        name = "conditions",
        description = "Check, simplify and export a description: your own, a model's, or the one learned from SCENES.")
public final class ConditionsCommand implements Runnable {
    @Mixin
    private ScenesArgument scenes = new ScenesArgument();

    @ArgGroup
    private Source source = new Source();

    @Mixin
    private CastOptions cast = new CastOptions();

    @Option(names = "--simplify", description = "Leave out the predicates that follow from the others.")
    private boolean simplify;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            description = "Write it as .pddl (with FILE-problem.pddl), .json or .txt.")
    private @Nullable Path file;

    @Option(names = "--scene", paramLabel = "S", description = "The scene of the PDDL problem; by default the first.")
    private @Nullable String sceneName;

    @Mixin
    private Output output = new Output();

    static final class Source {
        @Option(
                names = "--text",
                paramLabel = "CONDITIONS",
                description = "Such as \"NTPP-xy(mo,do) and tilt(mo) <= 10 deg\".")
        private @Nullable String text;

        @Option(names = "--model", paramLabel = "MODEL", description = "A model from a symbolic method.")
        private @Nullable Path model;
    }

    record Report(@JsonUnwrapped DescriptionReport report, List<String> accepted, List<String> files) {}

    @Override
    public void run() {
        Skill skill = cast.applyTo(scenes.skill(ChosenDescription.SETTINGS));
        if (source.text != null) {
            skill = ChosenDescription.typed(source.text).change().apply(skill);
        }
        Optional<SymbolicModel> model =
                Optional.ofNullable(source.model).map(Methods::load).map(SymbolicModel::from);
        Described described =
                model.isPresent() ? Described.of(model.get().describer(), skill.scenes()) : Described.of(skill);
        Description given =
                model.isPresent() ? model.get().description() : ChosenDescription.of(skill, described, Progress.NONE);
        Description description = simplify ? Logic.simplified(given) : given;
        List<String> files = file == null
                ? List.of()
                : ExportDescription.write(skill, described, description, problemScene(skill), file).stream()
                        .map(Path::toString)
                        .toList();
        DescriptionReport report =
                DescriptionReport.of(described.describer(), description, Fit.of(description, described));
        List<String> accepted = described.entries().stream()
                .filter(entry -> entry.meets(description))
                .map(entry -> entry.scene().name())
                .toList();
        output.print(
                new Report(report, accepted, files),
                () -> report.text() + "# Accepts " + accepted.size() + " of "
                        + Words.count(described.entries().size(), "scene") + "."
                        + (files.isEmpty() ? "" : " Wrote " + Words.list(files) + "."));
    }

    private Scene problemScene(Skill skill) {
        return sceneName != null
                ? skill.sceneNamed(sceneName)
                : skill.scenes().stream()
                        .findFirst()
                        .orElseThrow(() -> new BadInputException(scenes.path() + ": has no scenes"));
    }
}
