package precon.scene.table;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import precon.Mutations;
import precon.cloud.CloudRef;
import precon.cloud.PointCloud;
import precon.cloud.PointSet;
import precon.cloud.format.CloudFiles;
import precon.geometry.Box;
import precon.geometry.Pose;
import precon.geometry.Rotation;
import precon.geometry.Vec3;
import precon.scene.CloudShape;
import precon.scene.PieceShape;
import precon.scene.Scan;
import precon.scene.Scene;
import precon.scene.SceneObject;
import precon.scene.Skill;
import precon.scene.SolidShape;
import precon.scene.Verdict;
import precon.work.BadInputException;

class SceneTableTest {
    private static final String HEADER = "scene,object,role,cloud,size_x,size_y,size_z,x,y,z,qx,qy,qz,qw,label\n";

    @TempDir
    Path folder;

    @BeforeEach
    void writeClouds() throws IOException {
        Files.writeString(folder.resolve("cup.xyz"), "0 0 0\n1 0 0\n0 1 0\n");
        Files.writeString(folder.resolve("bad.ply"), "ply\nformat ascii 1.0\n");
    }

    @Test
    void aSampleSurvivesWritingAndReading() {
        Skill skill = SceneTable.read(Path.of("sample-scenes/cut/train.csv"));
        SceneTable.write(skill, folder.resolve("train.csv"));

        assertThat(SceneTable.read(folder.resolve("train.csv"))).isEqualTo(skill);
    }

    @Test
    void everyKindOfObjectAndAwkwardNamesSurvive() throws IOException {
        CloudRef scan = CloudFiles.inMemory(PointCloud.of(List.of(Vec3.ZERO, Vec3.UP, Vec3.all(1))), "scans/ä 1.pcd");
        var pose = new Pose(new Vec3(0.1, -2, 1e-7), Rotation.about(Vec3.all(1), 1));
        List<SceneObject> objects = List.of(
                new SceneObject(
                        "=1+1",
                        List.of("a,b", "c|d", "e\\"),
                        new PieceShape(scan, PointSet.of(0, 2)),
                        pose,
                        Map.of("mass", "-1.5", "@note", "two\nlines")),
                SceneObject.of("'=x", "", new SolidShape(SolidShape.Kind.CYLINDER, Vec3.all(1), List.of()), pose),
                SceneObject.of(
                        "bin",
                        "",
                        new SolidShape(SolidShape.Kind.BOX, Vec3.all(2), List.of(Box.around(Vec3.UP, Vec3.all(0.5)))),
                        pose));
        Skill skill = Skill.of(
                "odd",
                List.of(
                        new Scene("#1", Verdict.DEMO, objects, new Scan(scan, pose)),
                        Scene.of("empty", Verdict.INVALID, List.of()),
                        new Scene("raw", Verdict.UNLABELLED, List.of(), new Scan(scan, pose))));
        SceneTable.write(skill, folder.resolve("odd.csv"));

        assertThat(SceneTable.read(folder.resolve("odd.csv"))).isEqualTo(skill);
        assertThat(Files.readString(folder.resolve("odd.csv")))
                .contains(",'=1+1,")
                .contains("'@note");
    }

    @Test
    void aCloudsNameNeverLeadsOutOfTheFolderOrOntoAnotherFile() throws IOException {
        Path out = Files.createDirectory(folder.resolve("out"));
        Files.writeString(out.resolve("taken.pcd"), "someone's file");
        Files.createSymbolicLink(out.resolve("link"), folder);
        List<String> names = List.of(
                "../up.pcd",
                folder.resolve("absolute.pcd").toString(),
                "link/through.pcd",
                "taken.pcd",
                "..\\up.pcd",
                "C:\\x",
                "");
        List<SceneObject> objects = IntStream.range(0, names.size())
                .mapToObj(i -> SceneObject.of(
                        "o" + i,
                        "",
                        new CloudShape(CloudFiles.inMemory(PointCloud.of(List.of(Vec3.all(i))), names.get(i))),
                        Pose.IDENTITY))
                .toList();
        SceneTable.write(Skill.of("s", List.of(Scene.of("s", Verdict.VALID, objects))), out.resolve("t.csv"));

        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("cup.xyz", "bad.ply", "out");
        assertThat(out.resolve("taken.pcd")).hasContent("someone's file");
        assertThat(SceneTable.read(out.resolve("t.csv")).scenes().get(0).objects())
                .map(SceneObject::centre)
                .isEqualTo(objects.stream().map(SceneObject::centre).toList());
        assertThatThrownBy(() -> SceneTable.write(Skill.of("s", List.of()), folder.resolve("cup.xyz")))
                .hasMessageContaining("not a scene table");
    }

