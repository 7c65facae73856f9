package precon.cli.learn;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import precon.cli.Output;
import precon.cli.ScenesArgument;
import precon.evaluate.Chart;
import precon.evaluate.Confusion;
import precon.evaluate.Experiment;
import precon.evaluate.Report;
import precon.export.chart.ChartFormat;
import precon.model.Learner;
import precon.scene.Skill;
import precon.work.BadInputException;
import precon.work.Progress;
import precon.work.Words;
import precon.workbench.Experiments;
import precon.workbench.ReadScenes;

@Command(
        name = "evaluate",
        description = "Measure methods by cross-validation, on a test set, or by a paper's experiment.")
public final class EvaluateCommand implements Runnable {
    @Mixin
    private ScenesArgument scenes = new ScenesArgument();

    @Option(
            names = "--method",
            paramLabel = "M",
            converter = MethodName.class,
            completionCandidates = MethodName.class,
            description = "A method to measure; give it several times to compare. One of ${COMPLETION-CANDIDATES}.")
    private List<Learner> learners = new ArrayList<>();

    @Option(names = "--test", paramLabel = "SCENES", description = "Test on these scenes, in place of folds.")
    private @Nullable Path test;

    @Option(
            names = "--test-skill",
            paramLabel = "NAME",
            description = "The skill to test on, where --test has several.")
    private @Nullable String testSkill;

    @Option(
            names = "--experiment",
            paramLabel = "NAME",
            converter = ExperimentName.class,
            completionCandidates = ExperimentName.class,
            description = "One of ${COMPLETION-CANDIDATES}; the first is the default.")
    private Experiment experiment = Experiments.all().get(0);

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FOLDER",
            description = "Save each chart there as PNG, SVG and CSV.")
    private @Nullable Path folder;

    @Mixin
    private Output output = new Output();

    private record Answer(String experiment, List<Chart> charts, List<Matrix> confusions, List<String> files) {}

    private record Matrix(
            String method,
            int trueValid,
            int falseInvalid,
            int falseValid,
            int trueInvalid,
            List<Confusion.Judged> scenes) {
        static Matrix of(Confusion confusion) {
            return new Matrix(
                    confusion.method(),
                    confusion.cell(true, true).size(),
                    confusion.cell(true, false).size(),
                    confusion.cell(false, true).size(),
                    confusion.cell(false, false).size(),
                    confusion.scenes());
        }

        String words() {
            return Output.table(List.of(
                    List.of(method, "judged valid", "judged invalid"),
                    List.of("labelled valid", String.valueOf(trueValid), String.valueOf(falseInvalid)),
                    List.of("labelled invalid", String.valueOf(falseValid), String.valueOf(trueInvalid))));
        }
    }

    /** Makes an unknown experiment a wrong call, and lists the known ones in the help. */
    static final class ExperimentName extends KnownName<Experiment> {
        ExperimentName() {
            super(Experiments::named, () -> Experiments.all().stream().map(Experiment::name));
        }
    }

    @Override
    public void run() {
        Skill skill = scenes.skill(Experiments.settingsOf(experiment));
        if (folder != null && Files.isRegularFile(folder)) {
            throw new BadInputException(folder + ": is a file, but -o needs a folder for the charts");
        }
        if (test == null && testSkill != null) {
            throw new BadInputException("--test-skill picks a skill of the --test scenes, so give those too.");
        }
        Skill tested = test == null ? null : ReadScenes.skill(test, testSkill);
        Report report = Experiments.run(experiment, skill, learners, tested, Progress.NONE);
        List<Path> files = folder == null ? List.of() : ChartFormat.writeAll(report.charts(), folder);
        var answer = new Answer(
                experiment.name(),
                report.charts(),
                report.confusions().stream().map(Matrix::of).toList(),
                files.stream().map(Path::toString).toList());
        output.print(answer, () -> words(answer));
    }

    private String words(Answer answer) {
        var blocks = new StringJoiner("\n\n");
        answer.charts.forEach(chart -> blocks.add(chart.title() + ": "
                + chart.yTitle().toLowerCase(Locale.ROOT) + "\n" + Output.table(chart.table()) + "\n" + chart.note()));
        answer.confusions.forEach(matrix -> blocks.add(matrix.words()));
        if (folder != null) {
            blocks.add("Saved " + Words.count(answer.files.size(), "file") + " in " + folder + ".");
        }
        return blocks.toString();
    }
}
