package precon.ui.compose;

import atlantafx.base.theme.Styles;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.ObjDoubleConsumer;
import java.util.stream.Stream;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import precon.geometry.Axis;
import precon.geometry.Box;
import precon.geometry.Pose;
import precon.geometry.Vec3;
import precon.label.Arranging;
import precon.picture.Rgb;
import precon.scene.Scene;
import precon.scene.SceneObject;
import precon.scene.SolidShape;
import precon.scene.table.Cells;
import precon.ui.desk.Desk;
import precon.ui.state.Live;
import precon.ui.state.Notices;
import precon.ui.state.Session;
import precon.ui.state.Values;
import precon.ui.widget.Dialogs;
import precon.ui.widget.Widgets;
import precon.work.BadInputException;
import precon.work.Words;
import precon.workbench.ImportScans;

/** Duplicates scenes, and moves, turns, adds and removes their objects. */
public final class ComposePanel {
    private static final int MOST_KNOWN_OBJECTS = 30;
    private static final double CENTIMETRE = 0.01;

    private static final double LARGEST_NUMBER = 1e10;

    private final Session session;
    private final Notices notices;
    private final Composer composer;
    private final Runnable reveal;
    private final Node root;

    /** {@code reveal} brings the panel to the front. */
    public ComposePanel(Desk desk, Runnable reveal) {
        this.reveal = reveal;
        session = desk.session();
        notices = desk.notices();
        composer = new Composer(desk);
        ObservableValue<List<SceneObject>> selected = Values.derived(
                this::selected, session.shownScene(), session.selection().objects());
        Live<Box> bounds = desk.live(
                "",
                selected.map(objects -> Optional.of(objects).filter(some -> !some.isEmpty())),
                (objects, progress) -> Arranging.bounds(objects));
        ObservableValue<Optional<Handles>> handles =
                Values.derived(() -> bounds.latest().getValue().map(Handles::around), bounds.latest());
        desk.overlay(handles.map(shown -> shown.map(Handles::items).orElse(List.of())));
        desk.tool(new SimpleObjectProperty<>(new MoveTool(session, handles)));
        ObservableValue<Optional<Vec3>> size =
                selected.map(objects -> objects.size() == 1 && objects.get(0).shape() instanceof SolidShape solid
                        ? Optional.of(solid.size())
                        : Optional.empty());
        Label title = Widgets.styled(new Label(), Styles.TEXT_BOLD);
        title.textProperty()
                .bind(selected.map(objects ->
                        Words.list(objects.stream().map(SceneObject::name).toList())));
        var details = new VBox(
                8,
                title,
                numbers(
                        "Centre (cm)",
                        "centre",
                        "The middle of the selection's box, along ",
                        bounds.latest().map(box -> box.map(Box::centre)),
                        CENTIMETRE,
                        composer::moveCentre),
                numbers(
                        "Turn by (\u00B0)",
                        "turn",
                        "Turns the selection, anticlockwise about the world's ",
                        new SimpleObjectProperty<>(Optional.empty()),
                        1,
                        composer::turn),
                Widgets.shownWhile(
                        size.map(Optional::isPresent),
                        numbers(
                                "Size (cm)",
                                "size",
                                "The solid's size along its own ",
                                size,
                                CENTIMETRE,
                                composer::resize)),
                Widgets.row(
                        Widgets.named(
                                "compose-drop",
                                Widgets.button(
                                        "Drop to the surface",
                                        "Lower the selection until it rests on what is under it (Z)",
                                        composer::drop)),
                        Widgets.named(
                                "compose-remove",
                                Widgets.button("Remove", "Take the selection out of this scene", composer::remove))));
        root = Widgets.column(
                Widgets.row(
                        Widgets.named(
                                "compose-duplicate",
                                Widgets.button(
                                        "Duplicate scene",
                                        "Make an unlabelled copy of this scene, to change (Ctrl+D)",
                                        composer::duplicateScene)),
                        addMenu()),
                Widgets.shownWhile(
                        selected.map(List::isEmpty),
                        Widgets.hint(
                                "To make an invalid scene of a valid one, duplicate it, then drag an object away or add an obstacle. Click an object for its handles and numbers.")),
                Widgets.shownWhile(selected.map(objects -> !objects.isEmpty()), details));
    }

    public Node root() {
        return root;
    }

