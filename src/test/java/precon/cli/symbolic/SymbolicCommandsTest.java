package precon.cli.symbolic;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import precon.cli.Call;
import precon.disk.Json;
import precon.project.Project;
import precon.project.store.ProjectFolder;
import precon.project.store.ProjectWriter;
import precon.relation.Arrangements;
import precon.scene.Scene;
import precon.scene.Skill;
import precon.scene.table.SceneTable;
import precon.symbolic.Description;
import precon.workbench.ReadScenes;

class SymbolicCommandsTest {
    private static final Path TOWER = Path.of("sample-scenes/cube-tower/train.csv");

    @TempDir
    Path folder;

    private Path project(String name, Skill skill) {
        try (var writer = ProjectWriter.claim(new ProjectFolder(folder.resolve(name)))) {
            writer.save(Project.of(skill));
        }
        return folder.resolve(name);
    }

    @Test
    void describeTakesAnySubject() throws IOException {
        JsonNode answer = Call.precon("describe", TOWER, "--subject", "tower", "--scene", "drop 1", "--json")
                .json();
        assertThat(answer.path("destination").asText()).isEqualTo("cube");
        assertThat(answer.at("/scenes/0/predicates").valueStream().map(JsonNode::asText))
                .hasSize(7)
                .contains("LT-z(tower,cube)");
    }

    @Test
    void conditionsChecksAndSimplifiesTypedText() throws IOException {
        JsonNode answer = Call.precon(
                        "conditions",
                        TOWER,
                        "--text",
                        "GT-z(cube,tower) and DC-yz(cube,tower)",
                        "--simplify",
                        "-o",
                        folder.resolve("rule.txt"),
                        "--json")
                .json();
        assertThat(answer.path("description").toString()).isEqualTo("[\"GT-z(cube,tower)\"]");
        assertThat(answer.path("recall").asDouble()).isGreaterThan(0.9);
        assertThat(Description.ofLines(Files.readString(folder.resolve("rule.txt")))
                        .text())
                .isEqualTo("GT-z(cube,tower)");
        assertThat(Call.precon("conditions", TOWER, "--text", "GT-q(cube,tower)")
                        .err())
                .contains("line 1, column 1");
    }

    @Test
    void anExportNeverReplacesAProjectOrAModel() throws IOException {
        Path model = folder.resolve("model.json");
        assertThat(Call.precon("train", TOWER, "--method", "online", "-o", model, "--json")
                        .json()
                        .path("fitness")
                        .asDouble())
                .isBetween(0.9, 1.0);
        assertThat(Call.precon("conditions", TOWER, "--model", model, "-o", model)
                        .exit())
                .isOne();
        assertThat(Call.precon("conditions", TOWER, "--model", model, "-o", folder.resolve("rule.json"))
                        .exit())
                .isZero();
        assertThat(Json.MAPPER.readTree(folder.resolve("rule.json").toFile()).has("precision"))
                .isTrue();
    }

    @Test
    void aDescriptionOfAnotherSkillIsRefused() {
        Path model = folder.resolve("model.json");
        Call.precon("train", TOWER, "--method", "online", "-o", model);

        assertThat(Call.precon("predict", model, "sample-scenes/fridge").err())
                .contains("The model tests the roles cube");
        assertThat(Call.precon("predict", model, TOWER).exit()).isZero();
    }

    @Test
    void simulateAddsFreshScenesThatRepeatFromTheSeed() {
        Skill tower = Arrangements.sample("cube-tower");
        List<Path> projects = Stream.of("a", "b")
                .map(name -> project(name, tower.withScenes(tower.scenes().subList(0, 1))))
                .toList();
        for (Path project : projects) {
            Call.precon("simulate", project, "--count", 20, "--seed", 7);
            assertThat(Call.precon("simulate", project, "--count", 20, "--seed", 7)
                            .out())
                    .contains("of 20 releases succeeded");
        }
        Skill grown = ReadScenes.skill(projects.get(0), null);
        assertThat(grown).isEqualTo(ReadScenes.skill(projects.get(1), null));
        assertThat(grown.settings()).isEqualTo(tower.settings());
        assertThat(grown.examples().stream().map(Scene::objects)).hasSize(41).doesNotHaveDuplicates();
    }

    @Test
    void sampledPosesAreVariedAndSucceedWhenDropped() throws IOException {
        Path fridge = project("fridge", Arrangements.sample("fridge"));
        Path poses = folder.resolve("poses.csv");
        assertThat(Call.precon("sample", fridge, "--scene", "drop 1", "--move", "bottle", "--count", 100, "-o", poses)
                        .err())
                .isEmpty();
        DoubleSummaryStatistics across = SceneTable.read(poses).scenes().stream()
                .mapToDouble(
                        scene -> scene.membersOf("mo").get(0).pose().position().x())
                .distinct()
                .summaryStatistics();
        assertThat(across.getCount()).isEqualTo(100);
        assertThat(across.getMax() - across.getMin()).isGreaterThan(0.04);
        assertThat(Call.precon("simulate", fridge, "--poses", poses, "--json")
                        .json()
                        .path("valid")
                        .asInt())
                .isGreaterThanOrEqualTo(97);
    }

    @Test
    void aSamplesOwnTableIsNeverWritten() throws IOException {
        Path table = Files.copy(TOWER, folder.resolve("train.csv"));
        Files.copy(TOWER.resolveSibling("sample.json"), folder.resolve("sample.json"));

        assertThat(Call.precon("simulate", folder, "--count", 2, "-o", table).err())
                .contains("is read by this command");
        assertThat(table).hasSameBinaryContentAs(TOWER);
    }

    @Test
    void twoPosesForOneBodyAreRefused() throws IOException {
        Path poses = Files.writeString(folder.resolve("poses.csv"), """
        scene,object,role,size_x,size_y,size_z,x,y,z
        s,first,cube,0.05,0.05,0.05,0,0,1
        s,second,cube,0.05,0.05,0.05,0,0,2
        """);

        assertThat(Call.precon("simulate", TOWER, "--poses", poses).err()).contains("has several poses for");
    }

    @Test
    void aTableThatIsReadIsNeverWritten() throws IOException {
        Path table = Files.copy(TOWER, folder.resolve("mine.csv"));
        assertThat(Call.precon("simulate", table, "--count", 2, "-o", table).exit())
                .isOne();
        assertThat(Call.precon("sample", table, "--scene", "drop 1", "--move", "cube", "-o", table)
                        .exit())
                .isOne();
        assertThat(Call.precon("simulate", table, "--count", 2).out()).contains("Nothing was saved");
        assertThat(Call.precon("simulate", table).exit()).isEqualTo(2);
        assertThat(table).hasSameBinaryContentAs(TOWER);
    }
}
