package precon.symbolic;

import static org.assertj.core.api.Assertions.assertThat;

import fr.uga.pddl4j.parser.Exp;
import fr.uga.pddl4j.parser.Parser;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import precon.relation.Arrangements;
import precon.relation.Describer;
import precon.scene.Skill;
import precon.work.Settings;
import precon.workbench.ExportDescription;

class PddlTest {
    @Test
    void aRealParserAcceptsTheActionAndItAppliesJustWhereTheDescriptionHolds(@TempDir Path folder) throws IOException {
        Skill table = Arrangements.sample("table");
        Skill skill = table.withName("put (down); é")
                .withScenes(table.scenes().stream()
                        .limit(25)
                        .map(scene -> scene.changing(
                                        List.of("tin"),
                                        tin -> tin.withName("1) and ;x").withRoles(List.of()))
                                .changing(List.of("carton"), carton -> carton.withRoles(List.of("MO"))))
                        .toList())
                .withSettings(Settings.USUAL.with(Describer.SUBJECT, "mo"));
        Described described = Described.of(skill);
        Description description = Description.ofLines(
                "Mi|GT-z(mo,do)",
                "-4.5 cm <= offset-x(mo,do) <= 6 cm",
                "tilt(mo) <= 17.5 deg",
                "DC-xy(mo,clutter)",
                "not LT-x(mo,MO)");
        var answers = new HashSet<Boolean>();
        for (Described.Entry entry : described.entries()) {
            List<Path> files =
                    ExportDescription.write(skill, described, description, entry.scene(), folder.resolve("put.pddl"));
            var parser = new Parser();
            parser.parse(files.get(0).toFile(), files.get(1).toFile());
            assertThat(parser.getErrorManager().getMessages()).isEmpty();
            Set<String> facts =
                    parser.getProblem().getInit().stream().map(Exp::toString).collect(Collectors.toSet());
            List<String> objects = parser.getProblem().getObjects().stream()
                    .map(object -> object.getImage())
                    .toList();
            var action = parser.getDomain().getOperators().get(0);
            boolean applies = bindings(
                            action.getParameters().stream()
                                    .map(parameter -> parameter.getImage())
                                    .toList(),
                            objects)
                    .anyMatch(binding -> holds(action.getPreconditions(), binding, facts, objects));
            assertThat(applies).isEqualTo(entry.meets(description));
            answers.add(applies);
        }
        assertThat(answers).hasSize(2);
    }

    private static Stream<Map<String, String>> bindings(List<String> variables, List<String> objects) {
        return variables.isEmpty()
                ? Stream.of(Map.of())
                : bindings(variables.subList(1, variables.size()), objects)
                        .flatMap(rest -> objects.stream().map(object -> with(rest, variables.get(0), object)));
    }

    private static Map<String, String> with(Map<String, String> binding, String variable, String object) {
        var more = new HashMap<>(binding);
        more.put(variable, object);
        return more;
    }

    private static boolean holds(Exp formula, Map<String, String> binding, Set<String> facts, List<String> objects) {
        return switch (formula.getConnective()) {
            case AND -> formula.getChildren().stream().allMatch(part -> holds(part, binding, facts, objects));
            case OR -> formula.getChildren().stream().anyMatch(part -> holds(part, binding, facts, objects));
            case NOT -> !holds(formula.getChildren().get(0), binding, facts, objects);
            case FORALL ->
                objects.stream()
                        .allMatch(object -> holds(
                                formula.getChildren().get(0),
                                with(binding, formula.getVariables().get(0).getImage(), object),
                                facts,
                                objects));
            default ->
                facts.contains(formula.getAtom().stream()
                        .map(symbol -> binding.getOrDefault(symbol.getImage(), symbol.getImage()))
                        .collect(Collectors.joining(" ", "(", ")")));
        };
    }
}
