package precon.cloud.format;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import precon.Main;
import precon.Mutations;
import precon.OtherProcess;
import precon.cloud.PointCloud;
import precon.geometry.Vec3;
import precon.work.BadInputException;

/** Whatever is done to a file, reading it gives points or a message that names it. */
class MutationTest {

    static Stream<Arguments> files() throws IOException {
        CloudFile cloud = CloudFile.of(TestClouds.full(8, Vec3.ZERO, 6));
        CloudFile cube = TestClouds.parse("obj", TestClouds.CUBE_OBJ);
        var files = new ArrayList<Arguments>();
        for (String extension : List.of("ply", "pcd", "csv", "xyz", "pts", "npy", "las", "bin")) {
            files.add(Arguments.of(extension, TestClouds.bytes(cloud, extension)));
        }
        for (String extension : List.of("ply", "obj", "off", "stl")) {
            files.add(Arguments.of(extension, TestClouds.bytes(cube, extension)));
        }
        for (String name : List.of("awkward/crlf.ply", "awkward/colour-as-float.pcd", "synthetic.laz")) {
            Path file = Path.of("src/test/resources/precon/cloud/format", name);
            files.add(Arguments.of(CloudFiles.extension(file), Files.readAllBytes(file)));
        }
        files.add(Arguments.of("pcd", TestClouds.compressedPcd()));
        files.add(Arguments.of(
                "stl",
                "solid a\nvertex 0 0 0\nvertex 1 0 0\nvertex 0 1 0\nendsolid\n".getBytes(StandardCharsets.UTF_8)));
        files.add(Arguments.of(
                "ply",
                "ply\nformat ascii 1.0\nelement vertex 3\nproperty float x\nproperty float y\nproperty float z\nproperty list uchar int seen\nelement face 1\nproperty list uchar int vertex_indices\nend_header\n0 0 0 0\n1 0 0 1 5\n0 1 0 0\n3 0 1 2\n"
                        .getBytes(StandardCharsets.UTF_8)));
        return files.stream();
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("files")
    void aChangedFileIsReadOrRefused(String extension, byte[] sound) {
        assertThat(TestClouds.parse(extension, sound).points().size()).isPositive();
        var random = new SplittableRandom(7);
        for (int round = 0; round < Mutations.ROUNDS; round++) {
            try {
                PointCloud read = TestClouds.parse(extension, Mutations.ofBytes(sound, random))
                        .surface();
                assertThat(read.centroid().length()).isFinite();
            } catch (BadInputException refusal) {
                assertThat(refusal).hasMessageStartingWith("given." + extension);
            }
        }
    }

    @Test
    void aChangedDepthImageIsReadOrRefused(@TempDir Path folder) throws IOException {
        var image = new BufferedImage(4, 3, BufferedImage.TYPE_USHORT_GRAY);
        image.getRaster().setSample(3, 0, 0, 1000);
        Path file = folder.resolve("depth.png");
        ImageIO.write(image, "png", file.toFile());
        byte[] sound = Files.readAllBytes(file);
        Intrinsics camera = Intrinsics.parse("2, 4, 1, 1, 500");
        assertThat(DepthImage.read(file, camera, null).points().position(0)).isEqualTo(new Vec3(2, -0.5, 2));

        var random = new SplittableRandom(8);
        for (int round = 0; round < Mutations.ROUNDS; round++) {
            Files.write(file, Mutations.ofBytes(sound, random));
            try {
                assertThat(DepthImage.read(file, camera, null)
                                .points()
                                .centroid()
                                .length())
                        .isFinite();
            } catch (BadInputException refusal) {
                assertThat(refusal).hasMessageContaining("depth.png");
            }
        }
    }

    @Test
    void aDamagedLazFileIsRefusedWithNoOtherOutput(@TempDir Path folder) throws IOException {
        byte[] sound = Files.readAllBytes(Path.of("src/test/resources/precon/cloud/format/synthetic.laz"));
        Path file = Files.write(folder.resolve("cut.laz"), Arrays.copyOf(sound, sound.length - 500));

        assertThat(OtherProcess.output(OtherProcess.command("-Xmx200m", Main.class, "info", file)))
                .containsExactly("precon: " + file + ": its points are damaged or cut short");
    }
}
