package precon.ui.description;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.event.ActionEvent;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Slider;
import javafx.scene.control.TabPane;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import precon.physics.Container;
import precon.physics.Dropper;
import precon.picture.Item;
import precon.relation.Arrangements;
import precon.scene.Scene;
import precon.scene.Skill;
import precon.scene.Verdict;
import precon.symbolic.Described;
import precon.symbolic.Description;
import precon.ui.WindowTest;
import precon.ui.desk.Mode;
import precon.ui.desk.Training;
import precon.ui.state.Selection;
import precon.workbench.ChosenDescription;

class DescriptionPanelTest extends WindowTest {
    private void openReleases(int scenes) {
        Skill table = Arrangements.sample("table");
        open(table.withScenes(table.scenes().subList(0, scenes)));
        show(Mode.LEARN);
    }

    private void tab(int index) {
        interact(() -> lookup("#description-tabs")
                .queryAs(TabPane.class)
                .getSelectionModel()
                .select(index));
        settle();
    }

    private void press(String id) {
        interact(() -> lookup(id).queryAs(ButtonBase.class).fire());
        settle();
    }

    private TextArea editor(String id) {
        return lookup(id).queryAs(TextArea.class);
    }

    private double drawnHeightOfTheBottle() {
        List<Item.Solid> drawn =
                ask(() -> desk.sceneView().view().frame().getValue().orElseThrow().picture().items().stream()
                        .flatMap(item ->
                                item instanceof Item.Solid solid && solid.tag().equals("bottle")
                                        ? Stream.of(solid)
                                        : Stream.empty())
                        .toList());
        assertThat(drawn).hasSize(1);
        return drawn.get(0).pose().position().z();
    }

    private Selection.Lit lit() {
        return ask(() -> desk.session().selection().lit().get().orElseThrow());
    }

    @Test
    void simulatingGivesScenesToLearnARuleFrom() {
        openReleases(1);
        assertThat(textOf("#rule-verdict")).contains("Mark at least one scene");
        tab(2);
        interact(() ->
                lookup("#simulate-count").queryComboBox().getSelectionModel().selectFirst());
        press("#simulate");
        assertThat(skill().examples()).hasSize(101);
        tab(1);
        assertThat(ask(() -> editor("#rule-editor").getText())).contains("tilt(mo)");
        assertThat(textOf("#rule-fit")).contains("Precision", "recall", "fitness");
        interact(() -> lookup("#setting-description-method").queryComboBox().setValue("hill-climbing"));
        settle();
        assertThat(ask(() -> editor("#rule-editor").getText().lines().count())).isGreaterThan(15);
        press("#rule-simplify");
        assertThat(ask(() -> editor("#rule-editor").getText().lines().count())).isLessThan(11);
        interact(() -> IntStream.range(0, 3).forEach(step -> desk.session().undo()));
        assertThat(skill().scenes()).hasSize(1);
    }

    @Test
    void aTypedDescriptionIsCompletedCheckedAndSaved() {
        openReleases(60);
        tab(1);
        clickOn("#rule-editor");
        interact(() -> editor("#rule-editor").clear());
        write("inverteda");
        assertThat(textOf("#rule-editor-mistake")).contains("Line 1, column 1");
        type(KeyCode.DOWN, KeyCode.DOWN, KeyCode.ENTER);
        until(() -> desk.session()
                .skill()
                .getValue()
                .settings()
                .get(ChosenDescription.TEXT)
                .equals("InvertedAlong-z(mo)"));
        settle();
        assertThat(textOf("#rule-accepted")).isEqualTo("Accepts 0 scenes");
        press("#rule-disagreeing");
        assertThat(lit().scenes()).hasSizeGreaterThan(10);
        tab(0);
        assertThat(textOf("#rule-verdict")).isEqualTo("The rule rejects this scene");
        assertThat(ask(() -> lookup("#predicate-orientation").query().getPseudoClassStates()))
                .contains(Marks.BROKEN);
    }

    @Test
    void releasePlaysTheFallAndChangesNothing() {
        openReleases(20);
        Skill before = skill();
        Scene toppling = before.scenes().stream()
                .filter(scene -> Dropper.of(before).drop(scene).reason().matches("After.*tilt.*"))
                .findFirst()
                .orElseThrow();
        interact(() -> desk.session().showScene(toppling.name()));
        tab(2);
        press("#release");
        assertThat(textOf("#release-outcome")).startsWith("Fails.");
        clickOn("#release-time");
        interact(() -> lookup("#release-time").queryAs(Slider.class).adjustValue(10));
        settle();
        assertThat(drawnHeightOfTheBottle()).isLessThan(0.1);
        tab(0);
        assertThat(drawnHeightOfTheBottle())
                .isEqualTo(toppling.membersOf("mo").get(0).centre().z());
        assertThat(skill()).isEqualTo(before);
    }

    @Test
    void ghostsBecomeScenesThatTheEditedEffectLabels() {
        openReleases(80);
        tab(2);
        press("#suggest-poses");
        press("#keep-poses");
        assertThat(skill().scenesMarked(Verdict.UNLABELLED)).hasSize(12);
        interact(() -> editor("#effect-editor").setText("height(mo,do) >= 1 m"));
        press("#relabel");
        assertThat(skill().scenesMarked(Verdict.INVALID)).hasSize(92);

        interact(() -> {
            TextField walls = lookup("#walls-tin").queryAs(TextField.class);
            walls.setText("0.005");
            walls.fireEvent(new ActionEvent());
        });
        assertThat(skill().scenes())
                .allMatch(scene ->
                        Container.thicknessOf(scene.object("tin").orElseThrow()).equals("0.005"));
    }

    @Test
    void predicatesTreeNodesAndUpsAreLinkedToTheScenes() {
        openReleases(60);
        Description above = Description.ofLines("GT-z(mo,do)");
        Map<Boolean, List<Scene>> branches = Described.of(skill()).entries().stream()
                .collect(Collectors.partitioningBy(
                        entry -> entry.meets(above), Collectors.mapping(Described.Entry::scene, Collectors.toList())));
        interact(() -> desk.session().showScene(branches.get(true).get(0).name()));
        settle();
        press("#predicate-z");
        assertThat(lit().scenes())
                .containsExactlyInAnyOrderElementsOf(
                        branches.get(true).stream().map(Scene::name).toList());
        press("#predicate-z");
        assertThat(ask(() -> desk.session().selection().lit().get())).isEmpty();

        interact(() -> desk.training()
                .split()
                .set(Optional.of(new Training.Split("it is high", branches.get(true), branches.get(false)))));
        settle();
        assertThat(textOf("#node-predicates .formula")).contains("GT-z(mo,do)", "100%");

        press("#description-tuning");
        press("#up-here");
        press("#up-flip");
        assertThat(textOf("#description-sentence")).startsWith("Bottle is upside down");
        interact(() -> lookup("#description-subject").queryComboBox().setValue("do"));
        settle();
        assertThat(textOf("#description-sentence")).startsWith("Table is").contains("below bottle");
    }
}
