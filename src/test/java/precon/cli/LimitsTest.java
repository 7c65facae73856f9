package precon.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.io.Writer;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.function.IntFunction;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import precon.OtherProcess;
import precon.Sketches;
import precon.cloud.Columns;
import precon.cloud.PointCloud;
import precon.cloud.format.CloudFiles;
import precon.geometry.Vec3;
import precon.project.SceneEdits;
import precon.scene.Skill;

/** Input beyond a stated limit, or beyond the memory, is refused by name on every way in. */
class LimitsTest {
    private static final String HEADER = "scene,object,size_x,size_y,size_z,note\n";
    private static final String PLY_POSITIONS = "property float x\nproperty float y\nproperty float z\n";
    private static final String PUSH = "sample-scenes/push/train.csv";

    @TempDir
    Path folder;

    /** Runs a command on each file: {@code describe} on a table or a project, otherwise {@code info}. */
    static final class Reader {
        private Reader() {}

        public static void main(String[] files) {
            for (String file : files) {
                System.out.print(Call.precon(file.matches(".*(table.csv|project.json)") ? "describe" : "info", file)
                        .err());
            }
        }
    }

    /** The rest of the file is a hole, which takes no room on disk. */
    private Path sparse(String name, String start, long length) throws IOException {
        Path file = Files.writeString(folder.resolve(name), start, StandardCharsets.ISO_8859_1);
        try (var open = new RandomAccessFile(file.toFile(), "rw")) {
            open.setLength(Math.max(length, start.length()));
        }
        return file;
    }

    private Path text(String name, String start, int lines, IntFunction<String> line) throws IOException {
        try (Writer out = Files.newBufferedWriter(folder.resolve(name))) {
            out.write(start);
            for (int number = 0; number < lines; number++) {
                out.write(line.apply(number));
            }
        }
        return folder.resolve(name);
    }

    private static void assertRefused(Call call, Path file, String limit) {
        assertThat(call.exit()).isEqualTo(1);
        assertThat(call.err()).contains(file.getFileName().toString(), limit).hasLineCount(1);
    }

    @Test
    void aFileOfAnyKindThatIsTooLarge() throws IOException {
        for (String extension : CloudFiles.extensions()) {
            Path cloud = sparse("huge." + extension, "", 2_000_000_001L);
            Path table = Files.writeString(folder.resolve("table.csv"), "scene,object,cloud\ns,o,huge." + extension);
            assertRefused(Call.precon("info", cloud), cloud, "limit of 2 GB");
            assertRefused(Call.precon("describe", table), cloud, "limit of 2 GB");
        }
        Path table = sparse("table.csv", HEADER, 1_000_000_001);
        assertRefused(Call.precon("import", table, folder.resolve("new")), table, "limit of 1 GB");
        Path json = sparse("project.json", "{", 1_000_000_001);
        assertRefused(Call.precon("describe", folder), json, "1 GB");
        assertRefused(Call.precon("predict", json, PUSH), json, "1 GB");
    }

