package precon.ui.sets;

import static org.assertj.core.api.Assertions.assertThat;

import javafx.scene.control.Button;
import javafx.scene.control.ButtonType;
import javafx.scene.control.DialogPane;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import precon.Sketches;
import precon.scene.LabelSet;
import precon.scene.Skill;
import precon.ui.WindowTest;

class LabelSetPanelTest extends WindowTest {

    private void answer(String text) {
        interact(() -> {
            DialogPane pane = lookup(".dialog-pane").query();
            ((TextField) pane.lookup(".text-field")).setText(text);
            ((Button) pane.lookupButton(ButtonType.OK)).fire();
        });
        interact(stage::requestFocus);
        settle();
    }

    @Test
    void setsAreAddedAssignedRenamedAndRecoloured() {
        open(Sketches.cubeOnPlate(4));
        clickOn(onScreen(scene().object("cube").orElseThrow().centre()));
        type(KeyCode.N);
        answer("die");
        assertThat(scene().object("cube").orElseThrow().roles()).containsExactly("die");

        type(KeyCode.DIGIT2);
        assertThat(scene().membersOf("plate")).hasSize(2);
        type(KeyCode.DIGIT0);
        assertThat(scene().object("cube").orElseThrow().roles()).isEmpty();

        doubleClickOn("#label-set-2");
        answer("dish");
        assertThat(skill().scenes()).allMatch(scene -> scene.membersOf("dish").size() == 1);

        clickOn("#label-set-2 .swatch");
        interact(() -> lookup("#colour-6").queryButton().fire());
        assertThat(skill().labelSet("dish").orElseThrow().colour()).isEqualTo(LabelSet.nthColour(6));
    }

    @Test
    void shortcutsDoNotFireWhileTyping() {
        open(Sketches.cubeOnPlate(4));
        Skill before = skill();
        clickOn("#setting-threshold");
        type(KeyCode.X, KeyCode.D, KeyCode.PAGE_DOWN);

        assertThat(skill()).isEqualTo(before);
        assertThat(scene().name()).isEqualTo("scene 0");
        type(KeyCode.ENTER);
        assertThat(textOf("#problem-text")).contains("threshold must be a number");
    }
}
