package precon.ui.parts;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.BooleanProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.Slider;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.scene.paint.Color;
import javafx.scene.shape.Circle;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import precon.scene.Skill;
import precon.scene.Verdict;
import precon.segment.Contacts;
import precon.segment.parts.PartEdits;
import precon.segment.parts.PartFinder;
import precon.segment.parts.PartKind;
import precon.ui.state.Session;
import precon.ui.state.Values;
import precon.ui.widget.Dialogs;
import precon.ui.widget.SettingEditor;
import precon.ui.widget.Widgets;
import precon.work.Setting;

/** Lists the parts by role, and offers the brush for the chosen one. */
final class PartsPanel {
    private final PartEditing editing;
    private final Session session;
    private final VBox rows = new VBox();
    private final VBox root;

    PartsPanel(PartEditing editing, Session session) {
        this.editing = editing;
        this.session = session;
        var scroll = new ScrollPane(rows);
        scroll.setFitToWidth(true);
        Button add = Widgets.named(
                "add-part", Widgets.button("New part", "Make a part by dabbing an object (A)", this::add));
        add.setGraphic(new FontIcon(Feather.PLUS));
        root = Widgets.panel(Widgets.header("Parts", add), scroll);
        root.getChildren()
                .addAll(
                        Widgets.shownWhile(editing.chosen.map(Optional::isPresent), brush()),
                        Widgets.shownWhile(editing.chosen.map(Optional::isEmpty), finding()));
        Values.follow(
                this::fill,
                editing.parts,
                editing.chosen,
                editing.found.problem(),
                session.skill().map(Skill::settings));
    }

    Node root() {
        return root;
    }

    void add() {
        Dialogs.askText(root, "New part", "Name", "", editing::begin);
    }

    void rename() {
        editing.chosen
                .get()
                .ifPresent(kind ->
                        Dialogs.askText(root, "Rename part", "Name", kind.name(), name -> editing.rename(kind, name)));
    }

    private void fill() {
        SceneParts parts = editing.parts.getValue();
        var nodes = new ArrayList<Node>();
        String role = "";
        for (PartKind kind : parts.byRole()) {
            if (!kind.role().equals(role)) {
                role = kind.role();
                nodes.add(Widgets.styled(new Label(role), "part-role"));
            }
            nodes.add(row(parts, kind));
        }
        if (nodes.isEmpty()) {
            String problem = editing.found.problem().getValue();
            nodes.add(Widgets.styled(Widgets.hint(problem.isEmpty() ? advice() : problem), "part-advice"));
        }
        List<PartKind> removed = PartEdits.removed(session.skill().getValue());
        if (!removed.isEmpty()) {
            nodes.add(Widgets.styled(new Label("Removed"), "part-role"));
            removed.forEach(kind -> nodes.add(removedRow(kind)));
        }
        Widgets.refill(rows, nodes);
    }

    private String advice() {
        return session.skill().getValue().scenesMarked(Verdict.DEMO).isEmpty()
                ? "No parts yet. Open a scene in which the objects touch as the skill needs, and press D to make it a"
                        + " demonstration. Or choose New part, and dab one."
                : "No two objects with label sets touch in a demonstration. Put its objects into label sets, widen the"
                        + " contact reach, or choose New part and dab one.";
    }

    private Node row(SceneParts parts, PartKind kind) {
        String origin = parts.placesOf(kind).stream()
                .map(SceneParts.Placed::origin)
                .findFirst()
                .orElse("not in this scene");
        Label name = Widgets.explained(
                new Label(kind.name(), new Circle(6, Widgets.colour(parts.colourOf(kind)))),
                (kind.partner().isEmpty()
                                ? "Made by dabbing."
                                : "Grown from where the " + kind.role() + " touches the " + kind.partner() + ".")
                        + " Click to correct it, double-click to rename it.");
        Label found = Widgets.whole(Widgets.styled(new Label(origin), Styles.TEXT_MUTED, Styles.TEXT_SMALL));
        HBox row = Widgets.styled(Widgets.row(name, Widgets.spacer(), found), "set-row", "part-row");
        row.setId("part-" + (parts.byRole().indexOf(kind) + 1));
        boolean chosen = editing.chosen.get().equals(Optional.of(kind));
        if (chosen) {
            row.getStyleClass().add("chosen");
        }
        Widgets.pickedByKey(row, key -> editing.choose(Optional.of(kind).filter(same -> !chosen)));
        row.setOnMousePressed(press -> {
            editing.choose(Optional.of(kind).filter(same -> !chosen || press.getClickCount() == 2));
            if (press.getClickCount() == 2) {
                rename();
            }
        });
        return row;
    }

