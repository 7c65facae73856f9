package precon.ui.parts;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonType;
import javafx.scene.control.DialogPane;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import precon.cloud.PointSet;
import precon.geometry.Vec3;
import precon.picture.Camera;
import precon.scene.SceneObject;
import precon.scene.Skill;
import precon.scene.Verdict;
import precon.segment.parts.PartLibrary;
import precon.segment.parts.Things;
import precon.ui.WindowTest;
import precon.ui.desk.Mode;

class PartsWorkspaceTest extends WindowTest {
    private static final Vec3 ON_HANDLE = new Vec3(-0.14, 0, 0.079);
    private static final Vec3 ON_FOOD = new Vec3(0, 0.03, 0.04);

    @Test
    void aDemonstrationsPartsAppearAndCanBeRenamedRemovedAndRestored() {
        openCutting(Verdict.UNLABELLED);
        assertThat(textOf(".part-advice")).contains("press D");

        type(KeyCode.D);
        settle();
        assertThat(rows())
                .containsExactly(
                        "knife side", "demonstrated", "table side", "demonstrated", "food side", "demonstrated");

        clickOn("#part-3");
        type(KeyCode.R);
        answer("blade");
        assertThat(rows()).contains("blade").doesNotContain("food side");

        clickOn("#remove-part");
        settle();
        assertThat(rows()).hasSize(4);

        clickOn("#restore-part");
        settle();
        assertThat(rows()).contains("food side");
    }

    @Test
    void dabsMakeAndCorrectAPartAndEachIsOneUndoStep() {
        openCutting(Verdict.VALID);
        clickOn("#add-part");
        answer("handle");

        clickOn(onScreen(ON_HANDLE));
        settle();
        SceneObject knife = scene().object("knife").orElseThrow();
        PointSet handle = Things.part(PartLibrary.learn(skill()), knife, "handle");
        assertThat(Things.overlap(handle, Things.where(knife, at -> at.x() < -0.0795)))
                .isGreaterThan(0.9);
        assertThat(rows()).containsExactly("handle", "dabbed");

        Skill afterOne = skill();
        clickOn(onScreen(ON_FOOD));
        settle();
        assertThat(skill()).isEqualTo(afterOne);

        type(KeyCode.O);
        clickOn(onScreen(ON_HANDLE.plus(new Vec3(0.05, 0, 0))));
        settle();
        PointSet outside = skill().partMarks().get(0).outside();
        assertThat(outside.intersection(handle).size()).isPositive();
        assertThat(Things.part(PartLibrary.learn(skill()), knife, "handle").intersection(outside))
                .isEqualTo(PointSet.EMPTY);

        push(KeyCode.CONTROL, KeyCode.Z);
        settle();
        assertThat(skill()).isEqualTo(afterOne);

        type(KeyCode.H);
        assertThat(ask(() -> desk.session().selection().hidden().get()))
                .contains("food")
                .doesNotContain("knife");
        type(KeyCode.ESCAPE);
        assertThat(ask(() -> desk.session().selection().hidden().get())).isEmpty();
    }

    private void openCutting(Verdict verdict) {
        open(Skill.of("cut", List.of(Things.cutting("first", verdict))));
        show(Mode.PARTS);
        interact(() -> desk.sceneView().view().lookFrom(Camera.Preset.TOP));
        settle();
    }

    private void answer(String text) {
        settle();
        interact(() -> {
            DialogPane dialog = lookup(".dialog-pane").query();
            ((TextField) dialog.lookup(".text-field")).setText(text);
            ((Button) dialog.lookupButton(ButtonType.OK)).fire();
            stage.requestFocus();
        });
        settle();
    }

    private List<String> rows() {
        return ask(() -> lookup(".part-row .label").queryAllAs(Label.class).stream()
                .map(Label::getText)
                .toList());
    }
}
