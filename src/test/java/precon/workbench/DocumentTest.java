package precon.workbench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import precon.Sketches;
import precon.cli.Call;
import precon.project.Project;
import precon.project.store.ProjectFolder;
import precon.work.BadInputException;

class DocumentTest {
    private final Project first = Project.of(Sketches.cubeOnPlate(2));
    private final Project second = Project.of(Sketches.cubeOnPlate(3));

    @TempDir
    Path scratch;

    private Home home() {
        return new Home(scratch.resolve("home"));
    }

    private ProjectFolder savedTwice() {
        try (Document document = Document.blank(home())) {
            document.save(first);
            document.save(second);
            return document.folder().orElseThrow();
        }
    }

    @Test
    void aProjectOpenedTwiceIsNotOverwrittenByTheSecondWindow() {
        ProjectFolder folder = savedTwice();
        Document late;
        try (Document early = Document.ofProject(home(), folder, false)) {
            late = Document.ofProject(home(), folder, false);
            early.save(first);
        }
        late.save(Sketches.everything());

        assertThat(late.caution()).contains("another Precon window", "copy");
        assertThat(folder.read()).isEqualTo(first);
        assertThat(late.folder().orElseThrow().read()).isEqualTo(Sketches.everything());
        late.close();
    }

    @Test
    void aReadOnlyProjectOpensAndItsEditsGoToACopy() throws IOException {
        ProjectFolder folder = savedTwice();
        Path lock = folder.path().resolve(".lock");
        Files.delete(lock);
        assertThat(folder.path().toFile().setReadOnly()).isTrue();
        if (Files.isWritable(folder.path())) {
            // Nothing is read-only to root, so there the lock file is made unwritable in another way.
            Files.createDirectory(lock);
        }

        try (Document document = Document.ofProject(home(), folder, false)) {
            document.save(Sketches.everything());

            assertThat(document.caution()).contains(folder.name(), "copy");
            assertThat(document.opened()).isEqualTo(second).isEqualTo(folder.read());
            assertThat(document.folder().orElseThrow().read()).isEqualTo(Sketches.everything());
        }
    }

    @Test
    void aDamagedFileOffersTheLastGoodCopyAndIsKept() throws IOException {
        ProjectFolder folder = savedTwice();
        Files.writeString(folder.path().resolve("project.json"), "{\"format\": \"precon-pro");

        assertThatThrownBy(() -> Document.ofProject(home(), folder, false))
                .isInstanceOf(Document.DamagedException.class)
                .hasMessageContaining("project.json");
        try (Document restored = Document.ofProject(home(), folder, true)) {
            assertThat(restored.opened()).isEqualTo(first);
        }
        assertThat(folder.read()).isEqualTo(first);
        assertThat(folder.path().resolve("project.damaged.json")).hasContent("{\"format\": \"precon-pro");
    }

    @Test
    void aNewerVersionIsRefusedUntouched() throws IOException {
        ProjectFolder folder = savedTwice();
        Path file = folder.path().resolve("project.json");
        String newer = Files.readString(file).replace("\"version\":1", "\"version\":2");
        Files.writeString(file, newer);
        Files.delete(folder.path().resolve(".lock"));

        assertThatThrownBy(() -> Document.ofProject(home(), folder, true))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("newer Precon");
        assertThat(Call.precon("import", "sample-scenes/cut/train.csv", folder.path())
                        .exit())
                .isEqualTo(1);
        assertThat(file).hasContent(newer);
        assertThat(folder.path().toFile().list()).containsExactlyInAnyOrder("project.json", "project.previous.json");
    }

    @Test
    void saveAsRefusesAnotherProjectAndGoesOnSavingWhereItWas() {
        ProjectFolder other = savedTwice();
        try (Document document = Document.blank(home())) {
            document.save(first);
            assertThatThrownBy(() -> document.saveAs(other.path(), first)).isInstanceOf(BadInputException.class);
            document.save(Sketches.everything());

            assertThat(other.read()).isEqualTo(second);
            assertThat(document.folder().orElseThrow().read()).isEqualTo(Sketches.everything());
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"../x", "/etc", "..", "", "a\"b"})
    void aNameNeverChoosesAPath(String name) {
        assertThat(home().newProjectFolder(name).path().getParent()).isEqualTo(home().folder());
    }
}
