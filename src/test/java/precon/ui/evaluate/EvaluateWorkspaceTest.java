package precon.ui.evaluate;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import java.util.Set;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Label;
import org.junit.jupiter.api.Test;
import precon.forest.Forest;
import precon.forest.Staging;
import precon.project.Edit;
import precon.scene.Skill;
import precon.scene.Verdict;
import precon.ui.WindowTest;
import precon.ui.desk.Mode;
import precon.ui.view.PictureView;
import precon.work.Settings;

class EvaluateWorkspaceTest extends WindowTest {
    private static final Skill HOVERING =
            Staging.hovering(24, 1).withSettings(new Settings(Map.of("trees", "20", "folds", "3")));

    private void press(String query) {
        interact(() -> lookup(query).queryAs(ButtonBase.class).fire());
        settle();
    }

    private boolean isShown(String query) {
        return ask(() -> lookup(query).query().isVisible());
    }

    @Test
    void aConfusionCellOpensItsScenes() {
        open(HOVERING.withScene(HOVERING.sceneNamed("s4").withVerdict(Verdict.INVALID)));
        show(Mode.EVALUATE);
        clickOn("#run-experiment");
        settle();
        assertThat(textOf("#chart-note")).startsWith("3-fold cross-validation of 24 scenes.");

        clickOn("Confusion");
        settle();
        clickOn("#cell-forest-invalid-valid");
        settle();
        Set<String> lit =
                ask(() -> desk.session().selection().lit().get().orElseThrow().scenes());
        assertThat(lit).contains("s4").hasSize(Integer.parseInt(textOf("#cell-forest-invalid-valid")));
        assertThat(ask(() -> lookup("#confusion-view")
                        .queryAs(PictureView.class)
                        .picture()
                        .get()
                        .items()))
                .isNotEmpty();

        clickOn("#confusion-open");
        settle();
        assertThat(ask(() -> desk.mode().get())).isEqualTo(Mode.LEARN);
        assertThat(lit).contains(scene().name());
    }

    @Test
    void aResultSaysWhenItIsOutOfDate() {
        open(HOVERING);
        show(Mode.EVALUATE);
        press("#experiment-learning-curve");
        press("#method-paper-forest");
        press("#run-experiment");
        assertThat(isShown("#report-outdated")).isFalse();
        assertThat(ask(() -> lookup("#chart-table .label").queryAllAs(Label.class).stream()
                        .map(Label::getText)
                        .toList()))
                .contains("Training scenes", "forest", "16")
                .doesNotContain("paper-forest");

        interact(() -> desk.session().apply(Edit.set(Forest.TREES, "21")));
        assertThat(isShown("#report-outdated")).isTrue();
        interact(() -> desk.session().undo());
        assertThat(isShown("#report-outdated")).isFalse();
    }

    @Test
    void testsASampleOnItsShippedTestSet() {
        openSample("cut");
        show(Mode.EVALUATE);
        press("#method-paper-forest");
        interact(() -> lookup("#test-set").queryComboBox().getSelectionModel().select(1));
        press("#run-experiment");

        assertThat(textOf("#chart-note")).contains("tested on 200 scenes");
    }

    @Test
    void oneClassSaysWhatToLabelNext() {
        open(HOVERING.withScenes(HOVERING.scenesMarked(Verdict.VALID)));
        show(Mode.EVALUATE);
        press("#run-experiment");

        assertThat(textOf("#experiment-problem")).contains("Label at least 2 scenes as invalid");
    }
}
