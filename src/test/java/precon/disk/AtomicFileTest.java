package precon.disk;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import precon.OtherProcess;
import precon.Sketches;
import precon.cli.Call;
import precon.project.Project;
import precon.project.store.ProjectFolder;
import precon.scene.Skill;
import precon.scene.table.SceneTable;
import precon.workbench.ImportSkill;

@EnabledOnOs({OS.LINUX, OS.MAC})
class AtomicFileTest {
    @TempDir
    Path folder;

    /** Writes a table, a project and a cloud over those in the folder. */
    static final class Writes {
        private Writes() {}

        public static void main(String[] arguments) {
            Path folder = Path.of(arguments[0]);
            for (Call call : List.of(
                    Call.precon("export", "sample-scenes/fridge", folder.resolve("table.csv")),
                    Call.precon("import", "sample-scenes/fridge", folder.resolve("project")),
                    Call.precon("convert", "sample-scenes/cut/clouds/table.ply", folder.resolve("cloud.xyz")))) {
                System.out.print(call.err());
            }
        }
    }

    /** A limit on the size of files makes the system refuse a write halfway, as a full disk does. */
    @Test
    void aWriteThatTheSystemRefusesIsNamedAndLeavesTheOldFile() throws IOException {
        Skill skill = Sketches.cubeOnPlate(2);
        SceneTable.write(skill, folder.resolve("table.csv"));
        String table = Files.readString(folder.resolve("table.csv"));
        ImportSkill.into(folder.resolve("project"), skill, null);
        Files.writeString(folder.resolve("cloud.xyz"), "1 2 3");
        var command = new ArrayList<>(List.of("sh", "-c", "ulimit -f 16; exec \"$@\"", "sh"));
        command.addAll(OtherProcess.command("-XX:-UsePerfData", Writes.class, folder));

        assertThat(OtherProcess.output(command))
                .zipSatisfy(
                        List.of("table.csv", "project/project.json", "cloud.xyz"),
                        (line, name) -> assertThat(line).startsWith("precon: " + folder.resolve(name) + ": "));
        assertThat(folder.resolve("table.csv")).hasContent(table);
        assertThat(folder.resolve("cloud.xyz")).hasContent("1 2 3");
        assertThat(new ProjectFolder(folder.resolve("project")).read()).isEqualTo(Project.of(skill));
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("table.csv", "project", "cloud.xyz");
    }

    @Test
    void aPipeIsNeverReplacedByAFile() throws IOException {
        Path pipe = folder.resolve("pipe");
        OtherProcess.output(List.of("mkfifo", pipe.toString()));

        assertThatThrownBy(() -> AtomicFile.writeText(pipe, "text")).hasMessageContaining("a device");
        assertThat(Files.isRegularFile(pipe)).isFalse();
    }
}
