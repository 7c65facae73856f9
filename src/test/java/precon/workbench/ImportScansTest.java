package precon.workbench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import precon.Sketches;
import precon.cli.Call;
import precon.cloud.Attribute;
import precon.cloud.Columns;
import precon.cloud.PixelGrid;
import precon.cloud.PointCloud;
import precon.cloud.PointSet;
import precon.cloud.format.CloudFiles;
import precon.geometry.Pose;
import precon.geometry.Vec3;
import precon.label.Placement;
import precon.label.RawScan;
import precon.label.RawScanSample;
import precon.label.ScanRenderer;
import precon.label.Unit;
import precon.label.Up;
import precon.scene.PartMarks;
import precon.scene.PieceShape;
import precon.scene.Scan;
import precon.scene.Scene;
import precon.scene.SceneObject;
import precon.scene.Skill;
import precon.scene.Verdict;
import precon.scene.table.SceneTable;
import precon.segment.objects.Pieces;
import precon.segment.parts.Part;
import precon.segment.parts.PartLibrary;
import precon.work.Progress;

class ImportScansTest {
    private static final RawScan SCAN = RawScan.of(RawScanSample.models().get(0));

    /** Every fourth pixel each way, in the camera's frame. */
    private static final PointCloud CLOUD = thinned(SCAN.image().cloud());

    @TempDir
    Path folder;

    private static PointCloud thinned(PointCloud full) {
        PixelGrid grid = full.grid().orElseThrow();
        PointCloud few = full.subset(PointSet.where(
                full.size(), point -> grid.pixelOf(point) % 4 == 0 && grid.pixelOf(point) / grid.width() % 4 == 0));
        return few.withAttribute(Attribute.ofInts(
                "pixel",
                IntStream.range(0, few.size())
                        .map(few.grid().orElseThrow()::pixelOf)
                        .toArray()));
    }

    private static ImportScans.Result load(Path... paths) {
        List<Path> files = ScanFiles.in(List.of(paths));
        return new ImportScans(files, ImportScans.suggest(files, null).options()).all(Progress.NONE);
    }

    @Test
    void aCameraFrameScanInMillimetresIsLevelledInMetresAndABadFileIsNamed() throws IOException {
        PointCloud millimetres = CLOUD.withPositions(
                Vec3.ZERO,
                Columns.of(CLOUD.size(), point -> CLOUD.position(point).times(1000)));
        CloudFiles.write(millimetres, folder.resolve("Küche 10.ply"));
        CloudFiles.write(millimetres, folder.resolve("Küche 9.csv"));
        Files.writeString(folder.resolve("Küche 1.pcd"), "broken");

        ImportScans.Result result = load(folder);

        assertThat(result.scenes()).map(Scene::name).containsExactly("Küche 9", "Küche 10");
        assertThat(result.notes()).singleElement().asString().contains("Küche 1.pcd");
        Scene scene = result.scenes().get(1);
        assertThat(scene.membersOf("table").get(0).centre().z()).isCloseTo(0, within(0.002));
        assertThat(scene.scan().pose().position().z())
                .isCloseTo(ScanRenderer.USUAL_VIEW.position().z(), within(0.005));
    }

    @Test
    void aFilesOwnLabelsBecomeObjects() {
        Attribute pixels = CLOUD.attribute("pixel").orElseThrow();
        int[] labels = IntStream.range(0, CLOUD.size())
                .map(point -> 10 * (1 + SCAN.image().objectAt((int) pixels.value(point, 0))))
                .toArray();
        CloudFiles.write(CLOUD.withAttribute(Attribute.ofInts("instance", labels)), folder.resolve("a.ply"));

        Scene scene = load(folder).scenes().get(0);

        assertThat(scene.objects()).hasSameSizeAs(SCAN.model().objects());
        assertThat(scene.membersOf("table").get(0).shape().surface().size()).isGreaterThan(CLOUD.size() / 2);
    }

    @Test
    void theOriginForwardAndTheCamerasPoseHoldForTheBatch() {
        var placement = new Placement(
                Up.CAMERA, Placement.parsePose("[[0,-1,0,1],[1,0,0,2],[0,0,1,3],[0,0,0,1]]"), Vec3.ZERO, 0);
        assertThat(placement
                        .poseOf(Optional.empty(), Optional.empty())
                        .apply(new Vec3(1, 0, 0))
                        .distanceTo(new Vec3(1, 3, 3)))
                .isLessThan(1e-12);

        Pose moved = placement
                .withOriginAt(new Vec3(1, 2, 3))
                .facing(new Vec3(0, 5, 0))
                .poseOf(Optional.empty(), Optional.empty());
        assertThat(moved.apply(new Vec3(1, 0, 0)).distanceTo(new Vec3(1, 0, 0))).isLessThan(1e-12);
        assertThatThrownBy(() -> Placement.parsePose("2 0 0 0  0 2 0 0  0 0 2 0"))
                .hasMessageContaining("rigid");
        assertThatThrownBy(() -> Placement.parsePose("1 NaN 2 3 0 0 0 1")).hasMessageContaining("must be x y z");
    }

    @Test
    void meshesBecomeTheObjectsOfOneScene() throws IOException {
        for (String name : List.of("a.obj", "b.obj")) {
            Files.writeString(
                    folder.resolve(name),
                    "v 0 0 0\nv 80 0 0\nv 0 80 0\nv 0 0 80\nf 1 3 2\nf 1 2 4\nf 2 3 4\nf 3 1 4\n");
        }

        List<SceneObject> objects = load(folder).scenes().get(0).objects();

        assertThat(objects).map(SceneObject::name).containsExactly("a", "b");
        assertThat(objects.get(0).bounds().size().z()).isCloseTo(0.08, within(0.003));
        assertThat(objects.get(0).bounds().gapTo(objects.get(1).bounds())).isPositive();
    }

