package precon.cli.learn;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import precon.cli.Call;
import precon.forest.Forest;
import precon.forest.Staging;
import precon.model.Model;
import precon.model.ModelFile;
import precon.scene.Skill;
import precon.scene.Verdict;
import precon.scene.table.SceneTable;
import precon.work.Progress;
import precon.work.Settings;
import precon.workbench.Methods;

class LearnCommandsTest {
    private static final Skill HOVERING = Staging.hovering(24, 1);

    @TempDir
    Path folder;

    private Path table;
    private Path model;

    @BeforeEach
    void writeTable() {
        table = folder.resolve("hover.csv");
        model = folder.resolve("model.json");
        SceneTable.write(HOVERING, table);
    }

    @ParameterizedTest
    @ValueSource(strings = {"forest", "paper-forest", "paper-tree", "bayes"})
    void aSavedModelAnswersAsTheOneInMemory(String method) throws IOException {
        Skill cut = Staging.sample("cut", "train");
        Model learned =
                Methods.named(method).learn(cut.withSettings(Settings.USUAL.with(Forest.TREES, 20)), Progress.NONE);
        ModelFile.write(learned, model);
        Model read = Methods.load(model);

        assertThat(read.provenance()).isEqualTo(learned.provenance());
        assertThat(cut.scenes()).allMatch(scene -> read.predict(scene).equals(learned.predict(scene)));
    }

    @Test
    void trainsPredictsExplainsAndFindsAGoal() throws IOException {
        JsonNode trained =
                Call.precon("train", table, "-o", model, "--seed", 7, "--json").json();
        JsonNode predicted =
                Call.precon("predict", model, table, "--json").json().path("scenes");
        JsonNode explained = Call.precon("explain", model, table, "--scene", "s7", "--json")
                .json()
                .path("scenes")
                .get(0);
        JsonNode goal = Call.precon("goal", model, table, "--scene", "s1", "--move", "cube", "--json")
                .json();

        assertThat(trained.at("/provenance/settings/seed").asInt()).isEqualTo(7);
        assertThat(predicted.findValuesAsText("valid")).startsWith("true", "false", "true", "false");
        assertThat(explained.path("blockers").toString()).isEqualTo("[\"sponge\"]");
        assertThat(goal.path("shift").get(2).asDouble()).isBetween(-0.22, -0.08);
        assertThat(Call.precon("goal", model, table, "--scene", "s1", "--move", "cup")
                        .err())
                .contains("no object \"cup\"", "cube");
    }

    @Test
    void aTestSetWithOtherRolesOrOneLabelIsRefusedAndNotScored() {
        Path other = folder.resolve("other.csv");
        Skill more = Staging.hovering(8, 2);
        SceneTable.write(
                Staging.changing(more, object -> object.isTable() ? object : object.withRoles(List.of("Cup"))), other);
        assertThat(Call.precon("evaluate", table, "--test", other).err()).contains("none of the roles", "support");

        SceneTable.write(more.withScenes(more.scenesMarked(Verdict.VALID)), other);
        for (String experiment : List.of("learning-curve", "label-order")) {
            assertThat(Call.precon("evaluate", table, "--test", other, "--experiment", experiment)
                            .err())
                    .contains("no invalid scene");
        }
    }

    @ParameterizedTest
    @CsvSource({"goal,moved", "relevant,relevant"})
    void aMistypedRoleStopsAnExperiment(String experiment, String setting) {
        assertThat(Call.precon("evaluate", table, "--experiment", experiment, "--set", setting + "=item,suport")
                        .err())
                .contains(setting, "\"suport\"", "support");
    }

    @Test
    void aDescriptionExplainsItsOwnVerdicts() throws IOException {
        Call.precon("train", table, "--method", "rule", "-o", model);
        JsonNode explained =
                Call.precon("explain", model, table, "--json").json().path("scenes");

        assertThat(explained.findValues("valid"))
                .isEqualTo(Call.precon("predict", model, table, "--json").json().findValues("valid"));
        assertThat(explained.findValuesAsText("valid")).startsWith("true", "false", "true", "false");
        assertThat(explained.get(0).path("relevant").toString()).contains("cube", "plate");
        assertThat(explained.get(1).path("reasons").toString()).contains("item");
        assertThat(Call.precon("explain", model, table, "--scene", "s1").out())
                .startsWith("s1: invalid")
                .doesNotContain("tree");
        assertThat(Call.precon("goal", model, table, "--scene", "s1", "--move", "cube")
                        .err())
                .contains("no trees");
    }

    @Test
    void hillClimbingStartsFromAnEarlierDescriptionAndFromNothingElse() throws IOException {
        Path later = folder.resolve("later.json");
        JsonNode first = Call.precon("train", table, "--method", "hill-climbing", "-o", model, "--json")
                .json();
        JsonNode second = Call.precon(
                        "train", table, "--method", "hill-climbing", "--from", model, "-o", later, "--json")
                .json();

        assertThat(first.path("description")).isNotEmpty().isEqualTo(second.path("description"));
        assertThat(second.at("/provenance/settings/warm-start").asText())
                .contains(first.at("/description/0").asText());
        assertThat(Call.precon("train", table, "--from", model, "-o", later).err())
                .contains("only with --method hill-climbing");
        Call.precon("train", table, "-o", model, "--set", "trees=3");
        assertThat(Call.precon("train", table, "--method", "hill-climbing", "--from", model, "-o", later)
                        .err())
                .contains("description");
    }

    @Test
    void evaluatesAndSavesTheCharts() throws IOException {
        JsonNode answer = Call.precon(
                        "evaluate", table, "--method", "forest", "--set", "folds=3", "-o", folder, "--json")
                .json();

        assertThat(answer.at("/confusions/0/trueValid").asInt()).isGreaterThan(9);
        assertThat(Stream.of("accuracy.png", "accuracy.svg", "calibration.csv").map(folder::resolve))
                .allMatch(Files::exists);
        assertThat(Call.precon("evaluate", table, "--experiment", "nothing").exit())
                .isEqualTo(2);
    }

    @Test
    void neverWritesAModelOverATable() throws IOException {
        String before = Files.readString(table);

        assertThat(Call.precon("train", table, "-o", table).exit()).isEqualTo(1);
        assertThat(table).hasContent(before);
    }

    @Test
    void aDamagedModelIsRefusedByName() throws IOException {
        Call.precon("train", table, "-o", model, "--set", "trees=3");
        String whole = Files.readString(model);
        for (String damaged : List.of(
                whole.substring(0, whole.length() / 2),
                whole.replaceFirst("\"measure\":0", "\"measure\":999"),
                whole.replaceFirst("\"ranges\":\\[\\[.*?]]", "\"ranges\":[]"),
                whole.replaceFirst("}\\s*,2,1,", "},2,2,"),
                whole.replaceFirst("}\\s*,2,1,", "},0,0,"))) {
            assertThat(damaged).isNotEqualTo(whole);
            Files.writeString(model, damaged);
            Call call = Call.precon("predict", model, table);

            assertThat(call.exit()).isEqualTo(1);
            assertThat(call.err()).contains("model.json", "damaged");
        }
    }

    @Test
    void scenesWithOtherRolesAreRefusedAndNotAllCalledInvalid() {
        Path other = folder.resolve("other.csv");
        SceneTable.write(
                Staging.changing(HOVERING, object -> object.isTable() ? object : object.withRoles(List.of("Cup"))),
                other);
        Call.precon("train", table, "-o", model);
        Call call = Call.precon("predict", model, other);

        assertThat(call.exit()).isEqualTo(1);
        assertThat(call.err()).contains("item and support", "Cup");
    }
}
