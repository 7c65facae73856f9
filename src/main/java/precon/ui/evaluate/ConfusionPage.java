package precon.ui.evaluate;

import atlantafx.base.theme.Styles;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.Property;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.event.ActionEvent;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import precon.evaluate.Confusion;
import precon.picture.Look;
import precon.picture.Picture;
import precon.picture.ScenePicture;
import precon.scene.LabelSet;
import precon.scene.Scene;
import precon.scene.Verdict;
import precon.ui.desk.Desk;
import precon.ui.desk.Mode;
import precon.ui.state.Live;
import precon.ui.state.Selection;
import precon.ui.state.Values;
import precon.ui.view.PictureView;
import precon.ui.widget.Widgets;
import precon.work.Words;

/** The confusion matrices. A cell lists its scenes, and shows the one that is chosen. */
final class ConfusionPage {
    private final Desk desk;
    private final VBox matrices = new VBox(14);
    private final ListView<Confusion.Judged> scenes = Widgets.named("confusion-scenes", new ListView<>());
    private final Label heading = Widgets.named("confusion-heading", Widgets.text(""));
    private final ObjectProperty<Optional<Request.Outcome>> outcome = new SimpleObjectProperty<>(Optional.empty());
    private final Node node;

    private record Shown(List<LabelSet> labelSets, Scene scene) {}

    private record Cell(Confusion confusion, boolean labelled, boolean judged) {
        /** A cell of mistakes, if there are any. */
        static Cell ofMistakes(Confusion confusion) {
            return Stream.of(new Cell(confusion, false, true), new Cell(confusion, true, false))
                    .filter(cell -> !cell.scenes().isEmpty())
                    .findFirst()
                    .orElse(new Cell(confusion, true, true));
        }

        List<Confusion.Judged> scenes() {
            return confusion.cell(labelled, judged);
        }

        String words() {
            return "Labelled " + word(labelled) + ", judged " + word(judged);
        }
    }

    ConfusionPage(Desk desk) {
        this.desk = desk;
        var view = Widgets.named("confusion-view", new PictureView(desk.jobs(), desk.appearance()));
        ObservableValue<Optional<Shown>> shown =
                Values.derived(this::chosen, outcome, scenes.getSelectionModel().selectedItemProperty());
        Live<Picture> picture =
                desk.live("", shown, (each, progress) -> ScenePicture.of(each.labelSets, each.scene, Look.PLAIN));
        picture.current()
                .subscribe(drawn -> drawn.ifPresent(ready -> {
                    view.picture().set(ready);
                    view.frameBox(ready.focus());
                }));
        view.visibleProperty().bind(shown.map(Optional::isPresent));
        scenes.setCellFactory(list -> new JudgedCell());
        scenes.setPlaceholder(Widgets.hint("No scenes."));
        scenes.setPrefHeight(130);
        scenes.setMinHeight(130);
        scenes.getStyleClass().add(Styles.DENSE);
        scenes.setOnMouseClicked(event -> {
            if (event.getClickCount() == 2) {
                openInLearn();
            }
        });
        Button open = Widgets.named(
                "confusion-open",
                Widgets.button("Open in Learn", "See why the forest decides as it does.", this::openInLearn));
        Widgets.shownWhile(Values.derived(() -> ownScene().isPresent(), outcome, shown), open);
        VBox.setVgrow(view, Priority.ALWAYS);
        VBox right = Widgets.styled(new VBox(6, Widgets.row(heading, Widgets.spacer(), open), scenes, view), "column");
        right.setMinWidth(0);
        right.setPrefWidth(0);
        HBox.setHgrow(right, Priority.ALWAYS);
        ScrollPane left = Widgets.column(matrices);
        left.setMinWidth(290);
        node = new HBox(left, right);
    }

    Node node() {
        return node;
    }

    /** Starts with the first method's mistakes, if it made any. */
    void present(Request.Outcome result) {
        outcome.set(Optional.of(result));
        // The old buttons follow the old property, and go with it.
        var picked = new SimpleObjectProperty<>(
                Cell.ofMistakes(result.report().confusions().get(0)));
        picked.subscribe(this::list);
        matrices.getChildren()
                .setAll(result.report().confusions().stream()
                        .map(confusion -> matrix(confusion, picked))
                        .toList());
    }

    private Node matrix(Confusion confusion, Property<Cell> picked) {
        GridPane grid = Widgets.styled(new GridPane(), "confusion");
        grid.add(Widgets.heading(confusion.method()), 0, 0, 3, 1);
        for (boolean labelled : new boolean[] {true, false}) {
            int place = labelled ? 1 : 2;
            grid.add(Widgets.styled(Widgets.hint("judged\n" + word(labelled)), "column-title"), place, 1);
            grid.add(Widgets.hint("labelled\n" + word(labelled)), 0, place + 1);
            for (boolean judged : new boolean[] {true, false}) {
                grid.add(button(new Cell(confusion, labelled, judged), picked), judged ? 1 : 2, place + 1);
            }
        }
        return grid;
    }

    private Node button(Cell cell, Property<Cell> picked) {
        int count = cell.scenes().size();
        ToggleButton button = Widgets.styled(
                Widgets.option(String.valueOf(count), cell, picked),
                count == 0 ? "none" : cell.labelled == cell.judged ? "right" : "wrong");
        button.addEventHandler(ActionEvent.ACTION, press -> light(cell));
        return Widgets.named(
                "cell-" + cell.confusion.method() + "-" + word(cell.labelled) + "-" + word(cell.judged),
                Widgets.explained(button, cell.words() + ". Click to see the scenes."));
    }

    private void light(Cell cell) {
        if (outcome.get().filter(Request.Outcome::testedOwnScenes).isPresent()) {
            Set<String> names =
                    cell.scenes().stream().map(Confusion.Judged::scene).collect(Collectors.toSet());
            desk.session()
                    .selection()
                    .lit()
                    .set(Optional.of(new Selection.Lit(cell.words(), names)).filter(lit -> !names.isEmpty()));
        }
    }

    private void list(Cell cell) {
        heading.setText(cell.words() + " by " + cell.confusion.method());
        scenes.getItems()
                .setAll(cell.scenes().stream()
                        .sorted(Comparator.comparing(Confusion.Judged::scene))
                        .toList());
        scenes.getSelectionModel().selectFirst();
    }

    private Optional<Shown> chosen() {
        Confusion.Judged judged = scenes.getSelectionModel().getSelectedItem();
        return judged == null
                ? Optional.empty()
                : outcome.get()
                        .flatMap(result -> result.tested().scene(judged.scene()))
                        .map(scene ->
                                new Shown(desk.session().skill().getValue().labelSets(), scene));
    }

    private Optional<Scene> ownScene() {
        return outcome.get()
                .filter(Request.Outcome::testedOwnScenes)
                .flatMap(result -> chosen())
                .flatMap(each -> desk.session().skill().getValue().scene(each.scene.name()));
    }

    private void openInLearn() {
        ownScene().ifPresent(scene -> {
            desk.session().showScene(scene.name());
            desk.mode().set(Mode.LEARN);
        });
    }

    private static String word(boolean valid) {
        return (valid ? Verdict.VALID : Verdict.INVALID).word();
    }

    private static final class JudgedCell extends ListCell<Confusion.Judged> {
        @Override
        protected void updateItem(Confusion.@Nullable Judged judged, boolean empty) {
            super.updateItem(judged, empty);
            setText(judged == null ? "" : judged.scene() + "  ·  score " + Words.decimal(judged.score(), 2));
        }
    }
}
