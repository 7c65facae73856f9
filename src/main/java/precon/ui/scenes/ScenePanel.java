package precon.ui.scenes;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import javafx.beans.property.ObjectProperty;
import javafx.collections.ObservableList;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SelectionMode;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import precon.project.SceneEdits;
import precon.scene.Scene;
import precon.scene.Verdict;
import precon.ui.desk.Desk;
import precon.ui.state.Selection;
import precon.ui.state.Session;
import precon.ui.state.Values;
import precon.ui.widget.Dialogs;
import precon.ui.widget.LateCell;
import precon.ui.widget.Lines;
import precon.ui.widget.Widgets;
import precon.work.Words;

/** The scenes of the open skill. Selecting one opens it, and the selected ones are labelled with one key. */
public final class ScenePanel {
    private static final PseudoClass OUTDATED = PseudoClass.getPseudoClass("outdated");

    /** Up to this many changed rows are replaced one by one, which leaves the others' cells alone. */
    private static final int FEW_ROWS = 4;

    private final Desk desk;
    private final Session session;
    private final ListView<SceneRow> list = Widgets.named("scene-list", new ListView<>());
    private final ComboBox<SceneRow.Order> order =
            Widgets.named("scene-order", Widgets.choice(List.of(SceneRow.Order.values()), SceneRow.Order::title));
    private final VBox root;
    private boolean updating;

    public ScenePanel(Desk desk) {
        this.desk = desk;
        session = desk.session();
        var thumbnails = new Thumbnails(desk.jobs());
        list.setCellFactory(view -> LateCell.row(desk.jobs(), () -> new SceneCard(thumbnails)));
        list.setFixedCellSize(Thumbnails.HEIGHT + 8);
        list.setPlaceholder(Widgets.hint("No scenes"));
        list.getSelectionModel().setSelectionMode(SelectionMode.MULTIPLE);
        list.getSelectionModel().getSelectedIndices().subscribe(this::selectionChanged);
        list.setContextMenu(new ContextMenu(editItems(false).toArray(MenuItem[]::new)));
        list.setOnKeyPressed(key -> {
            if (key.getCode() == KeyCode.DELETE) {
                session.apply(SceneEdits.remove(selected()));
                key.consume();
            }
        });
        Values.follow(
                this::fill,
                session.skill(),
                desk.training().latest(),
                order.valueProperty(),
                session.selection().lit(),
                desk.appearance().dark());
        Values.follow(
                this::followOpenScene,
                session.scene().map(scene -> scene.map(Scene::name)),
                session.selection().lit(),
                order.valueProperty());
        Values.lasting(desk.training().current().map(Optional::isEmpty))
                .subscribe(outdated -> list.pseudoClassStateChanged(OUTDATED, outdated));

        VBox.setVgrow(list, Priority.ALWAYS);
        root = Widgets.panel(
                Widgets.header(
                        "Scenes",
                        Widgets.explained(
                                order,
                                "The order of the list. \"Least sure\" puts first the unlabelled scenes that would teach most.")),
                new VBox(litBar(), list, verdictBar()));
    }

    public Node root() {
        return root;
    }

    /** For the menu bar, where the shortcuts work from anywhere. */
    public List<MenuItem> menuItems() {
        var items = new ArrayList<>(editItems(true));
        items.addAll(List.of(
                new SeparatorMenuItem(),
                Widgets.item("Previous scene", "Page Up", () -> step(-1)),
                Widgets.item("Next scene", "Page Down", () -> step(1))));
        return items;
    }

    /** Opens the scene this many rows further down. */
    public void step(int rows) {
        int index = Math.max(0, Math.min(list.getItems().size() - 1, openRow() + rows));
        if (index < list.getItems().size()) {
            session.showScene(list.getItems().get(index).scene().name());
        }
    }

    private List<MenuItem> editItems(boolean keyed) {
        return List.of(
                Widgets.item("Mark valid", keyed ? "V" : "", () -> mark(Verdict.VALID)),
                Widgets.item("Mark invalid", keyed ? "X" : "", () -> mark(Verdict.INVALID)),
                Widgets.item("Mark as a demonstration", keyed ? "D" : "", () -> mark(Verdict.DEMO)),
                Widgets.item("Clear the label", keyed ? "U" : "", () -> mark(Verdict.UNLABELLED)),
                new SeparatorMenuItem(),
                Widgets.item(
                        "Rename scene...",
                        keyed ? "F2" : "",
                        () -> session.scene()
                                .getValue()
                                .ifPresent(scene -> Dialogs.askText(
                                        root,
                                        "Rename scene",
                                        "Name",
                                        scene.name(),
                                        name -> session.apply(SceneEdits.rename(scene.name(), name))))),
                Widgets.item("Delete selected scenes", "", () -> session.apply(SceneEdits.remove(selected()))));
    }

    private void mark(Verdict verdict) {
        session.apply(SceneEdits.mark(selected(), verdict));
    }

