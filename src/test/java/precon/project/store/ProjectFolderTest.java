package precon.project.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import precon.Mutations;
import precon.Sketches;
import precon.cloud.CloudRef;
import precon.cloud.CloudSource;
import precon.cloud.PointCloud;
import precon.cloud.PointSet;
import precon.cloud.format.CloudFiles;
import precon.disk.Json;
import precon.geometry.Pose;
import precon.project.Edit;
import precon.project.History;
import precon.project.LabelSetEdits;
import precon.project.Project;
import precon.project.SceneEdits;
import precon.scene.PieceShape;
import precon.scene.Scan;
import precon.scene.Scene;
import precon.scene.SceneObject;
import precon.scene.Skill;
import precon.scene.Verdict;
import precon.work.BadInputException;

class ProjectFolderTest {
    @TempDir
    Path scratch;

    private ProjectFolder saved(String name, Project... versions) {
        var folder = new ProjectFolder(scratch.resolve(name));
        try (var writer = ProjectWriter.claim(folder)) {
            Arrays.stream(versions).forEach(writer::save);
        }
        return folder;
    }

    private static Path storedFile(ProjectFolder folder, CloudRef cloud) {
        return folder.path().resolve("clouds").resolve(StoredCloud.fileName(cloud));
    }

    @ParameterizedTest
    @ValueSource(strings = {"de-DE", "tr-TR"})
    void tenSavesChangeNoValue(String locale) throws IOException {
        Locale usual = Locale.getDefault();
        ProjectFolder folder = saved("first", Sketches.everything());
        String text = Files.readString(folder.path().resolve("project.json"));
        Locale.setDefault(Locale.forLanguageTag(locale));
        try {
            for (int save = 0; save < 10; save++) {
                folder = saved("copy " + save, folder.read());
            }
        } finally {
            Locale.setDefault(usual);
        }

        assertThat(folder.read()).isEqualTo(Sketches.everything());
        assertThat(folder.path().resolve("project.json")).hasContent(text);
    }

    @Test
    void aZippedAndMovedProjectOpensWhole() throws IOException {
        ProjectFolder folder = saved("first", Sketches.everything());
        Path moved = Files.move(folder.path(), scratch.resolve("ein Ordner ü"));
        Path unpacked = scratch.resolve("unpacked");
        try (var zip = FileSystems.newFileSystem(scratch.resolve("project.zip"), Map.of("create", "true"))) {
            copyTree(moved, zip.getPath("/project"));
            copyTree(zip.getPath("/project"), unpacked);
        }

        Project read = ProjectFolder.at(unpacked).orElseThrow().read();
        assertThat(read).isEqualTo(Sketches.everything());
        assertThat(read.clouds().map(cloud -> cloud.surface().size())).containsExactly(40, 60);
    }

    private static void copyTree(Path from, Path to) throws IOException {
        try (Stream<Path> files = Files.walk(from)) {
            for (Path file : files.toList()) {
                Files.copy(file, to.resolve(from.relativize(file).toString()));
            }
        }
    }

    @Test
    void aProjectNoLongerNeedsTheFilesThatItWasMadeFrom() throws IOException {
        Path original = scratch.resolve("scan.ply");
        CloudFiles.write(Sketches.randomCloud(3, 25), original);
        CloudRef cloud = CloudFiles.open(original, "scan.ply");
        saved(
                "first",
                Project.of(Skill.of(
                        "s", List.of(new Scene("one", Verdict.VALID, List.of(), new Scan(cloud, Pose.IDENTITY))))));
        Files.delete(original);

        assertThat(cloud.source().read().size()).isEqualTo(25);
    }

