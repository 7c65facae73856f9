package precon.ui.sets;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Label;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.scene.shape.Circle;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import precon.picture.Rgb;
import precon.project.Edit;
import precon.project.LabelSetEdits;
import precon.scene.LabelSet;
import precon.scene.Scene;
import precon.scene.SceneObject;
import precon.scene.Skill;
import precon.ui.desk.Desk;
import precon.ui.state.Session;
import precon.ui.state.Values;
import precon.ui.widget.Dialogs;
import precon.ui.widget.Widgets;
import precon.work.Words;

/** Lists the label sets with their members in the open scene, and assigns the selected objects to them. */
public final class LabelSetPanel {
    private static final int KEYED_SETS = 9;

    private final Session session;
    private final Node view;
    private final VBox rows = new VBox();
    private final VBox root;

    public LabelSetPanel(Desk desk) {
        session = desk.session();
        view = desk.sceneView().view();
        var scroll = new ScrollPane(rows);
        scroll.setFitToWidth(true);
        root = Widgets.panel(
                Widgets.header(
                        "Label sets",
                        Widgets.named(
                                "add-label-set",
                                Widgets.iconButton(
                                        Feather.PLUS,
                                        "Add a label set, with the selected objects in it (N)",
                                        this::add))),
                scroll);
        Values.follow(
                this::fill,
                session.skill().map(Skill::labelSets),
                session.scene().map(scene -> scene.map(Scene::objects)),
                session.selection().objects());
    }

    public Node root() {
        return root;
    }

    public List<MenuItem> menuItems() {
        var assign = new Menu("Assign selected objects to");
        session.skill().map(Skill::labelSets).subscribe(sets -> {
            var items = new ArrayList<MenuItem>();
            for (LabelSet set : sets) {
                items.add(Widgets.item(
                        set.name(),
                        items.size() < KEYED_SETS ? String.valueOf(items.size() + 1) : "",
                        () -> assign(set.name())));
            }
            items.add(Widgets.item("Clutter", "0", () -> assign("")));
            assign.getItems().setAll(items);
        });
        return List.of(Widgets.item("New label set...", "N", this::add), assign);
    }

    private void add() {
        Dialogs.askText(
                root,
                "New label set",
                "Name",
                "",
                name -> session.apply(new Edit("add label set", skill -> {
                    Skill added = LabelSetEdits.add(name).change().apply(skill);
                    return session.scene()
                            .getValue()
                            .map(scene -> LabelSetEdits.assign(scene.name(), selected(), name.strip())
                                    .change()
                                    .apply(added))
                            .orElse(added);
                })));
    }

    private Set<String> selected() {
        return session.selection().objects().get();
    }

    private void assign(String set) {
        session.scene()
                .getValue()
                .ifPresent(scene -> session.apply(LabelSetEdits.assign(scene.name(), selected(), set)));
    }

    private void fill() {
        Optional<Scene> scene = session.scene().getValue();
        var nodes = new ArrayList<Node>();
        for (LabelSet set : session.skill().getValue().labelSets()) {
            nodes.add(setRow(
                    set,
                    nodes.size() + 1,
                    scene.map(open -> open.membersOf(set.name())).orElse(List.of())));
        }
        List<SceneObject> objects = scene.map(Scene::objects).orElse(List.of());
        nodes.add(row(
                "Clutter",
                objects.stream().filter(object -> object.roles().isEmpty()).toList(),
                "none",
                "The objects in no label set (0)",
                dot(Rgb.NEUTRAL)));
        nodes.add(row(
                "All objects",
                objects.stream().filter(object -> !object.isTable()).toList(),
                "none",
                "This set always exists. It is how the forest sees obstacles.",
                new FontIcon(Feather.LAYERS)));
        if (nodes.size() == 2) {
            Label hint = Widgets.hint("Select an object and press N to name its role.");
            hint.setPadding(new Insets(6, 10, 6, 10));
            nodes.add(hint);
        }
        Widgets.refill(rows, nodes);
    }

