package precon.ui.learn;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.SplitPane;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;
import precon.disk.AtomicFile;
import precon.export.TreeSvg;
import precon.picture.Item;
import precon.picture.RegionFigures;
import precon.ui.desk.Desk;
import precon.ui.state.Values;
import precon.ui.widget.Lines;
import precon.ui.widget.Widgets;
import precon.work.Words;

/** One tree: its diagram, its tests in words, and their regions in the scene. */
final class TreesTab {
    record Row(int node, Lines.Line line) {}

    private final Desk desk;
    private final TreeChoice choice;
    private final SplitPane root;

    TreesTab(Desk desk, TreeChoice choice) {
        this.desk = desk;
        this.choice = choice;
        // Rows are plain text, so a drag that changes no answer leaves the list alone.
        ListView<Row> tests = Lines.list("tree-tests", Row::line, row -> choice.pickNode(row.node()));
        Values.follow(
                () -> {
                    List<TreeChoice.Step> steps = choice.shown()
                            .getValue()
                            .map(TreeChoice.Shown::steps)
                            .orElse(List.of());
                    List<Row> rows = IntStream.range(0, steps.size())
                            .mapToObj(index -> new Row(steps.get(index).node(), line(steps.get(index), index + 1)))
                            .toList();
                    if (!rows.equals(tests.getItems())) {
                        tests.getItems().setAll(rows);
                    }
                    emphasised()
                            .map(steps::indexOf)
                            .ifPresentOrElse(
                                    index -> tests.getSelectionModel().select((int) index),
                                    tests.getSelectionModel()::clearSelection);
                },
                choice.shown(),
                choice.node(),
                desk.session().selection().objects());
        choice.node().subscribe(node -> {
            if (node.isPresent()) {
                Lines.revealSelected(tests);
            }
        });
        tests.setPlaceholder(Widgets.hint("This tree has no tests."));

        CheckBox all = Widgets.named(
                "all-regions",
                Widgets.explained(new CheckBox("Whole path"), "Draw the region of every test on this scene's path"));
        Widgets.whole(all);
        desk.overlay(
                Values.derived(() -> regions(all.isSelected()), choice.shown(), choice.node(), all.selectedProperty()));

        Label title = Widgets.named("tree-title", new Label());
        title.textProperty()
                .bind(choice.shown()
                        .map(shown -> shown.map(view -> "Tree " + (view.treeIndex() + 1) + " votes "
                                        + (view.votes().get(view.treeIndex()) ? "valid" : "invalid"))
                                .orElse("")));
        HBox bar = Widgets.row(
                Widgets.iconButton(Feather.CHEVRON_LEFT, "Previous tree", () -> choice.stepTree(-1)),
                Widgets.named(
                        "next-tree", Widgets.iconButton(Feather.CHEVRON_RIGHT, "Next tree", () -> choice.stepTree(1))),
                title,
                Widgets.spacer(),
                all,
                Widgets.iconButton(Feather.DOWNLOAD, "Save this tree as SVG", this::save));
        bar.setSpacing(2);
        bar.setPadding(new Insets(2, 4, 0, 4));
        root = new SplitPane(Widgets.panel(bar, new TreeDiagram(desk.appearance(), choice)), tests);
        root.setDividerPositions(0.42);
    }

    Node root() {
        return root;
    }

    private Optional<TreeChoice.Step> emphasised() {
        return choice.shown()
                .getValue()
                .flatMap(shown -> choice.node().getValue().map(shown::step).orElseGet(shown::telling));
    }

    private Lines.Line line(TreeChoice.Step step, int number) {
        boolean concerned = !Collections.disjoint(
                step.region().objects(), desk.session().selection().objects().get());
        return new Lines.Line(
                number + (!step.onPath() ? "" : step.passes() ? " yes" : " no"),
                !step.onPath() ? "" : step.passes() ? "valid" : "invalid",
                step.words(),
                Words.count(step.valid() + step.invalid(), "scene"),
                concerned,
                !step.onPath());
    }

    private List<Item> regions(boolean wholePath) {
        var items = new ArrayList<Item>();
        Optional<TreeChoice.Step> emphasised = emphasised();
        emphasised.ifPresent(step -> items.addAll(RegionFigures.inFull(step.region(), step.passes())));
        choice.shown().getValue().stream()
                .flatMap(shown -> shown.steps().stream())
                .filter(step -> wholePath && step.onPath() && !emphasised.equals(Optional.of(step)))
                .forEach(step -> items.addAll(RegionFigures.faintly(step.region(), step.passes())));
        return items;
    }

    private void save() {
        choice.shown()
                .getValue()
                .ifPresent(shown -> desk.writeFile(
                        root,
                        "Save tree",
                        "tree-" + (shown.treeIndex() + 1) + ".svg",
                        (file, progress) -> AtomicFile.writeText(
                                file, TreeSvg.of(shown.forest(), shown.layout().tree(), shown.path()))));
    }
}
