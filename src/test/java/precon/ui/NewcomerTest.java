package precon.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import precon.scene.Scene;
import precon.scene.Skill;
import precon.scene.Verdict;

class NewcomerTest extends WindowTest {

    private double vote() {
        return ask(() -> desk.training()
                .current()
                .getValue()
                .orElseThrow()
                .votes()
                .get(desk.session().scene().getValue().orElseThrow().name())
                .score());
    }

    @Test
    void relabelsASampleUndoesThatAndReopensTheProject() throws IOException {
        String shipped = Files.readString(Path.of("sample-scenes/cut/train.csv"));
        settle();
        clickOn("#sample-cut");
        settle();
        Scene opened = scene();
        double before = vote();
        assertThat(opened.verdict()).isEqualTo(Verdict.VALID);
        assertThat(before).isGreaterThan(0.5);
        assertThat(textOf("#model-state")).isEqualTo("Model up to date");

        type(KeyCode.X);
        settle();
        assertThat(scene().verdict()).isEqualTo(Verdict.INVALID);
        assertThat(vote()).isLessThan(before);

        push(KeyCode.CONTROL, KeyCode.Z);
        settle();
        assertThat(scene()).isEqualTo(opened);
        assertThat(vote()).isEqualTo(before);

        type(KeyCode.PAGE_DOWN, KeyCode.U);
        settle();
        assertThat(scene().verdict()).isEqualTo(Verdict.UNLABELLED);
        assertThat(textOf("#save-state")).isEqualTo("Saved");
        Skill edited = skill();

        push(KeyCode.CONTROL, KeyCode.N);
        settle();
        assertThat(skill().scenes()).isEmpty();
        open(home.resolve("Cutting"));
        assertThat(skill()).isEqualTo(edited);
        assertThat(ask(() -> desk.training().current().getValue())).isPresent();
        assertThat(Path.of("sample-scenes/cut/train.csv")).hasContent(shipped);
    }
}
