package precon.cli.symbolic;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import precon.cli.Output;
import precon.cli.ScenesArgument;
import precon.scene.Scene;
import precon.scene.Skill;
import precon.scene.table.SceneTable;
import precon.symbolic.Described;
import precon.symbolic.Description;
import precon.work.Progress;
import precon.work.Setting;
import precon.work.Words;
import precon.workbench.ChosenDescription;
import precon.workbench.ChosenForest;
import precon.workbench.Methods;
import precon.workbench.SamplePoses;

@Command(
        name = "sample",
        description = "Draw new poses that are likely to succeed, from the description, the density and the forest.")
public final class SampleCommand implements Runnable {
    @Mixin
    private ScenesArgument scenes = new ScenesArgument();

    @Option(names = "--scene", required = true, paramLabel = "S", description = "The scene to place the objects in.")
    private String sceneName = "";

    @Option(
            names = "--move",
            required = true,
            split = ",",
            paramLabel = "A",
            description = "The object or role to place; any further ones move along with it.")
    private List<String> moved = new ArrayList<>();

    @Option(names = "--count", paramLabel = "N", description = "How many poses; ${DEFAULT-VALUE} by default.")
    private int count = 100;

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "TABLE",
            description = "The scene table to write.")
    private Path table = Path.of("");

    @Mixin
    private Output output = new Output();

    record Row(String scene, double score) {}

    record Report(String table, Description description, List<Row> scenes) {}

    @Override
    public void run() {
        Skill skill = scenes.skill(
                Stream.of(ChosenDescription.SETTINGS, List.of(SamplePoses.LEAST_VOTE), Methods.DEFAULT.settings())
                        .<Setting<?>>flatMap(List::stream)
                        .toList());
        Scene scene = skill.sceneNamed(sceneName);
        OutputTable.requireHarmless(table, List.of(scenes.path()));
        Described described = Described.of(skill);
        Description description = ChosenDescription.of(skill, described, Progress.NONE);
        List<SamplePoses.Proposal> proposals = SamplePoses.of(
                skill,
                described.describer(),
                description,
                ChosenForest.learn(skill, Progress.NONE),
                scene,
                moved,
                count,
                Progress.NONE);
        SceneTable.write(
                skill.withScenes(
                        proposals.stream().map(SamplePoses.Proposal::scene).toList()),
                table);
        long unsure = proposals.stream()
                .filter(proposal -> proposal.score() < skill.settings().get(SamplePoses.LEAST_VOTE))
                .count();
        output.print(
                new Report(
                        table.toString(),
                        description,
                        proposals.stream()
                                .map(proposal -> new Row(proposal.scene().name(), proposal.score()))
                                .toList()),
                () -> "Wrote " + Words.count(proposals.size(), "pose") + " to " + table + "."
                        + (proposals.size() < count ? " No more suit both the description and the forest." : "")
                        + (unsure > 0
                                ? " The forest is less sure of " + unsure + " of them; more labelled scenes would help."
                                : ""));
    }
}