    @Test
    void aSpreadsheetsTableReadsLikeACleanOne() throws IOException {
        Skill clean =
                read(HEADER + "s,cup,mo,cup.xyz,,,,0.5,0,-1,0,0,0,1,valid\ns,box,mo,,1,2,0,0,0,0,0,0,0,1,valid\n");

        assertThat(
                        read(
                                "\uFEFFMy scenes;;\r\n\r\nLabel;Scene;OBJECT;Role;Cloud;Size X;Size Y;Size Z;X;Y;Z;\r\nValid ; s;cup;mo;cup.xyz;;;;0,5;0;-1\r\n;;;\r\n;s;box;MO;;1;2;0;;;;\r\n"))
                .isEqualTo(clean);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "s,b,,gone.ply,,,,,,,,,,,|gone.ply: no such file",
                "s,b,,bad.ply,,,,,,,,,,,|bad.ply: is cut short",
                "s,a,,cup.xyz,,,,,,,,,,,|already has an object",
                "s,b,,cup.xyz,,,,,,,,,,,invalid|valid in an earlier row",
                "s,b,,cup.xyz,,,,1,2,,,,,,|give all of x, y and z",
                "s,b,,cup.xyz,,,,1,2,3cm,,,,,|z must be a plain number",
                "s,b,,cup.xyz,,,,,,,0,0,0,0,|quaternion is zero",
                "s,b,,,,,,,,,,,,,|needs a cloud",
                "a note below the table|\"object\" is empty",
                "t,b,,cup.xyz,,,,,,,,,,,maybe|label must be"
            })
    void aBadRowIsRefusedWithItsLine(String row, String message) {
        assertThatThrownBy(() -> read(HEADER + "s,a,,cup.xyz,,,,,,,,,,,valid\n" + row))
                .hasMessageContaining("table.csv, line 3: ")
                .hasMessageContaining(message);
    }

    @Test
    void aChangedTableIsReadOrRefused() throws IOException {
        byte[] sound = (HEADER + "s,cup,mo,cup.xyz,,,,0.5,0,-1,0,0,0,1,valid\ns,box,do,,1,2,0,0,0,0,0,0,0,1,valid\n")
                .getBytes(StandardCharsets.UTF_8);
        byte[] rarer = """
                scene,object,cloud,size_x,size_y,size_z,label_sets,solid_kind,solid_walls,cloud_points,scan_cloud,scan_pose
                s,cup,cup.xyz,,,,a|b\\|c,,,0 1-2,cup.xyz,0 0 1 0 0 0 1
                s,bin,,1,1,1,,box,0 0 0 1 1 1|0 0 0 1 1 0,,,
                """.getBytes(StandardCharsets.UTF_8);
        assertThat(SceneTable.read(Files.write(folder.resolve("table.csv"), rarer))
                        .labelSets())
                .hasSize(2);
        var random = new SplittableRandom(1);
        for (int round = 0; round < 4 * Mutations.ROUNDS; round++) {
            Path table =
                    Files.write(folder.resolve("table.csv"), Mutations.ofBytes(round % 2 == 0 ? sound : rarer, random));
            try {
                assertThat(SceneTable.read(table).name()).isEqualTo("table");
            } catch (BadInputException refusal) {
                assertThat(refusal).hasMessageContaining("table.csv");
            }
        }
    }

    private Skill read(String text) throws IOException {
        return SceneTable.read(Files.writeString(folder.resolve("table.csv"), text));
    }
}
