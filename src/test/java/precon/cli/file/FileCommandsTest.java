package precon.cli.file;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import precon.cli.Call;

class FileCommandsTest {
    @TempDir
    Path folder;

    @Test
    void infoDescribesWhatConvertWrote() throws IOException {
        Path text = Files.writeString(folder.resolve("a.csv"), "x,y,z,label\n0,0,0,1\nnan,0,0,1\n2,4,6,2\n");
        assertThat(Call.precon("info", text, "--json").json().path("skipped").asInt())
                .isEqualTo(1);
        assertThat(Call.precon("convert", text, folder.resolve("a.ply")).exit()).isZero();

        assertThat(Call.precon("info", folder.resolve("a.ply"), "--json").out())
                .contains("\"points\":2", "\"centroid\":[1.0,2.0,3.0]", "\"labels\":true", "\"colours\":false");
    }

    @Test
    void aCloudNeverReplacesASceneTable() throws IOException {
        Path cloud = Files.writeString(folder.resolve("a.xyz"), "1 2 3\n");
        Path table = Files.writeString(folder.resolve("train.csv"), "scene,object,cloud");

        assertThat(Call.precon("convert", cloud, table).err()).contains("train.csv: is a scene table");
        assertThat(table).hasContent("scene,object,cloud");
    }

    @Test
    void importTellsScansFromTablesAndProjects() throws IOException {
        Path project = folder.resolve("project");
        Path scan = Files.writeString(folder.resolve("scan.csv"), "x,y,z\n0,0,0\n1,0,0\n0,1,0\n");
        Path neither = Files.writeString(folder.resolve("notes.csv"), "name,thing\na,b\n");

        assertThat(Call.precon("import", scan, project, "--raw").out()).startsWith("Imported 1 scene");
        assertThat(Call.precon("import", neither, project).err()).contains("notes.csv", "columns scene, object");
        assertThat(Call.precon("import", project, folder.resolve("other")).err())
                .contains("is a project");
        assertThat(Call.precon("import", "sample-scenes/cut/train.csv", project, "--unit", "mm")
                        .err())
                .contains("in metres");
    }

    @Test
    void aSampleOfRawScansIsImportedUnderItsOwnName() throws IOException {
        Path scans = Files.createDirectories(folder.resolve("raw/scans/first"));
        Files.writeString(folder.resolve("raw/sample.json"), "{}");
        Files.writeString(scans.resolve("a.xyz"), "0 0 0\n1 0 0\n0 1 0\n");

        assertThat(Call.precon("import", folder.resolve("raw"), folder.resolve("project"), "--raw")
                        .out())
                .contains("1 scene", "\"raw\"");
    }

    @Test
    void aRefusedConversionWritesNothing() throws IOException {
        Path text = Files.writeString(folder.resolve("a.xyz"), "1 2 3\n");

        for (String name : List.of("a.stl", "a.doc", "a.xyz")) {
            Call call = Call.precon("convert", text, folder.resolve(name));
            assertThat(call.exit()).isEqualTo(1);
            assertThat(call.err()).contains(name);
        }
        assertThat(folder.toFile().list()).containsExactly("a.xyz");
    }
}
