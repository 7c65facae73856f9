package precon.cli.segment;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import precon.cli.Call;
import precon.cloud.PointCloud;
import precon.cloud.PointSet;
import precon.cloud.format.CloudFiles;
import precon.geometry.Pose;
import precon.geometry.Vec3;
import precon.scene.Scene;
import precon.scene.SceneObject;
import precon.scene.Skill;
import precon.scene.Verdict;
import precon.scene.table.SceneTable;
import precon.segment.parts.Things;

class PartsCommandsTest {
    @TempDir
    Path folder;

    @Test
    void partsListsWhatWasShownAndOnRequestWhatWasCarriedOver() throws IOException {
        Scene demo = Things.cutting("demo", Verdict.DEMO);
        SceneObject other = Things.object("knife", Things.knife(0.2, 0.1, 0.005), Pose.IDENTITY);
        Path table = folder.resolve("cut.csv");
        SceneTable.write(Skill.of("cut", List.of(demo, Scene.of("other", Verdict.VALID, List.of(other)))), table);

        JsonNode shown = Call.precon("parts", table, "--json").json().get("parts");
        JsonNode all = Call.precon("parts", table, "--all", "--json").json().get("parts");

        assertThat(shown.findValuesAsText("partner")).containsExactly("knife", "table", "food");
        assertThat(folder.resolve(shown.get(0).get("cloud").asText())).exists();
        assertThat(shown.get(0).get("points"))
                .hasSize(Things.facing(demo.object("food").orElseThrow(), Vec3.UP)
                        .size());
        assertThat(all.findValuesAsText("carried")).containsExactly("false", "false", "false", "true");
        assertThat(Call.precon("parts", table, "--set", "contact-facing=-1").out())
                .startsWith("No parts.");
    }

    @Test
    void grabcutGrowsAPartAndNamesBadMarks() throws IOException {
        PointCloud knife = Things.knife(0.14, 0.1, Things.SPACING);
        Path file = folder.resolve("knife.ply");
        CloudFiles.write(knife, file);
        int last = knife.size() - 1;

        JsonNode blade = Call.precon("grabcut", file, "--inside", "100-104,120", "--outside", last - 20, "--json")
                .json();

        assertThat(blade.get("points").size())
                .isCloseTo(
                        PointSet.where(knife.size(), i -> knife.colour(i) == knife.colour(0))
                                .size(),
                        within(20));
        assertThat(Call.precon("grabcut", file, "--inside", 1, "--outside", last + 1)
                        .err())
                .contains("knife.ply", "no point " + (last + 1));
        assertThat(Call.precon("grabcut", file, "--inside", "1,2", "--outside", 2)
                        .err())
                .contains("Point 2 is marked both");
        assertThat(Call.precon("grabcut", file, "--inside", "one").exit()).isEqualTo(1);
    }
}