    @Test
    void tooManyPointsOrTrianglesAreRefusedFromTheHeader() throws IOException {
        String shape = "{'descr': '|i1', 'fortran_order': False, 'shape': (100000001, 3), }\n";
        Path las = folder.resolve("a.las");
        CloudFiles.write(Sketches.randomCloud(1, 5), las);
        byte[] bytes = Files.readAllBytes(las);
        ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).putLong(247, 100_000_001);
        for (Path file : List.of(
                sparse(
                        "a.ply",
                        "ply\nformat ascii 1.0\nelement vertex 100000001\n" + PLY_POSITIONS + "end_header\n",
                        0),
                sparse(
                        "b.ply",
                        "ply\nformat ascii 1.0\nelement vertex 0\n" + PLY_POSITIONS
                                + "element face 100000001\nend_header\n",
                        0),
                sparse("a.pcd", "FIELDS x y z\nPOINTS 100000001\nDATA binary\n", 0),
                sparse("a.off", "OFF\n100000001 0 0\n", 0),
                sparse("b.off", "OFF\n3 100000001 0\n", 0),
                sparse("a.npy", "\u0093NUMPY\1\0" + (char) shape.length() + "\0" + shape, 0),
                sparse("a.bin", "", 16L * 100_000_001),
                Files.write(las, bytes))) {
            assertRefused(Call.precon("info", file), file, "100,000,000");
        }
    }

    @Test
    @Tag("long")
    void tooManyPointsInATextWithoutAHeader() throws IOException {
        for (String name : List.of("a.xyz", "a.obj")) {
            String lines = (name.endsWith("obj") ? "v 1 2 3\n" : "1 2 3\n").repeat(10_000);
            Path file = text(name, "", 10_001, number -> lines);
            assertThat(OtherProcess.output(OtherProcess.command("-Xmx8g", Reader.class, file)))
                    .singleElement()
                    .asString()
                    .contains(name, "100,000,000");
            Files.delete(file);
        }
    }

    @Test
    void tooManyValuesOrPixels() throws IOException {
        Path wide = text("wide.xyz", "", 3, number -> "1 ".repeat(4097) + "\n");
        assertRefused(Call.precon("info", wide), wide, "4096");

        Path png = depthImage(4);
        Files.write(
                png,
                ByteBuffer.wrap(Files.readAllBytes(png))
                        .putInt(16, 8000)
                        .putInt(20, 8000)
                        .array());
        assertRefused(Call.precon("info", png), png, "50,000,000 pixels");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "a note that makes the table large"})
    void tooManyScenesInATable(String note) throws IOException {
        Path table = text("table.csv", HEADER, Skill.MOST_SCENES + 1, number -> number + ",o,1,1,1," + note + "\n");

        assertRefused(Call.precon("import", table, folder.resolve("new")), table, "250,000 scenes");
        assertThat(folder.resolve("new")).doesNotExist();
    }

    @Test
    void tooManyScenesFromAnEditOrASimulation() {
        Skill skill = Sketches.cubeOnPlate(1);

        assertThatThrownBy(() -> SceneEdits.add(Collections.nCopies(
                                Skill.MOST_SCENES, skill.scenes().get(0)))
                        .change()
                        .apply(skill))
                .hasMessageContaining("250,000 scenes");
        assertThat(Call.precon("simulate", "sample-scenes/table", "--count", 200_001)
                        .err())
                .contains("200,000");
    }

    @Test
    void tooDeepANesting() throws IOException {
        String start = "{\"format\":\"precon-model\",\"version\":1,\"content\":{\"a\":";
        Path model = Files.writeString(folder.resolve("model.json"), start + "[".repeat(100_000));
        Path project = Files.writeString(folder.resolve("project.json"), "{\"content\":" + "[".repeat(100_000));

        assertRefused(Call.precon("predict", model, PUSH), model, "nesting depth");
        assertRefused(Call.precon("describe", folder), project, "nesting depth");
    }

    @Test
    void aSoundFileThatIsTooLargeForTheMemory() throws IOException {
        int count = 1_500_000;
        PointCloud cloud = new PointCloud(Vec3.ZERO, Columns.of(count, point -> Vec3.ZERO));
        CloudFiles.write(cloud, folder.resolve("a.las"));
        List<Path> files = List.of(
                sparse(
                        "a.ply",
                        "ply\nformat binary_little_endian 1.0\nelement vertex 5000000\n" + PLY_POSITIONS
                                + "end_header\n",
                        61_000_000),
                text(
                        "b.ply",
                        "ply\nformat ascii 1.0\nelement vertex " + count + "\n" + PLY_POSITIONS + "end_header\n",
                        count,
                        number -> "1 2 3\n"),
                text("a.pcd", "FIELDS x y z\nPOINTS " + count + "\nDATA ascii\n", count, number -> "1 2 3\n"),
                text("a.xyz", "", count, number -> "1 2 3\n"),
                text("a.obj", "", count, number -> "v 1 2 3\n"),
                text("a.off", "OFF\n" + count + " 0 0\n", count, number -> "1 2 3\n"),
                sparse("a.stl", "\0".repeat(82) + "\u0010", 84 + 50 * 0x100000),
                folder.resolve("a.las"),
                depthImage(2000),
                text("table.csv", HEADER, 500_000, number -> number / 10 + "," + number + ",1,1,1\n"),
                sparse("project.json", "{\"format\":\"precon-project\",\"version\":1,", 50_000_000));

        List<String> said = OtherProcess.output(OtherProcess.command("-Xmx40m", Reader.class, files.toArray()));

        assertThat(said)
                .zipSatisfy(
                        files,
                        (line, file) -> assertThat(line)
                                .startsWith("precon: " + file + ": needs more than the ")
                                .contains("PRECON_JAVA_OPTIONS"));
    }

    private Path depthImage(int side) throws IOException {
        Path file = folder.resolve("depth.png");
        ImageIO.write(new BufferedImage(side, side, BufferedImage.TYPE_USHORT_GRAY), "png", file.toFile());
        return file;
    }
}