    @Test
    void lostCloudsAreNamedAndTheirLabelsSurviveSavingElsewhere() throws IOException {
        ProjectFolder folder = saved("first", Sketches.everything());
        List<CloudRef> clouds = folder.read().clouds().toList();
        Files.delete(storedFile(folder, clouds.get(0)));
        byte[] bytes = Files.readAllBytes(storedFile(folder, clouds.get(1)));
        bytes[bytes.length - 2] ^= 1;
        Files.write(storedFile(folder, clouds.get(1)), bytes);

        Project read = folder.read();
        assertThat(ProjectFolder.faultyClouds(read).values())
                .satisfiesExactly(
                        fault -> assertThat(fault).contains("möbel.pcd", "missing"),
                        fault -> assertThat(fault).contains("scan.pcd", "damaged"));
        assertThatThrownBy(() -> clouds.get(1).surface())
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("scan.pcd");
        assertThat(saved("second", read).read()).isEqualTo(Sketches.everything());

        // Importing the originals again mends the folder.
        assertThat(ProjectFolder.faultyClouds(
                        saved("first", Sketches.everything()).read()))
                .isEmpty();
    }

    @Test
    void aSaveThatFailsHalfwayLeavesTheLastState() {
        Project before = Project.of(Sketches.cubeOnPlate(2));
        ProjectFolder folder = saved("first", before);
        var failing = new CloudRef("0".repeat(32), "huge.pcd", new CloudSource() {
            @Override
            public String extension() {
                return "pcd";
            }

            @Override
            public PointCloud read() {
                throw new AssertionError();
            }

            @Override
            public void copyTo(OutputStream out) throws IOException {
                out.write(new byte[100_000]);
                throw new IOException("No space left on device");
            }
        });
        Project after = before.adding(Skill.of(
                "more", List.of(new Scene("one", Verdict.VALID, List.of(), new Scan(failing, Pose.IDENTITY)))));

        assertThatThrownBy(() -> saved("first", after))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("No space left");
        assertThat(folder.read()).isEqualTo(before);
        assertThat(folder.path().resolve("clouds")).isEmptyDirectory();
    }

    @Test
    void aFailedSaveWhoseFolderIsThenDeletedCostsNoCloud() throws IOException {
        Project project = Sketches.everything();
        var failing = new ProjectFolder(scratch.resolve("stick"));
        try (var writer = ProjectWriter.claim(failing)) {
            Files.createDirectory(failing.path().resolve("project.json"));
            assertThatThrownBy(() -> writer.save(project)).isInstanceOf(BadInputException.class);
        }
        Files.move(failing.path(), scratch.resolve("unplugged"));

        assertThat(ProjectFolder.faultyClouds(saved("second", project).read())).isEmpty();
    }

    @Test
    void aFolderThatIsMovedWhileOpenIsNotMadeAnewWithoutItsClouds() throws IOException {
        ProjectFolder folder = saved("first", Sketches.everything());
        try (var writer = ProjectWriter.claim(folder)) {
            Project project = folder.read();
            Files.move(folder.path(), scratch.resolve("moved"));

            assertThatThrownBy(() -> writer.save(project)).hasMessageContaining("moved");
            assertThat(folder.path()).doesNotExist();
        }
    }

    @Test
    void anObjectOfMillionsOfScatteredPointsOpensAgain() {
        var piece = new PieceShape(
                CloudFiles.inMemory(Sketches.randomCloud(1, 3), "scan.pcd"),
                PointSet.where(6_000_000, point -> point % 2 == 0));
        Project project = Project.of(Skill.of(
                "s",
                List.of(Scene.of("s", Verdict.VALID, List.of(SceneObject.of("table", "", piece, Pose.IDENTITY))))));

        assertThat(saved("large", project).read().equals(project)).isTrue();
    }

    @Test
    void aProjectFileThatAToolHasSortedAndIndentedOpens() throws IOException {
        Path file = saved("first", Sketches.everything()).path().resolve("project.json");
        Object sorted = Json.MAPPER.readValue(file.toFile(), TreeMap.class);
        Files.writeString(
                file, "\uFEFF" + Json.MAPPER.writerWithDefaultPrettyPrinter().writeValueAsString(sorted));

        assertThat(ProjectFolder.at(file).orElseThrow().read()).isEqualTo(Sketches.everything());
    }

