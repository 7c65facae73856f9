package precon.ui.lesson;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.regex.Pattern;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import precon.explain.FourScenes;
import precon.forest.grow.PaperForest;
import precon.geometry.Vec3;
import precon.model.Learner;
import precon.project.Edit;
import precon.project.LabelSetEdits;
import precon.scene.Scene;
import precon.scene.SceneObject;
import precon.scene.Verdict;
import precon.ui.WindowTest;
import precon.workbench.ChosenForest;

class LessonsTest extends WindowTest {

    private void begin(Lesson lesson) {
        settle();
        clickOn("#lesson-" + lesson.id());
        settle();
        assertThat(textOf("#lesson-step"))
                .startsWith("Step 1 of " + (lesson.paragraphs().size() - 2));
    }

    /** Does something, and waits until the lesson has noticed. */
    private void step(Runnable action) {
        String before = textOf("#lesson-step");
        action.run();
        until(() -> !lookup("#lesson-step").queryLabeled().getText().equals(before));
        settle();
    }

    private void edit(Edit edit) {
        step(() -> interact(() -> desk.session().apply(edit)));
    }

    @AfterEach
    void theLessonIsDone() {
        assertThat(textOf("#lesson-step")).isEqualTo("Done");
    }

    @Test
    void fromARawScanToParts() {
        begin(Lesson.SCAN);
        step(() -> drag("#scene-view").dropBy(40, 10));
        step(() -> clickOn("Find objects"));
        List<String> objects = scene().objects().stream()
                .filter(object -> !object.isTable())
                .map(SceneObject::name)
                .toList();
        edit(LabelSetEdits.assign(scene().name(), objects.subList(0, 1), "hand"));
        edit(LabelSetEdits.assign(scene().name(), objects.subList(1, 2), "bottle"));
        step(() -> type(KeyCode.D));
        step(() -> clickOn("#mode-parts"));
    }

    @Test
    void growingATree() {
        begin(Lesson.TREE);
        ListView<FourScenes.Candidate> candidates = lookup("#candidates").queryListView();
        assertThat(candidates.getItems().subList(0, 2))
                .extracting(candidate -> candidate.score(FourScenes.ALL))
                .containsExactly(-0.5, -0.25);
        step(() -> interact(() -> candidates.getSelectionModel().select(1)));

        ExampleCard card = lookup("#example-S1").query();
        step(() -> drag(card.localToScreen(card.pixelOf(new Vec3(-0.11, 0, 0.015))))
                .dropTo(card.localToScreen(card.pixelOf(new Vec3(-0.05, 0, -0.03)))));
        assertThat(FourScenes.names(candidates.getItems().get(0).side(FourScenes.ALL, true)))
                .isEqualTo("S4");
        step(() -> clickOn("#split"));
        assertThat(textOf("#grown-tree")).contains("yes: S4: invalid", "S1 S2 S3: still mixed");

        interact(() -> {
            candidates.getItems().add(0, FourScenes.PAPER_CANDIDATES.get(1));
            candidates.getSelectionModel().selectFirst();
        });
        step(() -> clickOn("#split"));
        assertThat(textOf("#grown-tree")).contains("S1 S3: valid");
    }

    @Test
    void aForestBeatsATreeAndPartsBeatObjects() {
        begin(Lesson.FOREST);
        edit(Edit.set(Learner.SEED, "1"));
        edit(Edit.set(ChosenForest.METHOD, "paper-forest"));
        edit(Edit.set(PaperForest.ELEMENTS, "all"));
        edit(Edit.set(ChosenForest.METHOD, "forest"));

        List<Integer> accuracies = Pattern.compile("(\\d+)%")
                .matcher(textOf("#lesson-figures"))
                .results()
                .map(match -> Integer.parseInt(match.group(1)))
                .toList();
        assertThat(accuracies).hasSize(5);
        assertThat(accuracies.subList(1, 5)).as("what the lesson's text claims").isSorted();
    }

    @Test
    void movingABoxChangesItsRelations() {
        begin(Lesson.RELATIONS);
        step(() -> clickOn(onScreen(scene().object("small box").orElseThrow().centre())));
        for (Vec3 shift : List.of(new Vec3(0, 0, 0.15), new Vec3(-0.1, 0.24, 0.15), new Vec3(-0.1, 0.24, 0.104))) {
            Scene moved = scene().shifting(List.of("small box"), shift);
            step(() -> interact(() -> desk.session().preview(moved)));
        }
    }

    @Test
    void whyTheBottleFalls() {
        begin(Lesson.BOTTLE);
        step(() -> type(KeyCode.L));
        for (Verdict verdict : List.of(Verdict.VALID, Verdict.INVALID)) {
            String name = skill().scenesMarked(verdict).get(0).name();
            interact(() -> desk.session().showScene(name));
            settle();
            if (verdict == Verdict.VALID) {
                step(() -> type(KeyCode.L));
                step(() -> clickOn("#tab-rule"));
            }
        }
        step(() -> clickOn("#tab-description"));
    }
}