    private List<String> selected() {
        List<String> names = session.selection().scenes().get();
        return names.isEmpty()
                ? session.scene().getValue().map(Scene::name).stream().toList()
                : names;
    }

    private Node verdictBar() {
        HBox bar = Widgets.styled(Widgets.row(), "verdict-bar");
        Map<Verdict, String> tips = Map.of(
                Verdict.VALID,
                "The skill can run here (V)",
                Verdict.INVALID,
                "The skill cannot run here (X)",
                Verdict.DEMO,
                "Shows the contacts that parts grow from (D)");
        for (Verdict verdict : List.of(Verdict.VALID, Verdict.INVALID, Verdict.DEMO)) {
            Button button = Widgets.named(
                    "mark-" + verdict.word(),
                    Widgets.button(
                            Words.capitalised(verdict.word()), tips.getOrDefault(verdict, ""), () -> mark(verdict)));
            button.setMaxWidth(Double.MAX_VALUE);
            HBox.setHgrow(button, Priority.ALWAYS);
            session.scene()
                    .subscribe(scene -> Styles.addStyleClass(
                            button,
                            scene.filter(open -> open.verdict() == verdict).isPresent() ? verdict.word() : "other",
                            "other",
                            verdict.word()));
            bar.getChildren().add(button);
        }
        bar.disableProperty().bind(session.scene().map(Optional::isEmpty));
        return bar;
    }

    private Node litBar() {
        ObjectProperty<Optional<Selection.Lit>> lit = session.selection().lit();
        Label title = Widgets.styled(Widgets.text(""), Styles.TEXT_SMALL);
        title.textProperty()
                .bind(lit.map(shown -> shown.map(
                                scenes -> Words.count(scenes.scenes().size(), "scene") + ": " + scenes.title())
                        .orElse("")));
        Button close = Widgets.named(
                "show-all-scenes",
                Widgets.iconButton(Feather.X, "Show all scenes (Esc)", () -> lit.set(Optional.empty())));
        return Widgets.shownWhile(
                lit.map(Optional::isPresent), Widgets.styled(Widgets.row(title, Widgets.spacer(), close), "lit-bar"));
    }

    private void fill() {
        Optional<Selection.Lit> lit = session.selection().lit().get();
        List<Scene> scenes = session.skill().getValue().scenes().stream()
                .filter(scene ->
                        lit.map(shown -> shown.scenes().contains(scene.name())).orElse(true))
                .toList();
        List<SceneRow> rows = SceneRow.of(
                scenes,
                desk.training().latest().getValue(),
                order.getValue(),
                session.skill().getValue().labelSets(),
                desk.appearance().backdrop());
        Set<String> chosen = new HashSet<>(session.selection().scenes().get());
        updating = true;
        show(rows);
        list.getSelectionModel().clearSelection();
        int open = openRow();
        if (open >= 0) {
            if (chosen.size() > 1 && chosen.contains(rows.get(open).scene().name())) {
                list.getSelectionModel()
                        .selectIndices(
                                open,
                                IntStream.range(0, rows.size())
                                        .filter(row -> row != open
                                                && chosen.contains(
                                                        rows.get(row).scene().name()))
                                        .toArray());
            }
            list.getSelectionModel().select(open);
        }
        updating = false;
        publishSelection();
    }

    private void show(List<SceneRow> rows) {
        ObservableList<SceneRow> shown = list.getItems();
        if (rows.size() == shown.size()) {
            int[] changed = IntStream.range(0, rows.size())
                    .filter(row -> !rows.get(row).equals(shown.get(row)))
                    .limit(FEW_ROWS + 1)
                    .toArray();
            if (changed.length <= FEW_ROWS) {
                IntStream.of(changed).forEach(row -> shown.set(row, rows.get(row)));
                return;
            }
        }
        shown.setAll(rows);
    }

    private int openRow() {
        Optional<String> name = session.scene().getValue().map(Scene::name);
        return IntStream.range(0, list.getItems().size())
                .filter(row ->
                        name.equals(Optional.of(list.getItems().get(row).scene().name())))
                .findFirst()
                .orElse(-1);
    }

    private void followOpenScene() {
        if (updating) {
            return;
        }
        int row = openRow();
        updating = true;
        list.getSelectionModel().clearSelection();
        if (row >= 0) {
            list.getSelectionModel().select(row);
            Lines.revealSelected(list);
        }
        updating = false;
        publishSelection();
    }

    private void selectionChanged() {
        if (updating) {
            return;
        }
        publishSelection();
        List<String> names = session.selection().scenes().get();
        if (!names.isEmpty()
                && session.scene()
                        .getValue()
                        .filter(open -> names.contains(open.name()))
                        .isEmpty()) {
            updating = true;
            session.showScene(names.get(0));
            updating = false;
        }
    }

    private void publishSelection() {
        session.selection()
                .scenes()
                .set(list.getSelectionModel().getSelectedItems().stream()
                        .map(row -> row.scene().name())
                        .toList());
    }
}