    @Test
    void aFolderOfOtherFilesIsNeverTaken() throws IOException {
        Files.createDirectories(scratch.resolve("mine/clouds"));

        assertThatThrownBy(() -> saved("mine", Sketches.everything()))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("other files");
    }

    @Test
    void aMutatedProjectFileOpensOrIsRefusedByName() throws IOException {
        ProjectFolder folder = saved("first", Sketches.everything());
        Path file = folder.path().resolve("project.json");
        String good = Files.readString(file);
        var random = new SplittableRandom(4);
        int refused = 0;
        for (int round = 0; round < 4 * Mutations.ROUNDS; round++) {
            Files.write(file, Mutations.ofJson(good, random));
            try {
                Project read = folder.read();
                assertThat(Json.text(ProjectJson.of(read)))
                        .doesNotContain("\"name\":null", "\"pose\":null", "\"label\":null");
            } catch (BadInputException clear) {
                assertThat(clear).hasMessageContaining("project.json");
                refused++;
            }
        }
        assertThat(refused).isGreaterThan(2 * Mutations.ROUNDS);
    }

    @Test
    void aRandomWalkOfEditsUndosAndReopeningsMatchesAListOfLabels() {
        walk(1000);
    }

    @Test
    @Tag("long")
    void aLongRandomWalkMatchesToo() {
        walk(10_000);
    }

    private void walk(int steps) {
        var random = new Random(6);
        var history = new History(Project.of(Sketches.cubeOnPlate(6)));
        // The model: every version as "name label role" lines, and a place in that list.
        var versions = new ArrayList<>(List.of(lines(history.current())));
        int place = 0;
        for (int step = 0; step < steps; step++) {
            int action = random.nextInt(40);
            if (action == 0) {
                history = new History(saved("walk", history.current()).read());
                versions = new ArrayList<>(List.of(versions.get(place)));
                place = 0;
            } else if (action < 10) {
                history.undo();
                place = Math.max(0, place - 1);
            } else if (action < 15) {
                history.redo();
                place = Math.min(versions.size() - 1, place + 1);
            } else {
                var next = new ArrayList<>(versions.get(place));
                history.apply(
                        "stack",
                        randomEdit(random, next, history.current().skills().get(0), "s" + step));
                if (!next.equals(versions.get(place))) {
                    versions.subList(++place, versions.size()).clear();
                    versions.add(next);
                }
            }
            assertThat(lines(history.current())).isEqualTo(versions.get(place));
        }
    }

    private static Edit randomEdit(Random random, List<List<String>> model, Skill skill, String freshName) {
        int index = random.nextInt(model.size());
        List<String> line = model.get(index);
        String name = line.get(0);
        switch (random.nextInt(5)) {
            case 0 -> {
                model.set(index, List.of(freshName, line.get(1), line.get(2)));
                return SceneEdits.rename(name, freshName);
            }
            case 1 -> {
                String role = List.of("", "cube", "die").get(random.nextInt(3));
                model.set(index, List.of(name, line.get(1), role));
                return LabelSetEdits.assign(name, List.of("cube"), role);
            }
            case 2 -> {
                if (model.size() > 8) {
                    model.remove(index);
                    return SceneEdits.remove(List.of(name));
                }
                model.add(List.of(freshName, line.get(1), line.get(2)));
                return SceneEdits.add(List.of(skill.sceneNamed(name).withName(freshName)));
            }
            default -> {
                Verdict verdict = Verdict.values()[random.nextInt(4)];
                model.set(index, List.of(name, verdict.word(), line.get(2)));
                return SceneEdits.mark(List.of(name), verdict);
            }
        }
    }

    private static List<List<String>> lines(Project project) {
        return project.skills().get(0).scenes().stream()
                .map(scene -> List.of(
                        scene.name(),
                        scene.verdict().word(),
                        scene.object("cube").orElseThrow().role()))
                .toList();
    }
}
