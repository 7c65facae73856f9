package precon.cloud.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import precon.cloud.Attribute;
import precon.cloud.CloudRef;
import precon.cloud.PointCloud;
import precon.geometry.Pose;
import precon.geometry.Vec3;
import precon.work.BadInputException;

class CloudFilesTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"ply", "pcd", "csv", "txt", "asc", "npy", "las"})
    void everyAttributeSurvivesNearAndFar(String extension) {
        for (Vec3 place : List.of(Vec3.ZERO, new Vec3(512_336, 5_412_336, 208))) {
            PointCloud cloud = TestClouds.full(3000, place, 1);
            Path file = folder.resolve("Küche scan." + extension);
            CloudFiles.write(cloud, file);
            PointCloud read = CloudFiles.read(file).points();

            assertThat(read.size()).isEqualTo(cloud.size());
            for (int point = 0; point < cloud.size(); point += 7) {
                assertThat(read.position(point).distanceTo(cloud.position(point)))
                        .isLessThan(1e-7);
                assertThat(read.normals().orElseThrow().get(point))
                        .isEqualTo(cloud.normals().orElseThrow().get(point));
                assertThat(read.colour(point)).isEqualTo(cloud.colour(point));
                for (Attribute column : cloud.attributes()) {
                    assertThat((float)
                                    read.attribute(column.name()).orElseThrow().value(point, 0))
                            .isEqualTo((float) column.value(point, 0));
                }
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"xyz", "pts", "bin", "obj", "off"})
    void plainerFormatsKeepPositionsAndColours(String extension) throws IOException {
        PointCloud cloud = TestClouds.full(50, Vec3.ZERO, 2);
        PointCloud read = TestClouds.parse(extension, TestClouds.bytes(CloudFile.of(cloud), extension))
                .points();

        assertThat(IntStream.range(0, 50))
                .allMatch(point -> read.position(point).equals(cloud.position(point)));
        assertThat(IntStream.range(0, 50))
                .allMatch(point -> extension.equals("bin") || read.colour(point) == cloud.colour(point));
    }

    @Test
    void untidyFilesReadRightAndDamagedOnesAreRefusedByName() throws IOException {
        Path awkward = Path.of("src/test/resources/precon/cloud/format/awkward");
        List<String> rows = Files.readAllLines(awkward.resolve("expected.tsv"));
        for (String row : rows.subList(1, rows.size())) {
            String[] cells = row.split("\t", -1);
            Path file = awkward.resolve(cells[0]);
            if (cells[1].equals("refuse") || cells[0].equals("decimal-commas.ply")) {
                assertThatThrownBy(() -> CloudFiles.read(file))
                        .isInstanceOf(BadInputException.class)
                        .hasMessageContaining(cells[0]);
                continue;
            }
            PointCloud cloud = CloudFiles.read(file).points();
            double[] centroid = Stream.of(cells[3].split(" "))
                    .mapToDouble(Double::parseDouble)
                    .toArray();
            assertThat(cloud.size()).as(cells[0]).isEqualTo(12);
            assertThat(cloud.centroid().distanceTo(new Vec3(centroid[0], centroid[1], centroid[2])))
                    .as(cells[0])
                    .isLessThan(1e-5);
            if (cells[6].equals("yes")) {
                assertThat(cloud.colour(0)).as(cells[0]).isEqualTo(7_146_424);
            }
        }
    }

    @Test
    void anOrganisedCompressedScanKeepsItsGridThroughMemory() throws IOException {
        CloudFile file = TestClouds.parse("pcd", TestClouds.compressedPcd());
        PointCloud cloud = CloudFiles.inMemory(file.points(), "scan").surface().cloud();

        assertThat(file.skipped()).isEqualTo(1);
        assertThat(cloud.position(1)).isEqualTo(new Vec3(3, 7, 11));
        assertThat(cloud.colour(2)).isEqualTo(0x804020);
        assertThat(cloud.attribute("alpha").orElseThrow().value(2, 0)).isEqualTo(255);
        assertThat(cloud.grid().orElseThrow().pointsByPixel()).containsExactly(0, -1, 1, 2);
        assertThat(cloud.viewpoint()).contains(Pose.IDENTITY);
    }

    @Test
    void theViewpointIsSetOnlyWhereItIsKnown() {
        PointCloud cloud = TestClouds.full(5, Vec3.ZERO, 3);

        assertThat(CloudFiles.inMemory(cloud, "a").surface().cloud().viewpoint())
                .isEmpty();
        assertThat(CloudFiles.inMemory(cloud.withViewpoint(Pose.IDENTITY), "a")
                        .surface()
                        .cloud()
                        .viewpoint())
                .isPresent();
    }

    @ParameterizedTest
    @ValueSource(strings = {"obj", "off", "stl", "ply"})
    void aMeshIsSampledByAreaWithOutwardNormals(String extension) throws IOException {
        CloudFile mesh =
                TestClouds.parse(extension, TestClouds.bytes(TestClouds.parse("obj", TestClouds.CUBE_OBJ), extension));
        PointCloud surface = mesh.surface();

        assertThat(mesh.points().size()).isEqualTo(8);
        assertThat(mesh.triangleCount()).isEqualTo(12);
        assertThat(surface.centroid().distanceTo(Vec3.all(0.5))).isLessThan(0.005);
        assertThat(IntStream.range(0, surface.size()))
                .allMatch(point -> Math.abs(surface.position(point)
                                        .minus(Vec3.all(0.5))
                                        .dot(surface.normals().orElseThrow().get(point))
                                - 0.5)
                        < 1e-6);
    }

    @Test
    void lazGivesThePointsOfItsLas() throws IOException {
        PointCloud expected = TestClouds.full(200, Vec3.ZERO, 4);
        PointCloud read = CloudFiles.read(Path.of("src/test/resources/precon/cloud/format/synthetic.laz"))
                .points();

        assertThat(IntStream.range(0, 200))
                .allMatch(point -> read.position(point).distanceTo(expected.position(point)) < 1e-6
                        && read.colour(point) == expected.colour(point)
                        && read.attribute("label").orElseThrow().value(point, 0)
                                == expected.attribute("label").orElseThrow().value(point, 0));
    }

    @Test
    void lazPointsThatLeaveTheirBoundsAreDamageUnlessTheBoundsAreStale() throws IOException {
        byte[] bytes = Files.readAllBytes(Path.of("src/test/resources/precon/cloud/format/synthetic.laz"));
        double firstX = TestClouds.parse("laz", bytes).points().position(0).x();

        Limits.littleEndian(bytes)
                .putDouble(LasReader.BOUNDS_AT, firstX + 0.01)
                .putDouble(LasReader.BOUNDS_AT + 8, firstX);
        assertThatThrownBy(() -> TestClouds.parse("laz", bytes)).hasMessageContaining("outside the bounds");

        Limits.littleEndian(bytes).putDouble(LasReader.BOUNDS_AT, 501).putDouble(LasReader.BOUNDS_AT + 8, 500);
        assertThat(TestClouds.parse("laz", bytes).points().size()).isEqualTo(200);
    }

    @Test
    void aNumPyMatrixIsReadInEitherOrder() {
        for (boolean byColumn : List.of(false, true)) {
            byte[] header = ("{'descr': '>i2', 'fortran_order': " + (byColumn ? "True" : "False")
                            + ", 'shape': (2, 3), }\n")
                    .getBytes(StandardCharsets.UTF_8);
            ByteBuffer file = ByteBuffer.allocate(22 + header.length);
            file.put("\u0093NUMPY".getBytes(StandardCharsets.ISO_8859_1))
                    .put(new byte[] {1, 0, (byte) header.length, 0})
                    .put(header);
            IntStream.rangeClosed(1, 6).forEach(value -> file.putShort((short) value));

            assertThat(TestClouds.parse("npy", file.array()).points().position(1))
                    .isEqualTo(byColumn ? new Vec3(2, 4, 6) : new Vec3(4, 5, 6));
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{'fx':5,'fy':6,'ppx':3,'ppy':2}",
                "{'fx':5,'fy':6,'x_offset':3,'y_offset':2}",
                "{'K':[5,0,3,0,6,2,0,0,1]}",
                "{'intrinsic_matrix':[5,0,0,0,6,0,3,2,1]}"
            })
    void intrinsicsAreReadAsEachToolSavesThem(String json) throws IOException {
        Path file = Files.writeString(folder.resolve("camera.json"), "\uFEFF" + json.replace('\'', '"'));

        assertThat(Intrinsics.read(file)).isEqualTo(new Intrinsics(5, 6, 3, 2, 1000));
    }

    @Test
    void aFileThatChangedAfterOpeningIsNotTakenForTheOld() throws IOException {
        Path file = Files.writeString(folder.resolve("a.xyz"), "1 2 3\n");
        CloudRef cloud = CloudFiles.open(file, "a");
        Files.writeString(file, "4 5 6\n7 8 9\n");

        assertThatThrownBy(cloud::surface).hasMessageContaining("has changed");
    }
}