    private Node removedRow(PartKind kind) {
        Button restore =
                Widgets.button("Restore", "Grow this part from the demonstrations again", () -> editing.restore(kind));
        return Widgets.styled(
                Widgets.row(
                        Widgets.styled(new Label(kind.role() + ": " + kind.name()), Styles.TEXT_MUTED),
                        Widgets.spacer(),
                        Widgets.named("restore-part", Widgets.styled(restore, Styles.FLAT))),
                "set-row");
    }

    private Node brush() {
        Label task = Widgets.named("part-task", Widgets.text(""));
        task.textProperty().bind(Values.derived(this::task, editing.chosen, editing.parts));
        var size = new Slider(PartEditing.SMALLEST_BRUSH, PartEditing.LARGEST_BRUSH, 0);
        size.valueProperty().bindBidirectional(editing.brushPixels);
        size.setMinWidth(40);
        HBox.setHgrow(size, Priority.ALWAYS);
        Button clear = Widgets.named(
                "clear-dabs",
                Widgets.button(
                        "Clear dabs", "Take this part's dabs off the objects of this scene", editing::clearDabs));
        clear.disableProperty()
                .bind(Values.derived(() -> editing.dabbedShapes().isEmpty(), editing.chosen, editing.parts));
        return Widgets.styled(
                new VBox(
                        8,
                        task,
                        Widgets.row(
                                new HBox(
                                        side("Inside", "I", false, Styles.LEFT_PILL),
                                        side("Outside", "O", true, Styles.RIGHT_PILL)),
                                Widgets.styled(Widgets.explained(size, "The brush's size ([ and ])"), Styles.SMALL)),
                        Widgets.named(
                                "part-alone",
                                check(
                                        "Hide the other objects",
                                        "Uncover the surfaces that they touch (H)",
                                        editing.alone)),
                        Widgets.row(
                                Widgets.named(
                                        "rename-part",
                                        Widgets.iconButton(Feather.EDIT_2, "Rename the part (R)", this::rename)),
                                Widgets.named(
                                        "remove-part",
                                        Widgets.iconButton(
                                                Feather.TRASH_2,
                                                "Remove the part from every object (Delete)",
                                                editing::remove)),
                                clear,
                                Widgets.spacer(),
                                Widgets.styled(
                                        Widgets.button(
                                                "Done",
                                                "Show all parts again (Esc)",
                                                () -> editing.choose(Optional.empty())),
                                        Styles.ACCENT))),
                "column",
                "part-tools");
    }

    private String task() {
        SceneParts parts = editing.parts.getValue();
        return editing.chosen
                .get()
                .map(kind -> {
                    if (!parts.kinds().contains(kind)) {
                        return "Dab the middle of the " + kind.name()
                                + ". If that takes too much or too little, dab outside it too.";
                    }
                    return parts.placesOf(kind).isEmpty()
                            ? "This scene has no " + kind.role() + "."
                            : "Dab inside what the " + kind.role() + "'s " + kind.name()
                                    + " should gain, and outside what it should lose.";
                })
                .orElse("");
    }

    private Node side(String title, String key, boolean outside, String pill) {
        ToggleButton toggle = Widgets.styled(Widgets.option(title, outside, editing.outside), pill);
        toggle.setGraphic(Widgets.styled(new Circle(4, outside ? Color.BLACK : Color.WHITE), "dab-dot"));
        return Widgets.explained(
                toggle, "Dab points that are " + (outside ? "not " : "") + "in the part (" + key + ")");
    }

    private Node finding() {
        var settings = new GridPane();
        settings.setHgap(8);
        settings.setVgap(6);
        for (Setting<?> setting : List.<Setting<?>>of(PartFinder.CHOICE, Contacts.REACH)) {
            Label title = Widgets.whole(Widgets.explained(new Label(setting.title()), setting.help()));
            Control editor = Widgets.styled(SettingEditor.of(session, setting), Styles.SMALL);
            editor.setMaxWidth(Double.MAX_VALUE);
            GridPane.setHgrow(editor, Priority.ALWAYS);
            settings.addRow(settings.getRowCount(), title, editor);
        }
        CheckBox contacts =
                check("Show contacts", "Paint pink where a part touches another object", editing.contactsShown);
        return Widgets.styled(
                new VBox(8, Widgets.hint("Click a part to correct or rename it."), contacts, settings),
                "column",
                "part-tools");
    }

    private static CheckBox check(String title, String tooltip, BooleanProperty state) {
        var box = new CheckBox(title);
        box.selectedProperty().bindBidirectional(state);
        return Widgets.explained(box, tooltip);
    }
}
