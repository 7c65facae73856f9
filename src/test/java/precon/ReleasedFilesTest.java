package precon;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import precon.cli.Call;
import precon.disk.Json;
import precon.project.Project;
import precon.project.store.ProjectFolder;

/** What a released version saved must open, whole, in every later one. Never remake these files; add a folder instead. */
class ReleasedFilesTest {
    private static final Path FORMAT_1 = Path.of("src/test/resources/released/format-1");

    @Test
    void aProjectOfFormat1OpensWhole() {
        Project project = new ProjectFolder(FORMAT_1.resolve("project")).read();

        assertThat(project).isEqualTo(Sketches.everything());
        assertThat(project.clouds().map(cloud -> cloud.surface().size())).containsExactly(40, 60);
    }

    @ParameterizedTest
    @ValueSource(strings = {"forest", "paper-forest", "bayes", "rule"})
    void aModelOfFormat1GivesTheVerdictsThatItGaveThen(String method) throws IOException {
        JsonNode now = Call.precon(
                        "predict", FORMAT_1.resolve(method + ".json"), "sample-scenes/push/train.csv", "--json")
                .json();

        assertThat(now.findValuesAsText("valid"))
                .contains("true", "false")
                .isEqualTo(Json.MAPPER
                        .readTree(FORMAT_1.resolve(method + "-verdicts.json").toFile())
                        .findValuesAsText("valid"));
    }
}
