package precon.cli.symbolic;

import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import precon.cli.Output;
import precon.cli.ScenesArgument;
import precon.relation.Describer;
import precon.relation.Fact;
import precon.relation.Family;
import precon.relation.Situation;
import precon.scene.Skill;
import precon.symbolic.Described;

@Command(
        name = "describe",
        description = "Give each scene's true predicates: six against each other object, and one orientation.")
public final class DescribeCommand implements Runnable {
    @Mixin
    private ScenesArgument scenes = new ScenesArgument();

    @Mixin
    private CastOptions cast = new CastOptions();

    @Option(names = "--scene", paramLabel = "S", description = "Only this scene.")
    private @Nullable String sceneName;

    @Mixin
    private Output output = new Output();

    record Row(String scene, List<Fact> predicates, String reading) {}

    record Report(String subject, String destination, double toleranceMetres, List<Row> scenes) {}

    @Override
    public void run() {
        Skill skill = cast.applyTo(scenes.skill(Describer.SETTINGS));
        Describer describer = Describer.of(skill);
        List<Row> rows = Described.of(
                        describer, sceneName == null ? skill.scenes() : List.of(skill.sceneNamed(sceneName)))
                .entries()
                .stream()
                .map(entry -> new Row(
                        entry.scene().name(),
                        entry.facts(),
                        entry.situation()
                                .map(Situation::inWords)
                                .orElse("there is no "
                                        + (describer.subject().isEmpty() ? "subject" : describer.subject()))))
                .toList();
        output.print(
                new Report(describer.subject(), describer.destination(), describer.toleranceMetres(), rows),
                () -> rows.stream()
                        .map(DescribeCommand::inWords)
                        .collect(Collectors.joining("\n", describer.inWords() + "\n\n", "")));
    }

    private static String inWords(Row row) {
        var text = new StringBuilder(row.scene() + ": " + row.reading());
        for (int index = 0; index < row.predicates().size(); index++) {
            text.append(index % Family.OF_PAIRS.size() == 0 ? "\n  " : "  ")
                    .append(row.predicates().get(index).text());
        }
        return text.toString();
    }
}