    @ParameterizedTest
    @ValueSource(strings = {"ply", "pcd", "csv", "npy"})
    void exportedCloudsComeBackWithTheirObjectsPartsAndAttributes(String format) {
        var scan = new Scan(
                CloudFiles.inMemory(CLOUD.withAttribute(Attribute.ofInts("label", new int[CLOUD.size()])), "a"),
                ScanRenderer.USUAL_VIEW);
        Scene scene = Pieces.give(
                        new Scene("../odd", Verdict.VALID, List.of(), scan), "=cup", PointSet.parse("100-399"))
                .changing(List.of("=cup"), cup -> cup.withRoles(List.of("cup", "vessels")));
        String key = scene.objects().get(0).shape().key();
        Skill skill = Skill.of("s", List.of(scene))
                .withPartMarks(List.of(
                        new PartMarks(key, "cup", "rim", PointSet.parse("0-99"), PointSet.parse("200-299")),
                        new PartMarks(key, "cup", "side", PointSet.parse("50-199"), PointSet.parse("0-20"))));
        ExportClouds.write(skill, folder, format, Progress.NONE);

        Skill again = load(folder).edit().change().apply(Skill.of("s", List.of()));

        SceneObject cup = again.sceneNamed("../odd").objects().get(0);
        assertThat(cup.withShape(scene.objects().get(0).shape()))
                .isEqualTo(scene.objects().get(0));
        assertThat(((PieceShape) cup.shape()).points()).isEqualTo(PointSet.parse("100-399"));
        assertThat(PartLibrary.learn(again).partsOf(cup))
                .hasSize(2)
                .isEqualTo(PartLibrary.learn(skill).partsOf(scene.objects().get(0)));
        PointCloud back = cup.shape().file().orElseThrow().surface().cloud();
        assertThat(back.position(777)).isEqualTo(CLOUD.position(777));
        assertThat(back.attribute("pixel").orElseThrow().value(777, 0))
                .isEqualTo(CLOUD.attribute("pixel").orElseThrow().value(777, 0));
        assertThat(back.attribute("label").orElseThrow().value(200, 0)).isZero();
    }

    @Test
    void theCommandsExportModelScenesAndImportThemAsScans() throws IOException {
        Skill sample = SceneTable.read(Path.of("sample-scenes/cut/train.csv"));
        Skill few = sample.withScenes(List.of(
                sample.scenesMarked(Verdict.DEMO).get(0), sample.examples().get(0)));
        SceneTable.write(few, folder.resolve("few.csv"));

        assertThat(Call.precon("export", folder.resolve("few.csv"), folder.resolve("out"), "--clouds", "ply")
                        .err())
                .isEmpty();
        assertThat(Call.precon("import", folder.resolve("out"), folder.resolve("project"), "--json")
                        .json()
                        .path("scenes")
                        .asInt())
                .isEqualTo(2);

        Skill again = ReadScenes.skill(folder.resolve("project"), null);
        for (Scene scene : few.scenes()) {
            for (SceneObject object : scene.objects()) {
                SceneObject twin =
                        again.sceneNamed(scene.name()).object(object.name()).orElseThrow();
                assertThat(twin.centre().distanceTo(object.centre())).isLessThan(1e-6);
                assertThat(PartLibrary.learn(again).partsOf(twin))
                        .map(Part::points)
                        .isEqualTo(PartLibrary.learn(few).partsOf(object).stream()
                                .map(Part::points)
                                .toList());
            }
        }
    }

    @Test
    void aLabelColumnWithASpaceInItsNameSurvivesAChangeOfUnit() throws IOException {
        Path file = Files.writeString(folder.resolve("a.csv"), "x,y,z,my object\n0,0,0,1\n9,0,0,1\n0,9,0,2\n0,0,9,2\n");
        var options = new ImportScans.Options(Unit.MM, Placement.of(Up.Z), "my object", false, null);

        assertThat(new ImportScans(List.of(file), options)
                        .only(file)
                        .scenes()
                        .get(0)
                        .objects())
                .hasSize(2);
    }

    @Test
    void aScanBesideAnEarlierExportOfAnotherFormatIsNotReplaced() throws IOException {
        Skill skill = Sketches.cubeOnPlate(1);
        Path original = Files.writeString(folder.resolve(skill.scenes().get(0).name() + ".csv"), "1,2,3");
        ExportClouds.write(skill, folder, "ply", Progress.NONE);
        ExportClouds.write(skill, folder, "ply", Progress.NONE);

        assertThatThrownBy(() -> ExportClouds.write(skill, folder, "csv", Progress.NONE))
                .hasMessageContaining("earlier export");
        assertThat(original).hasContent("1,2,3");
    }

    @Test
    void exportingNeverReplacesSomeonesScan() throws IOException {
        Path original = Files.writeString(folder.resolve("scan.ply"), "the original");

        assertThatThrownBy(() -> ExportClouds.write(
                        Skill.of("s", List.of(Scene.of("scan", Verdict.VALID, List.of()))),
                        folder,
                        "ply",
                        Progress.NONE))
                .hasMessageContaining("scan.ply");
        assertThat(original).hasContent("the original");
    }
}
