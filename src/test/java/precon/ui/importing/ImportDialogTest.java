package precon.ui.importing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import precon.label.RawScanSample;
import precon.scene.Scene;
import precon.ui.WindowTest;

class ImportDialogTest extends WindowTest {
    @Test
    void aFolderIsPreviewedPlacedAndImportedWithItsBadFileNamed(@TempDir Path folder) throws IOException {
        Files.copy(RawScanSample.FOLDER.resolve("scans/depth/scan_01.png"), folder.resolve("a.png"));
        Files.writeString(folder.resolve("b.ply"), "ply\n");

        open(folder);
        clickOn(".dialog-pane .text-field").write("620,620,319,239").clickOn("OK");
        settle();
        assertThat(textOf("#import-summary")).contains("A table and");

        clickOn("#import-pick-origin").clickOn("#import-preview");
        settle();
        assertThat(ask(() -> lookup("#import-origin").queryTextInputControl().getText()))
                .isNotBlank();
        doubleClickOn("#import-origin").push(KeyCode.CONTROL, KeyCode.A).write("0 0");
        assertThat(ask(() -> lookup("#import-agree").query().isDisabled())).isTrue();
        write(" -1").clickOn("#import-agree");
        settle();

        assertThat(skill().scenes()).map(Scene::name).containsExactly("a");
        assertThat(scene().membersOf("table").get(0).centre().z()).isCloseTo(1, within(0.002));
        assertThat(textOf("#problem-text")).contains("b.ply");
    }
}
