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
