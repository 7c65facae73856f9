package precon.ui.correspond;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javafx.beans.property.DoubleProperty;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.OverrunStyle;
import javafx.scene.layout.VBox;
import precon.label.Correspondences;
import precon.picture.Rgb;
import precon.scene.LabelSet;
import precon.scene.Scene;
import precon.ui.desk.Desk;
import precon.ui.state.Session;
import precon.ui.state.Values;
import precon.ui.widget.Widgets;
import precon.work.Words;

/** One scene's cells in the grid. */
final class SceneColumn extends ListCell<Scene> {
    private static final PseudoClass OPEN = PseudoClass.getPseudoClass("open");

    private final Desk desk;
    private final Session session;
    private final ObservableValue<Correspondences> grid;
    private final DoubleProperty cellHeight;
    private final Tiles tiles;
    private final Chooser chooser;
    private List<Object> shown = List.of();
    private boolean ordered;

    SceneColumn(
            Desk desk, ObservableValue<Correspondences> grid, DoubleProperty cellHeight, Tiles tiles, Chooser chooser) {
        this.desk = desk;
        session = desk.session();
        this.grid = grid;
        this.cellHeight = cellHeight;
        this.tiles = tiles;
        this.chooser = chooser;
        Values.follow(this::order, itemProperty(), grid, cellHeight, session.scene(), desk.active());
    }

    static double widthFor(double height) {
        return Math.max(62, height * 1.5);
    }

    /** Each column is built in a turn of its own, since a screenful at once would stall the window. */
    private void order() {
        if (!ordered && desk.active().getValue() && (getItem() != null || getGraphic() != null)) {
            ordered = true;
            desk.jobs().inTurn(() -> {
                ordered = false;
                fill();
            });
        }
    }

    private void fill() {
        Scene scene = getItem();
        pseudoClassStateChanged(
                OPEN,
                scene != null && session.scene().getValue().map(Scene::name).equals(Optional.of(scene.name())));
        if (scene == null) {
            shown = List.of();
            setGraphic(null);
            return;
        }
        List<LabelSet> sets = grid.getValue().sets();
        List<Correspondences.Entry> entries = grid.getValue().entries(scene);
        List<Object> wanted = List.of(scene.objects(), sets, entries, cellHeight.get());
        if (!wanted.equals(shown)) {
            shown = wanted;
            var column = new VBox(CorrespondenceGrid.GAP, name(scene));
            for (int row = 0; row < sets.size(); row++) {
                column.getChildren().add(cell(scene, sets.get(row), entries.get(row)));
            }
            setGraphic(column);
            applyCss();
        }
    }

    private Node name(Scene scene) {
        Label name = Widgets.explained(Widgets.styled(new Label(scene.name()), Styles.TEXT_SMALL), scene.name());
        name.setTextOverrun(OverrunStyle.LEADING_ELLIPSIS);
        name.setPrefSize(widthFor(cellHeight.get()), CorrespondenceGrid.NAME_HEIGHT - CorrespondenceGrid.GAP);
        name.setMinHeight(name.getPrefHeight());
        name.setAlignment(Pos.CENTER);
        name.setOnMouseClicked(click -> session.showScene(scene.name()));
        return name;
    }

    private Node cell(Scene scene, LabelSet set, Correspondences.Entry entry) {
        String badge = switch (entry.state()) {
            case PROPOSED -> "?";
            case DOUBTFUL -> "??";
            case CONFLICT, DECIDED ->
                entry.objects().size() > 1 ? "\u00D7" + entry.objects().size() : "";
            case MISSING -> "";
        };
        String meaning = switch (entry.state()) {
            case DECIDED -> Words.list(entry.objects());
            case PROPOSED -> "Proposed: " + Words.list(entry.objects());
            case DOUBTFUL -> "Proposed, but unlike the others: " + Words.list(entry.objects());
            case CONFLICT -> "Most scenes have one " + set.name() + ", but this has " + Words.list(entry.objects());
            case MISSING -> "No " + set.name() + " in this scene";
        };
        Node tile = tiles.of(
                scene,
                entry.objects(),
                widthFor(cellHeight.get()),
                cellHeight.get(),
                badge,
                meaning + ". Click to change.");
        tile.getStyleClass().add(entry.state().name().toLowerCase(Locale.ROOT));
        tile.setStyle("-precon-set: " + Rgb.hex(set.colour()));
        tile.setUserData(entry);
        tile.setOnMouseClicked(click -> chooser.open(entry, tile));
        return tile;
    }
}