    private Node setRow(LabelSet set, int number, List<SceneObject> members) {
        var swatch = new Button("", dot(set.colour()));
        swatch.setFocusTraversable(false);
        Widgets.explained(Widgets.styled(swatch, "swatch"), "Change the colour")
                .setOnAction(event -> recolour(set, swatch));
        HBox row = row(
                set.name(),
                members,
                "missing",
                "Double-click to rename; right-click or Shift+F10 for more."
                        + (number <= KEYED_SETS ? " The key " + number + " assigns the selected objects." : ""),
                swatch);
        row.setId("label-set-" + number);
        boolean allIn = members.stream().map(SceneObject::name).toList().containsAll(selected());
        if (!allIn) {
            row.getChildren()
                    .add(Widgets.styled(
                            Widgets.button(
                                    number <= KEYED_SETS ? String.valueOf(number) : "+",
                                    "Assign the selected objects to " + set.name(),
                                    () -> assign(set.name())),
                            "assign"));
        }
        Runnable rename = () -> Dialogs.askText(
                root,
                "Rename label set",
                "Name",
                set.name(),
                name -> session.apply(LabelSetEdits.rename(set.name(), name)));
        row.addEventHandler(MouseEvent.MOUSE_CLICKED, click -> {
            if (click.getClickCount() == 2) {
                rename.run();
            }
        });
        row.setOnContextMenuRequested(request -> {
            MenuItem include = Widgets.item(
                    allIn ? "Take the selected objects out" : "Also put the selected objects here",
                    "",
                    () -> session.scene()
                            .getValue()
                            .ifPresent(scene -> session.apply(
                                    LabelSetEdits.include(scene.name(), selected(), set.name(), !allIn))));
            include.setDisable(selected().isEmpty());
            new ContextMenu(
                            include,
                            Widgets.item("Rename...", "", rename),
                            Widgets.item("Colour...", "", () -> recolour(set, swatch)),
                            Widgets.item("Delete", "", () -> session.apply(LabelSetEdits.remove(set.name()))))
                    .show(root.getScene().getWindow(), request.getScreenX(), request.getScreenY());
        });
        return row;
    }

    private HBox row(String title, List<SceneObject> members, String whenEmpty, String tooltip, Node mark) {
        List<String> names = members.stream().map(SceneObject::name).toList();
        Label name = Widgets.explained(new Label(title), tooltip);
        Label found = Widgets.styled(
                new Label(
                        names.isEmpty()
                                ? whenEmpty
                                : names.size() > 2 ? Words.count(names.size(), "object") : String.join(", ", names)),
                Styles.TEXT_MUTED,
                Styles.TEXT_SMALL);
        var slot = new StackPane(mark);
        slot.setMinWidth(18);
        HBox row = Widgets.styled(Widgets.row(slot, name, Widgets.spacer(), found), "set-row");
        if (!names.isEmpty() && selected().containsAll(names)) {
            row.getStyleClass().add("chosen");
        }

        row.setAccessibleText(title + ", " + found.getText());
        Widgets.pickedByKey(row, key -> {
            Set<String> kept = key.isShiftDown() ? selected() : Set.of();
            // The arrows then move what was picked.
            view.requestFocus();
            session.selection()
                    .objects()
                    .set(Stream.concat(kept.stream(), names.stream()).collect(Collectors.toUnmodifiableSet()));
        });
        row.setOnMouseClicked(click -> {
            if (click.getButton() == MouseButton.PRIMARY) {
                session.selection().objects().set(Set.copyOf(names));
            }
        });
        return row;
    }

    private void recolour(LabelSet set, Node anchor) {
        ColourChooser.show(anchor, set.colour(), colour -> session.apply(LabelSetEdits.recolour(set.name(), colour)));
    }

    private static Node dot(int colour) {
        return new Circle(6, Widgets.colour(colour));
    }
}
