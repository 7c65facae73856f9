package precon.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Labeled;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.text.Text;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.testfx.util.NodeQueryUtils;
import precon.forest.Forest;
import precon.ui.desk.Mode;

/** Goes through every panel at 1280x720. */
class SmallScreenAndKeyboardTest extends WindowTest {
    private final List<String> faults = new ArrayList<>();

    @BeforeEach
    void shrink() {
        interact(() -> {
            stage.setWidth(1280);
            stage.setHeight(695);
        });
    }

    @Test
    void theFirstScreenAndTheLabelPanels() {
        inspect("first screen", "#welcome");
        openSample("place");
        show(Mode.LABEL);
        interact(() -> desk.session().selection().objects().set(Set.of("box")));
        type(KeyCode.B);
        inspect("objects", ".root");
        type(KeyCode.G);
        inspect("compose", "#label-tabs");
        show(Mode.PARTS);
        inspect("parts", ".root");
        type(KeyCode.P);
        inspect("dabbing", ".part-tools");
        assertThat(faults).isEmpty();
    }

    @Test
    void theLearnAndEvaluatePanels() {
        openSample("table");
        clickOn("#description-tuning");
        inspect("description", ".root");
        for (String tab : List.of("rule", "release")) {
            clickOn("#tab-" + tab);
            inspect(tab, ".description");
        }
        for (String tab : List.of("why", "where", "learned", "next", "compare")) {
            clickOn("#tab-" + tab);
            inspect(tab, "#forest-tabs");
        }
        show(Mode.EVALUATE);
        inspect("evaluate", ".experiments");
        assertThat(faults).isEmpty();
    }

    @Test
    void theKeyboardOpensHelpOnTheFirstScreen() {
        settle();
        type(KeyCode.F10, KeyCode.LEFT, KeyCode.DOWN);
        assertThat(ask(() -> lookup("Lessons")
                        .match(node -> node.getScene() != stage.getScene())
                        .tryQuery()))
                .isPresent();
    }

    @Test
    void theArrowsChooseWithinAGroup() {
        openSample("place");
        interact(() -> lookup("#mode-learn").query().requestFocus());
        type(KeyCode.RIGHT);
        assertThat(ask(desk.mode()::get)).isEqualTo(Mode.EVALUATE);
    }

    @Test
    void whatIsTypedIsSavedOnLeavingAndTheFirstScreenHasNoProjectBehindIt() {
        openSample("place");
        doubleClickOn("#setting-threshold").push(KeyCode.CONTROL, KeyCode.A).write("0.7");
        push(KeyCode.CONTROL, KeyCode.W);
        settle();
        assertThat(skill().scenes()).isEmpty();

        open(home.resolve("Placing"));
        assertThat(skill().settings().get(Forest.THRESHOLD)).isEqualTo(0.7);
    }

    private void inspect(String panel, String selector) {
        settle();
        List<Node> shown = ask(
                () -> visible(lookup(selector).match(NodeQueryUtils.isVisible()).query())
                        .toList());
        interact(() -> shown.stream()
                .filter(SmallScreenAndKeyboardTest::isCutShort)
                .forEach(node -> faults.add(panel + ": cut short: " + node)));
        List<Node> stops = ask(() -> shown.stream()
                .filter(node -> node.isFocusTraversable() && !node.isDisabled() && !isForArrows(node))
                .toList());
        if (stops.isEmpty()) {
            return;
        }
        interact(stops.get(0)::requestFocus);
        var reached = new HashSet<>(stops.subList(0, 1));
        for (int press = 0; press < 2 * stops.size() + 4 && !reached.containsAll(stops); press++) {
            Node focused = ask(this::tab);
            reached.add(focused);
            until(() -> lookup("#focus-ring")
                    .match(NodeQueryUtils.isVisible())
                    .query()
                    .getBoundsInParent()
                    .contains(focused.localToScene(focused.getLayoutBounds())));
        }
        stops.stream()
                .filter(stop -> !reached.contains(stop))
                .forEach(stop -> faults.add(panel + ": Tab never reaches " + stop));
    }

    /** The robot's keys would take seconds for each panel. */
    private Node tab() {
        stage.getScene()
                .getFocusOwner()
                .fireEvent(new KeyEvent(KeyEvent.KEY_PRESSED, "", "", KeyCode.TAB, false, false, false, false));
        return stage.getScene().getFocusOwner();
    }

    /** Tab stops once in a group of toggles, and a range slider stands in for its first thumb. */
    private static boolean isForArrows(Node node) {
        return (node instanceof ToggleButton toggle && toggle.getToggleGroup() != null && !toggle.isSelected())
                || node.getStyleClass().contains("low-thumb");
    }

    private static boolean isCutShort(Node node) {
        return node instanceof Labeled label
                && label.getChildrenUnmodifiable().stream()
                        .anyMatch(child -> child instanceof Text text
                                && text.getText().endsWith("...")
                                && !text.getText().equals(label.getText()));
    }

    private static Stream<Node> visible(Node node) {
        Stream<Node> children =
                node instanceof Parent parent ? parent.getChildrenUnmodifiable().stream() : Stream.empty();
        return node.isVisible()
                ? Stream.concat(Stream.of(node), children.flatMap(SmallScreenAndKeyboardTest::visible))
                : Stream.empty();
    }
}
