package precon.project.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.BufferedReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Random;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import precon.OtherProcess;
import precon.Sketches;
import precon.cloud.format.CloudFiles;
import precon.disk.Json;
import precon.geometry.Pose;
import precon.model.Learner;
import precon.project.Project;
import precon.scene.Scan;
import precon.scene.Scene;
import precon.scene.Skill;
import precon.scene.table.SceneTable;
import precon.work.Settings;
import precon.workbench.ImportSkill;

/** Kills a real process while it imports and saves. */
class KillTest {
    private static final Path TABLE = Path.of("sample-scenes/push/train.csv");

    @TempDir
    Path scratch;

    /** Imports a table, then saves one version after another for ever, and says when each is on disk. */
    static final class Victim {
        private Victim() {}

        public static void main(String[] arguments) {
            Path folder = Path.of(arguments[0]);
            Skill skill = SceneTable.read(TABLE);
            Json.text(ProjectJson.of(Project.of(skill)));
            System.out.println("importing");
            ImportSkill.into(folder, skill, null);
            try (var writer = ProjectWriter.claim(new ProjectFolder(folder))) {
                for (int version = 1; version < 100_000; version++) {
                    System.out.println(version - 1);
                    writer.save(version(skill, version));
                }
            }
        }
    }

    /** Each version has a new cloud, and its number in its seed. */
    private static Project version(Skill skill, int number) {
        if (number == 0) {
            return Project.of(skill);
        }
        var scan = new Scan(CloudFiles.inMemory(Sketches.randomCloud(number, 2000), "scan.pcd"), Pose.IDENTITY);
        Scene first = skill.scenes().get(0);
        return Project.of(skill.withScene(new Scene(first.name(), first.verdict(), first.objects(), scan))
                .withSettings(Settings.USUAL.with(Learner.SEED, number)));
    }

    @Test
    void aKilledImportOrSaveLeavesTheProjectAsBeforeOrAfter() throws Exception {
        kill(6);
    }

    @Test
    @Tag("long")
    void twoHundredKills() throws Exception {
        kill(200);
    }

    private void kill(int times) throws Exception {
        var random = new Random(8);
        Skill skill = SceneTable.read(TABLE);
        for (int round = 0; round < times; round++) {
            var folder = new ProjectFolder(scratch.resolve("project " + round));
            int confirmed = runAndKill(folder, round % 2 == 0, random.nextInt(round % 2 == 0 ? 200 : 60));
            if (folder.exists()) {
                Project found = folder.read();
                assertThat(found).isIn(version(skill, Math.max(0, confirmed)), version(skill, confirmed + 1));
                assertThat(ProjectFolder.faultyClouds(found)).isEmpty();
            } else {
                assertThat(confirmed).isNegative();
            }
            if (confirmed < 0) {
                ImportSkill.into(folder.path(), SceneTable.read(TABLE), null);
                assertThat(folder.read()).isEqualTo(Project.of(skill));
                assertThat(ProjectFolder.faultyClouds(folder.read())).isEmpty();
            }
        }
    }

    /** The last version that the process said it had saved; -1 if it died while importing. */
    private static int runAndKill(ProjectFolder folder, boolean duringImport, int delayMillis) throws Exception {
        Process victim = new ProcessBuilder(OtherProcess.command("-Xmx500m", Victim.class, folder.path()))
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        try (BufferedReader said = victim.inputReader(StandardCharsets.UTF_8)) {
            assertThat(said.readLine()).isEqualTo("importing");
            int confirmed = duringImport ? -1 : Integer.parseInt(said.readLine());
            if (!duringImport) {
                // The victim holds the folder for as long as it lives.
                assertThatThrownBy(() -> ProjectWriter.claim(folder)).hasMessageContaining("another Precon window");
            }
            Thread.sleep(delayMillis);
            // Through the handle, since the process's own method would close the stream that is still to be read.
            victim.toHandle().destroyForcibly();
            victim.waitFor();
            return said.lines().mapToInt(Integer::parseInt).max().orElse(confirmed);
        } finally {
            victim.destroyForcibly();
        }
    }
}
