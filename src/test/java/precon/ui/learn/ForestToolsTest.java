package precon.ui.learn;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import precon.Sketches;
import precon.explain.Doubts;
import precon.forest.Tree;
import precon.geometry.Axis;
import precon.geometry.Vec3;
import precon.model.Prediction;
import precon.picture.Item;
import precon.picture.RegionFigures;
import precon.picture.Rgb;
import precon.picture.TreeLayout;
import precon.project.SceneEdits;
import precon.scene.Scene;
import precon.scene.Verdict;
import precon.ui.WindowTest;
import precon.ui.desk.Training;

class ForestToolsTest extends WindowTest {

    private void openAt(String sceneName) {
        openSample("cut");
        interact(() -> desk.session().showScene(sceneName));
        settle();
    }

    private void press(String query) {
        clickOn(query);
        settle();
    }

    private List<Item> drawn() {
        return ask(() -> desk.sceneView().view().picture().get().items());
    }

    private long count(Class<? extends Item> kind) {
        return drawn().stream().filter(kind::isInstance).count();
    }

    private List<?> rows(String list) {
        return ask(() -> List.copyOf(lookup(list).queryListView().getItems()));
    }

    private void clickRow(String list, int index) {
        clickOn(ask(() -> lookup(list + " .list-cell").<ListCell<?>>queryAll().stream()
                .filter(cell -> cell.getIndex() == index && cell.isVisible())
                .findFirst()
                .orElseThrow()));
        settle();
    }

    private Prediction shownVote() {
        return ask(() ->
                desk.training().judged().current().getValue().orElseThrow().prediction());
    }

    @Test
    void aPickedNodeShowsItsRegionAndItsScenes() {
        openAt("train_005");
        assertThat(drawn()).anyMatch(item -> item instanceof Item.Line line && line.colour() == Rgb.VALID);
        press("#next-tree");
        assertThat(textOf("#tree-title")).startsWith("Tree 2 ");
        List<Item> before = drawn();

        int node = ((TreesTab.Row) rows("#tree-tests").get(1)).node();
        Training.Judged judged =
                ask(() -> desk.training().judged().current().getValue()).orElseThrow();
        Tree.Node second = judged.forest().trees().get(1).node(node);
        TreeDiagram diagram = lookup("#tree-diagram").query();
        clickOn(ask(() -> diagram.localToScreen(diagram.centreOf(
                new TreeLayout(desk.training()
                        .current()
                        .getValue()
                        .orElseThrow()
                        .forest()
                        .trees()
                        .get(1)),
                node))));
        settle();

        assertThat(drawn())
                .isNotEqualTo(before)
                .containsAll(RegionFigures.inFull(
                        second.test().region(judged.reading()), second.test().passes(judged.reading())));
        assertThat(rows("#scene-list")).hasSize(second.valid() + second.invalid());
        assertThat(ask(() -> desk.training().split().get()).orElseThrow().test())
                .isEqualToIgnoringCase(judged.forest().words(second.test()));
        press("#show-all-scenes");
        assertThat(rows("#scene-list")).hasSize(33);
        assertThat(ask(() -> desk.training().split().get())).isEmpty();
    }

    @Test
    void whyNamesTheBlockerAndWhatIfRemovesItWithoutTouchingTheScene() {
        openAt("train_013");
        Scene saved = scene();
        press("#tab-why");
        assertThat(textOf("#verdict")).startsWith("Invalid").contains("sponge");
        assertThat(textOf("#blockers")).isEqualTo("sponge");
        clickRow("#reasons", 0);
        assertThat(ask(() -> desk.session().selection().objects().get())).contains("sponge");

        interact(() -> desk.session().selection().objects().set(Set.of("sponge")));
        type(KeyCode.DELETE);
        settle();
        assertThat(shownVote().valid()).isTrue();
        assertThat(textOf("#relevant-objects")).contains("knife", "gripper");
        assertThat(scene()).isEqualTo(saved);

        press("#what-if-keep");
        assertThat(skill().scenes()).hasSize(34).contains(saved);
        assertThat(scene().object("sponge")).isEmpty();
        press("#tab-next");
        assertThat(rows("#to-label")).hasSize(1);
    }

