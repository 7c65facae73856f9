package precon.workbench;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import precon.Mutations;
import precon.Sketches;
import precon.cli.Call;
import precon.cloud.CloudRef;
import precon.cloud.format.CloudFiles;
import precon.cloud.format.Intrinsics;
import precon.label.CloudNames;
import precon.scene.Skill;
import precon.scene.table.SceneTable;
import precon.work.BadInputException;
import precon.work.Progress;

/** Whatever is done to a JSON file of Precon's, using it gives a result or a clear refusal. */
class JsonMutationTest {
    @TempDir
    Path folder;

    private static void mutate(Path file, Runnable use) throws IOException {
        use.run();
        String sound = Files.readString(file);
        var random = new SplittableRandom(3);
        int refused = 0;
        for (int round = 0; round < Mutations.ROUNDS; round++) {
            Files.write(file, Mutations.ofJson(sound, random));
            try {
                use.run();
            } catch (BadInputException clear) {
                refused++;
            }
        }
        assertThat(refused).isBetween(1, Mutations.ROUNDS - 1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"forest", "paper-forest", "bayes", "rule"})
    void aModel(String method) throws IOException {
        Path file = Files.copy(
                Path.of("src/test/resources/released/format-1", method + ".json"), folder.resolve("model.json"));
        Skill push = SceneTable.read(Path.of("sample-scenes/push/train.csv"));
        Path table = folder.resolve("scenes.csv");
        SceneTable.write(push.withScenes(push.examples().subList(0, 2)), table);

        mutate(file, () -> {
            Methods.load(file);
            Call call = Call.precon("explain", file, table, "--json");
            assertThat(call.err()).matches("|precon: .*\\s*");
        });
    }

    @Test
    void theNamesBesideALabelledCloud() throws IOException {
        Skill skill = Sketches.cubeOnPlate(1);
        ExportClouds.write(skill, folder, "ply", Progress.NONE);
        Path cloud = folder.resolve(skill.scenes().get(0).name() + ".ply");
        CloudRef ref = CloudFiles.open(cloud, "cloud");

        mutate(
                CloudNames.beside(cloud),
                () -> CloudNames.of(cloud)
                        .orElseThrow()
                        .restore(ref)
                        .scene()
                        .objects()
                        .forEach(object -> assertThat(object.centre().length()).isFinite()));
    }

    @Test
    void aCamera() throws IOException {
        Path file =
                Files.writeString(folder.resolve("camera.json"), "{\"K\":[5,0,3,0,6,2,0,0,1],\"units_per_metre\":500}");

        mutate(
                file,
                () -> assertThat((float)
                                Intrinsics.read(file).point(640, 480, 60).length())
                        .isFinite());
    }

    @Test
    void aSample() throws IOException {
        SceneTable.write(Sketches.cubeOnPlate(1), folder.resolve("train.csv"));
        Path file = Files.copy(Path.of("sample-scenes/table/sample.json"), folder.resolve("sample.json"));

        mutate(file, () -> ReadScenes.project(folder));
    }
}
