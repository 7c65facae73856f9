package precon.ui.lesson;

import atlantafx.base.theme.Styles;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.controlsfx.control.SegmentedButton;
import precon.explain.FourScenes;
import precon.geometry.Vec3;
import precon.ui.desk.Desk;
import precon.ui.widget.Lines;
import precon.ui.widget.Widgets;
import precon.work.Words;

/** The four scenes, the candidate tests with their scores, and the tree that the student has grown. */
final class TreeBoard {
    private static final int CANDIDATES = 4;

    private final SplittableRandom random = new SplittableRandom(1);
    private final Map<FourScenes.Example, ExampleCard> cards = new LinkedHashMap<>();
    private final ListView<FourScenes.Candidate> candidates = Lines.list("candidates", this::line, picked -> refresh());
    private final ObjectProperty<Boolean> onContact = new SimpleObjectProperty<>(false);
    private final Label outline = Widgets.named("grown-tree", Widgets.text(""));
    private final Button split = Widgets.named(
            "split",
            Widgets.styled(
                    Widgets.button("Split", "Divide the scenes by the picked test", this::split), Styles.ACCENT));
    private final Node root;
    private FourScenes tree = new FourScenes();
    private Optional<FourScenes.Candidate> own = Optional.empty();
    private boolean hasDrawn;

    TreeBoard(Desk desk) {
        var grid = new GridPane(10, 10);
        for (FourScenes.Example example : FourScenes.ALL) {
            var card = new ExampleCard(desk.appearance(), example, this::drawn);
            grid.add(card, cards.size() % 2, cards.size() / 2);
            cards.put(example, card);
        }
        HBox.setHgrow(grid, Priority.ALWAYS);
        VBox.setVgrow(candidates, Priority.ALWAYS);
        candidates.setPlaceholder(Widgets.hint("Every node is a leaf."));
        candidates.getSelectionModel().selectedItemProperty().subscribe(picked -> refresh());
        var side = new VBox(
                8,
                Widgets.heading("Candidate tests, and their scores"),
                candidates,
                Widgets.row(
                        new Label("Draw for the"),
                        new SegmentedButton(
                                Widgets.option("surface", false, onContact),
                                Widgets.option("contact", true, onContact))),
                Widgets.row(
                        split,
                        Widgets.button("More candidates", "Draw further random regions", this::offerMore),
                        Widgets.button("Start again", "Throw the tree away", this::restart)),
                Widgets.heading("The tree"),
                outline);
        side.setMinWidth(380);
        root = Widgets.styled(new HBox(16, grid, side), "column", "lesson-board");
        restart();
    }

    Script script() {
        return Script.of(
                        () -> picked().isPresent(),
                        () -> hasDrawn,
                        () -> tree.splitCount() > 0,
                        () -> tree.openNode().isEmpty())
                .withBoard(root);
    }

    private Optional<FourScenes.Candidate> picked() {
        return Optional.ofNullable(candidates.getSelectionModel().getSelectedItem());
    }

    private Lines.Line line(FourScenes.Candidate candidate) {
        List<FourScenes.Example> scenes = tree.openNode();
        String whose = own.equals(Optional.of(candidate))
                ? "Yours"
                : FourScenes.PAPER_CANDIDATES.contains(candidate) ? "The paper's" : "Random";
        return new Lines.Line(
                candidate.divides(scenes) ? Words.decimal(candidate.score(scenes), 2) : "no split",
                "",
                whose + ", for the " + (candidate.onContact() ? "contact" : "surface"),
                "yes: " + FourScenes.names(candidate.side(scenes, true)),
                whose.equals("Yours"),
                false);
    }

    private void drawn(Vec3 corner, Vec3 opposite) {
        if (!tree.openNode().isEmpty()) {
            own.ifPresent(candidates.getItems()::remove);
            own = Optional.of(FourScenes.between(onContact.get(), corner, opposite));
            hasDrawn |= own.get().divides(tree.openNode());
            candidates.getItems().add(0, own.get());
            candidates.getSelectionModel().selectFirst();
        }
    }

    private void split() {
        picked().ifPresent(chosen -> {
            candidates.getItems().clear();
            tree.split(chosen);
            offerMore();
        });
    }

    private void restart() {
        tree = new FourScenes();
        candidates.getItems().setAll(FourScenes.PAPER_CANDIDATES);
        offerMore();
    }

    private void offerMore() {
        for (int count = 0; count < CANDIDATES && !tree.openNode().isEmpty(); count++) {
            candidates.getItems().add(FourScenes.draw(tree.openNode(), random));
        }
        refresh();
    }

    private void refresh() {
        List<FourScenes.Example> open = tree.openNode();
        cards.forEach((example, card) -> card.show(picked(), open.isEmpty() || open.contains(example)));
        split.setDisable(picked().filter(candidate -> candidate.divides(open)).isEmpty());
        outline.setText(String.join("\n", tree.lines()));
    }
}
