package precon.cli.project;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import precon.cli.Call;
import precon.scene.table.SceneTable;
import precon.workbench.ReadScenes;

class ProjectCommandsTest {
    private static final Path CUT = Path.of("sample-scenes/cut/train.csv");

    @TempDir
    Path scratch;

    @Test
    void tableToProjectToTableLosesNothing() throws IOException {
        Path project = scratch.resolve("project");
        Path table = scratch.resolve("out/train.csv");

        assertThat(Call.precon("import", CUT, project, "--json")
                        .json()
                        .get("scenes")
                        .asInt())
                .isEqualTo(33);
        assertThat(Call.precon("export", project, table).exit()).isZero();
        assertThat(SceneTable.read(table)).isEqualTo(SceneTable.read(CUT));
    }

    @Test
    void aProjectHoldsSeveralSkillsAndAsksWhich() {
        Path project = scratch.resolve("project");
        Call.precon("import", CUT, project);

        assertThat(Call.precon("import", CUT, project).exit())
                .as("the same again")
                .isZero();
        assertThat(Call.precon("import", "sample-scenes/pour/train.csv", project)
                        .err())
                .contains("--skill");
        assertThat(Call.precon("import", "sample-scenes/pour/train.csv", project, "--skill", "pour")
                        .exit())
                .isZero();
        assertThat(Call.precon("export", project, scratch.resolve("a.csv")).err())
                .contains("\"train\", \"pour\"");
        assertThat(ReadScenes.skill(project, "pour").labelSet("bottle")).isPresent();
    }

    @Test
    void aSampleIsImportedWithItsSettings() {
        Call.precon("import", "sample-scenes/cut", scratch.resolve("project"));

        assertThat(ReadScenes.skill(scratch.resolve("project"), "cut")
                        .settings()
                        .chosen())
                .containsEntry("subject", "knife");
    }

    @Test
    void aBadTableChangesNothing() throws IOException {
        Path table = Files.writeString(scratch.resolve("bad.csv"), "scene,object,cloud\na,knife,nowhere.ply\n");
        Call call = Call.precon("import", table, scratch.resolve("project"));

        assertThat(call.exit()).isEqualTo(1);
        assertThat(call.err()).contains("nowhere.ply").hasLineCount(1);
        assertThat(scratch.resolve("project")).doesNotExist();
        assertThat(Call.precon("import", table).exit()).isEqualTo(2);
        assertThat(Call.precon("import", scratch.resolve("scans"), scratch.resolve("project"))
                        .err())
                .contains("scans: no such file or folder");
    }

    @Test
    void aModelAddsItsRegionsToThePicture() throws IOException {
        Path model = scratch.resolve("model.json");
        Path plain = scratch.resolve("plain.png");
        Path judged = scratch.resolve("judged.png");
        Call.precon("train", CUT, "-o", model);
        Call.precon(
                "render", CUT, "--scene", "train_001", "-o", plain, "--width", 400, "--height", 300, "--no-captions");
        Call.precon(
                "render",
                CUT,
                "--scene",
                "train_001",
                "-o",
                judged,
                "--width",
                400,
                "--height",
                300,
                "--no-captions",
                "--model",
                model);

        int[] before = ImageIO.read(plain.toFile()).getRGB(0, 0, 400, 300, null, 0, 400);
        int[] after = ImageIO.read(judged.toFile()).getRGB(0, 0, 400, 300, null, 0, 400);
        assertThat(Arrays.stream(before).distinct().count()).isGreaterThan(1000);
        assertThat(IntStream.range(0, before.length)
                        .filter(pixel -> before[pixel] != after[pixel])
                        .count())
                .isGreaterThan(100);
        assertThat(Call.precon("render", CUT, "--scene", "nowhere", "-o", plain).err())
                .contains("no scene \"nowhere\"");
        assertThat(Call.precon("render", CUT, "--scene", "train_001", "-o", model)
                        .exit())
                .isEqualTo(1);
    }
}
