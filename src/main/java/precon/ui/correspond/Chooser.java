package precon.ui.correspond;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.TilePane;
import javafx.scene.layout.VBox;
import javafx.stage.Popup;
import javafx.stage.PopupWindow;
import javafx.stage.Window;
import precon.label.Correspondences;
import precon.label.Proposal;
import precon.project.Edit;
import precon.project.RoleEdits;
import precon.scene.Scene;
import precon.scene.SceneObject;
import precon.segment.objects.Pieces;
import precon.ui.state.Session;
import precon.ui.widget.Widgets;

/** Offers a scene's objects for one label set, just above the cell that was clicked. */
final class Chooser {
    private static final double TILE_WIDTH = 72;
    private static final double TILE_HEIGHT = 50;
    private static final int MOST_ACROSS = 8;
    private static final int MOST_OFFERED = 48;

    private final Session session;
    private final ObservableValue<Correspondences> grid;
    private final Tiles tiles;
    private final Popup popup = new Popup();

    Chooser(Session session, ObservableValue<Correspondences> grid, Tiles tiles) {
        this.session = session;
        this.grid = grid;
        this.tiles = tiles;
        popup.setAutoHide(true);
        popup.setConsumeAutoHidingEvents(false);
        popup.setAnchorLocation(PopupWindow.AnchorLocation.WINDOW_BOTTOM_LEFT);
        session.scene().subscribe(scene -> popup.hide());
    }

    void open(Correspondences.Entry entry, Node cell) {
        Bounds place = cell.localToScreen(cell.getLayoutBounds());
        Window window = cell.getScene().getWindow();
        session.showScene(entry.scene());
        show(entry.role(), window, place.getMinX(), place.getMinY() - 4);
    }

    private void show(String role, Window window, double x, double y) {
        Scene scene = session.scene().getValue().orElseThrow();
        Correspondences.Entry entry = grid.getValue().entry(scene, role);
        session.selection().objects().set(Set.copyOf(entry.objects()));
        var choices = new TilePane(4, 4);
        scene.objects().stream()
                .filter(object -> !object.isTable())
                .limit(MOST_OFFERED)
                .forEach(object ->
                        choices.getChildren().add(choice(scene, entry, object, () -> show(role, window, x, y))));
        choices.setPrefColumns(
                Math.max(1, Math.min(MOST_ACROSS, choices.getChildren().size())));
        HBox top = Widgets.row(
                Widgets.styled(new Label("Which is the " + role + "?"), Styles.TEXT_BOLD), Widgets.spacer());
        if (entry.isProposal()) {
            List<Proposal> own = grid.getValue().proposalsIn(scene.name()).stream()
                    .filter(proposal -> proposal.role().equals(role))
                    .toList();
            top.getChildren()
                    .add(Widgets.styled(
                            button("accept", "Accept", "Take the proposal", RoleEdits.accept(own)), Styles.ACCENT));
        } else if (Pieces.mergeOrder(scene, entry.objects()).size() > 1) {
            top.getChildren()
                    .add(button("join", "Join", "These are pieces of one object", RoleEdits.join(scene.name(), role)));
        }
        top.getChildren()
                .add(button("missing", "Missing", "This scene has no " + role, RoleEdits.missing(scene.name(), role)));
        Label hint = Widgets.styled(
                new Label("Shift-click adds to a group, or takes out."), Styles.TEXT_SMALL, Styles.TEXT_MUTED);
        popup.getContent().setAll(Widgets.styled(new VBox(6, top, choices, hint), "chooser"));
        popup.show(window, x, y);
    }

    private Node choice(Scene scene, Correspondences.Entry entry, SceneObject object, Runnable again) {
        boolean member = entry.objects().contains(object.name());
        Node tile = tiles.of(
                scene, List.of(object.name()), TILE_WIDTH, TILE_HEIGHT, member ? "" : object.role(), object.name());
        tile.getStyleClass().add(member ? "chosen" : "offered");
        tile.setUserData(object.name());
        tile.setOnMouseClicked(click -> {
            List<String> members = click.isShiftDown()
                    ? Stream.concat(entry.objects().stream(), Stream.of(object.name()))
                            .filter(name -> !member || !name.equals(object.name()))
                            .toList()
                    : List.of(object.name());
            decide(RoleEdits.choose(scene.name(), entry.role(), members));
            session.selection().objects().set(Set.copyOf(members));
            if (click.isShiftDown()) {
                again.run();
            }
        });
        return tile;
    }

    private Button button(String id, String text, String tooltip, Edit edit) {
        Button button = Widgets.named("choose-" + id, Widgets.button(text, tooltip, () -> decide(edit)));
        button.setFocusTraversable(false);
        return button;
    }

    private void decide(Edit edit) {
        popup.hide();
        session.apply(edit);
    }
}