    public List<MenuItem> menuItems() {
        return List.of(
                Widgets.item("Move and turn objects", "G", reveal),
                Widgets.item("Drop to the surface", "Z", composer::drop),
                Widgets.item("Duplicate scene", "Shortcut+D", () -> {
                    reveal.run();
                    composer.duplicateScene();
                }));
    }

    private List<SceneObject> selected() {
        Set<String> names = session.selection().objects().get();
        return session.shownScene().getValue().stream()
                .flatMap(scene -> scene.objects().stream())
                .filter(object -> names.contains(object.name()))
                .toList();
    }

    private Node addMenu() {
        MenuButton menu = Widgets.named(
                "compose-add",
                Widgets.explained(
                        Widgets.styled(new MenuButton("Add"), Styles.SMALL),
                        "Add a solid, a mesh, or an object that this skill already has"));
        var known = new Menu("From this skill");
        menu.getItems()
                .addAll(
                        solid("Box", SolidShape.Kind.BOX, new Vec3(0.08, 0.06, 0.05)),
                        solid("Cylinder", SolidShape.Kind.CYLINDER, new Vec3(0.06, 0.06, 0.1)),
                        solid("Ball", SolidShape.Kind.SPHERE, Vec3.all(0.07)),
                        new SeparatorMenuItem(),
                        Widgets.item(
                                "Mesh or cloud file...",
                                "",
                                () -> Dialogs.filesToOpen(menu, "Add object models")
                                        .forEach(file -> composer.add(() -> ImportScans.model(file)))),
                        known);
        menu.setOnShowing(event -> {
            known.getItems().setAll(knownObjects());
            known.setDisable(known.getItems().isEmpty());
        });
        return menu;
    }

    private MenuItem solid(String title, SolidShape.Kind kind, Vec3 size) {
        return Widgets.item(
                title,
                "",
                () -> composer.add(() -> SceneObject.of(
                        title.toLowerCase(Locale.ROOT), "", new SolidShape(kind, size, List.of()), Pose.IDENTITY)));
    }

    /** One of each name, those of the open scene first. A copy keeps its role only if the scene lacks it. */
    private List<MenuItem> knownObjects() {
        Optional<Scene> open = session.scene().getValue();
        var byName = new LinkedHashMap<String, SceneObject>();
        Stream.concat(open.stream(), session.skill().getValue().scenes().stream())
                .flatMap(scene -> scene.objects().stream())
                .filter(object -> !object.isTable())
                .forEach(object -> byName.putIfAbsent(
                        object.name()
                                + (object.role().isEmpty() || object.role().equals(object.name())
                                        ? ""
                                        : " (" + object.role() + ")"),
                        object));
        return byName.entrySet().stream()
                .limit(MOST_KNOWN_OBJECTS)
                .map(entry -> {
                    SceneObject object = entry.getValue();
                    boolean lacking = open.map(
                                    scene -> scene.membersOf(object.role()).isEmpty())
                            .orElse(true);
                    return Widgets.item(
                            entry.getKey(),
                            "",
                            () -> composer.add(() -> lacking ? object : object.withRoles(List.of())));
                })
                .toList();
    }

    private static double number(String typed) {
        double number = Cells.parseNumber(typed.strip().replace(',', '.'));
        if (Double.isNaN(number) || Math.abs(number) >= LARGEST_NUMBER) {
            throw new BadInputException("Type a number, such as 2.5, not \"" + typed + "\".");
        }
        return number;
    }

    private Node numbers(
            String title,
            String id,
            String tooltip,
            ObservableValue<Optional<Vec3>> value,
            double unit,
            ObjDoubleConsumer<Axis> entered) {
        var label = new Label(title);
        label.setMinWidth(80);
        HBox row = Widgets.row(label);
        for (Axis axis : Axis.values()) {
            TextField field = Widgets.field(
                    value.map(known -> known.map(vector -> Words.decimal(vector.along(axis) / unit, 1))
                            .orElse("")),
                    typed -> notices.attempt(() -> entered.accept(axis, number(typed) * unit)));
            field.setId("compose-" + id + "-" + axis.letter());
            field.setPromptText(axis.letter());
            field.setPrefWidth(66);
            field.setStyle("-color-input-border: " + Rgb.hex(Rgb.ofAxis(axis)));
            row.getChildren().add(Widgets.explained(field, tooltip + axis.letter()));
        }
        return row;
    }
}