    @Test
    void draggingAnObjectChangesTheVoteUntilEscape() {
        open(Sketches.cubeOnPlate(16));
        Scene saved = scene();
        Vec3 cube = saved.object("cube").orElseThrow().centre();
        clickOn(onScreen(cube));
        settle();
        press(KeyCode.SHIFT).drag(onScreen(cube)).dropBy(0, -90).release(KeyCode.SHIFT);
        settle();

        Vec3 moved = ask(() -> desk.session().preview().getValue())
                .orElseThrow()
                .object("cube")
                .orElseThrow()
                .centre()
                .minus(cube);
        assertThat(moved.z()).isGreaterThan(0.02);
        assertThat(moved.with(Axis.Z, 0).length()).isLessThan(1e-9);
        assertThat(shownVote().valid()).isFalse();
        type(KeyCode.ESCAPE);
        settle();
        assertThat(shownVote().valid()).isTrue();
        assertThat(scene()).isEqualTo(saved);
    }

    @Test
    void theKeyboardAloneSelectsLiftsAndOrbits() {
        open(Sketches.cubeOnPlate(16));
        interact(() -> lookup("#label-set-1").query().requestFocus());
        type(KeyCode.SPACE).press(KeyCode.SHIFT).type(KeyCode.UP, 8).release(KeyCode.SHIFT);
        settle();
        assertThat(shownVote().valid()).isFalse();

        double heading = ask(() -> desk.sceneView().view().camera().getValue().heading());
        type(KeyCode.ESCAPE, KeyCode.ESCAPE, KeyCode.LEFT);
        settle();
        assertThat(shownVote().valid()).isTrue();
        assertThat(ask(() -> desk.sceneView().view().camera().getValue().heading()))
                .isGreaterThan(heading);
    }

    @Test
    void whereFindsAPlaceThatMakesTheSceneValid() {
        openAt("train_001");
        assertThat(shownVote().valid()).isFalse();
        press("#tab-where");
        press("#move-knife");
        press("#move-gripper");

        assertThat(textOf("#best-goal")).contains("down", ": valid");
        assertThat(drawn()).anyMatch(item -> item instanceof Item.Points ghost && ghost.opacity() < 1);
        assertThat(count(Item.Puff.class)).isPositive();
        press("#slice");
        assertThat(drawn().stream()
                        .filter(Item.Puff.class::isInstance)
                        .map(puff -> ((Item.Puff) puff).position().z())
                        .distinct())
                .hasSize(1);
        press("#try-shortest");
        assertThat(shownVote().valid()).isTrue();
    }

    @Test
    void learnedShowsADensityOverTheTrainingScenes() {
        openAt("train_005");
        press("#tab-learned");

        assertThat(rows("#topics")).hasSizeGreaterThan(3);
        assertThat(count(Item.Puff.class)).isGreaterThan(20);
        assertThat(count(Item.Marker.class)).isGreaterThanOrEqualTo(15);
        assertThat(lookup("#importance .label").queryAllAs(Label.class))
                .anyMatch(label -> label.getText().contains("knife"));
        press("#tab-next");
        assertThat(count(Item.Puff.class)).isZero();
    }

    @Test
    void aWrongLabelIsDisputedAndAPinnedModelShowsWhatChanged() {
        open(Sketches.cubeOnPlate(16));
        press("#tab-compare");
        press("#pin-model");
        assertThat(textOf("#comparison")).startsWith("No scene has changed");

        List<String> flipped = skill().scenesMarked(Verdict.VALID).stream()
                .map(Scene::name)
                .limit(1)
                .toList();
        interact(() -> desk.session().apply(SceneEdits.mark(flipped, Verdict.INVALID)));
        press("#tab-next");
        assertThat(rows("#contradicted"))
                .anyMatch(row -> flipped.contains(((Doubts.Scored) row).scene().name()));

        interact(() -> desk.session()
                .apply(SceneEdits.mark(
                        List.of("scene 1", "scene 3", "scene 5", "scene 7", "scene 9", "scene 11"), Verdict.VALID)));
        press("#tab-compare");
        assertThat(rows("#changed-scenes")).isNotEmpty();
        clickRow("#changed-scenes", 0);
        assertThat(scene().name())
                .isEqualTo(
                        ((Doubts.Change) rows("#changed-scenes").get(0)).scene().name());
    }

    @Test
    void anOutdatedOrImpossibleModelSaysSo() {
        open(Sketches.cubeOnPlate(4));
        press("#pause-training");
        type(KeyCode.X);
        settle();
        assertThat(textOf("#model-state")).isEqualTo("Model out of date (paused)");
        until(() -> lookup("#verdict-outdated").query().isVisible());

        press("#pause-training");
        assertThat(textOf("#model-state")).isEqualTo("No model");
        assertThat(textOf("#forest-state")).contains("1 more scene as valid");
    }
}
