package precon.ui;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.SplitPane;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import precon.picture.Camera;
import precon.picture.Look;
import precon.scene.Scene;
import precon.ui.desk.Desk;
import precon.ui.desk.Mode;
import precon.ui.desk.Workspace;
import precon.ui.state.Preferences;
import precon.ui.view.SceneView;
import precon.ui.widget.Deck;
import precon.ui.widget.Widgets;

/** Arranges the panels: scenes and label sets at the left, the 3D view in the middle, the workspace about it. */
final class Layout {
    private static final double NARROWEST_SIDE = 320;

    private final Preferences preferences;
    private final Node left;

    private final SplitPane across = new SplitPane();
    private final SplitPane down = new SplitPane();
    private final SplitPane beside = new SplitPane();
    private final Deck side;
    private final Deck bottom;
    private final Deck middle;
    private final Deck root;
    private Optional<Mode> shown = Optional.empty();

    Layout(Desk desk, Node scenes, Node labelSets, Preferences preferences) {
        this.preferences = preferences;
        side = new Deck(desk.jobs());
        bottom = new Deck(desk.jobs());
        middle = new Deck(desk.jobs());
        root = new Deck(desk.jobs());
        var column = new SplitPane(Deck.of(desk.jobs(), scenes), Deck.of(desk.jobs(), labelSets));
        column.setOrientation(Orientation.VERTICAL);
        column.setDividerPositions(preferences.number("scenes", 0.69));
        column.getDividers()
                .get(0)
                .positionProperty()
                .subscribe(position -> preferences.put("scenes", position.doubleValue()));
        column.setMinWidth(215);
        left = column;

        down.setOrientation(Orientation.VERTICAL);
        down.getItems().addAll(beside, bottom);
        beside.getItems().addAll(Widgets.panel(viewHeader(desk), desk.sceneView()), side);
        across.getItems().add(middle);
        side.setMinWidth(NARROWEST_SIDE);
        SplitPane.setResizableWithParent(left, false);
    }

    /** Empty until a workspace is first shown, so that the first screen need not wait for its styling. */
    Node root() {
        return root;
    }

    /** A presentation has no panels at the left. */
    void show(Mode mode, Workspace workspace, boolean presenting) {
        remember();
        root.show(Optional.of(across));
        shown = Optional.of(mode);
        if (presenting) {
            across.getItems().remove(left);
        } else if (!across.getItems().contains(left)) {
            across.getItems().add(0, left);
        }
        across.setDividerPositions(preferences.number("left", 0.185));
        middle.show(workspace.cover().or(() -> Optional.of(down)));
        if (workspace.cover().isEmpty()) {
            side.show(workspace.side());
            bottom.show(workspace.bottom());
            bottom.setMaxHeight(workspace.bottom().isPresent() ? Double.MAX_VALUE : 0);
            beside.setDividerPositions(preferences.number(key("side", mode), 0.66));
            down.setDividerPositions(
                    workspace.bottom().isEmpty()
                            ? 1
                            : preferences.number(key("bottom", mode), mode == Mode.LEARN ? 0.66 : 0.72));
        }
    }

    void remember() {
        shown.ifPresent(mode -> Map.of("left", across, key("side", mode), beside, key("bottom", mode), down)
                .forEach((key, pane) -> {
                    if (!pane.getDividers().isEmpty() && pane.getWidth() > 0) {
                        preferences.put(key, pane.getDividerPositions()[0]);
                    }
                }));
    }

    private static String key(String place, Mode mode) {
        return place + "-" + mode.title();
    }

    private static Node viewHeader(Desk desk) {
        SceneView scene = desk.sceneView();
        ComboBox<Look.Colouring> colouring = Widgets.named(
                "colouring",
                Widgets.explained(
                        Widgets.choice(List.of(Look.Colouring.values()), Look.Colouring::title), "Colour by (C)"));
        colouring.valueProperty().bindBidirectional(scene.colouring());
        MenuButton views = Widgets.named(
                "views",
                Widgets.explained(
                        Widgets.styled(new MenuButton("", new FontIcon(Feather.VIDEO)), Styles.SMALL, Styles.FLAT),
                        "Look from"));
        for (Camera.Preset preset : Camera.Preset.values()) {
            views.getItems()
                    .add(Widgets.item(preset.title(), "", () -> scene.view().lookFrom(preset)));
        }
        HBox header = Widgets.header(
                "Scene",
                colouring,
                views,
                Widgets.iconButton(Feather.MAXIMIZE, "Frame the selection or the scene (F)", scene::frameSelection),
                Widgets.iconToggle(Feather.TAG, "Show the objects' roles", scene.captioned()));
        var name = Widgets.named("scene-name", new Label());
        name.textProperty()
                .bind(desk.session().scene().map(open -> open.map(Scene::name).orElse("")));
        header.getChildren().add(1, name);
        return header;
    }
}
