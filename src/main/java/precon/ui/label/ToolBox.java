package precon.ui.label;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.event.ActionEvent;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.Slider;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import precon.scene.Scene;
import precon.ui.state.Session;
import precon.ui.state.Values;
import precon.ui.view.MouseTool;
import precon.ui.widget.Widgets;
import precon.work.Words;
import precon.workbench.CorrectObjects;

/** The buttons that choose a mouse tool and its options, with their keys. */
final class ToolBox {
    private static final double BRUSH_STEP = 1.25;

    private final Labelling labelling;
    private final ObjectProperty<MouseTool> tool = new SimpleObjectProperty<>(MouseTool.NONE);
    private final List<MenuItem> menuItems = new ArrayList<>();
    private final List<MenuItem> menus;
    private final VBox root;
    private final Node brushSize;

    /** {@code reveal} brings the panel to the front, for a tool chosen by its key. */
    ToolBox(Labelling labelling, Runnable reveal) {
        this.labelling = labelling;
        var brush = new BrushTool(labelling);
        var select = new SelectTool(labelling.desk);
        tool.set(select);
        var ruler = new RulerTool(labelling.desk);
        var tools = new HBox(
                2,
                toolButton("Select", "S", Feather.MOUSE_POINTER, "Click objects to select them", select),
                toolButton(
                        "Wand",
                        "W",
                        Feather.ZAP,
                        "Click a surface to take it up to its creases",
                        new WandTool(labelling)),
                toolButton(
                        "Rectangle", "R", Feather.SQUARE, "Drag a rectangle over points", new RectangleTool(labelling)),
                toolButton("Lasso", "L", Feather.MESSAGE_CIRCLE, "Draw around points", new LassoTool(labelling)),
                toolButton(
                        "Polygon", "P", Feather.HEXAGON, "Click the corners of an outline", new PolygonTool(labelling)),
                toolButton("Brush", "B", Feather.EDIT_2, "Paint points with a ball", brush),
                toolButton("Ruler", "K", Feather.MAXIMIZE_2, "Measure between two points", ruler));
        int toolCount = menuItems.size();
        ObservableValue<Boolean> cutting = tool.map(chosen -> !chosen.equals(select) && !chosen.equals(ruler));
        Node options = options();
        options.disableProperty().bind(cutting.map(now -> !now));
        root = new VBox(6, tools, options);
        brushSize = Widgets.shownWhile(tool.map(brush::equals), brushSize());
        menuItems.forEach(item -> item.addEventHandler(ActionEvent.ACTION, chosen -> reveal.run()));
        menus = List.of(
                new Menu("Mouse tool", null, menuItems.subList(0, toolCount).toArray(MenuItem[]::new)),
                new Menu(
                        "Tool options",
                        null,
                        menuItems.subList(toolCount, menuItems.size()).toArray(MenuItem[]::new)));
        labelling.desk.tool(tool);
        labelling.desk.banner(banner(cutting));
    }

    Node root() {
        return root;
    }

    List<MenuItem> menuItems() {
        return menus;
    }

    /** Shown only for the brush, so it goes where it pushes nothing aside. */
    Node brushRow() {
        return brushSize;
    }

    private Node toolButton(String title, String key, Ikon icon, String purpose, MouseTool chosen) {
        ToggleButton button = choice(title, key, purpose, tool, chosen);
        button.setGraphic(new FontIcon(icon));
        button.setMinWidth(0);
        button.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(button, Priority.ALWAYS);
        return Widgets.styled(button, Styles.FLAT, "tool");
    }

    private <T> ToggleButton choice(String title, String key, String purpose, ObjectProperty<T> state, T value) {
        ToggleButton button =
                Widgets.named("label-" + title.toLowerCase(Locale.ROOT), Widgets.option(title, value, state));
        menuItems.add(Widgets.item(title, key, () -> state.set(value)));
        return Widgets.explained(button, purpose + " (" + key + ")");
    }

    private Node options() {
        var actions = new HBox(
                Widgets.styled(
                        choice(
                                "New",
                                "Q",
                                "Make a new object of the points; or hold Shift",
                                labelling.action,
                                CorrectObjects.Action.NEW),
                        Styles.LEFT_PILL),
                Widgets.styled(
                        choice(
                                "Add",
                                "A",
                                "Add the points to the selected object",
                                labelling.action,
                                CorrectObjects.Action.ADD),
                        Styles.CENTER_PILL),
                Widgets.styled(
                        choice(
                                "Subtract",
                                "E",
                                "Take the points out of the selected objects; or hold Ctrl",
                                labelling.action,
                                CorrectObjects.Action.SUBTRACT),
                        Styles.RIGHT_PILL));
        var through = Widgets.named(
                "label-through",
                Widgets.explained(new CheckBox("Through"), "Also take points that are hidden behind others (T)"));
        through.selectedProperty().bindBidirectional(labelling.through);
        menuItems.add(Widgets.item("Through hidden points", "T", labelling.through));
        return Widgets.row(actions, Widgets.spacer(), through);
    }

    private Node brushSize() {
        var slider = Widgets.styled(
                new Slider(Math.log(Labelling.LEAST_RADIUS), Math.log(Labelling.MOST_RADIUS), 0), Styles.SMALL);
        labelling.brushRadius.subscribe(radius -> slider.setValue(Math.log(radius.doubleValue())));
        slider.valueProperty().subscribe(value -> labelling.brushRadius.set(Math.exp(value.doubleValue())));
        HBox.setHgrow(slider, Priority.ALWAYS);
        var size = new Label();
        size.setMinWidth(52);
        size.textProperty().bind(labelling.brushRadius.map(radius -> Words.length(radius.doubleValue())));
        menuItems.add(Widgets.item("Smaller brush", "Open Bracket", () -> labelling.resizeBrush(1 / BRUSH_STEP)));
        menuItems.add(Widgets.item("Larger brush", "Close Bracket", () -> labelling.resizeBrush(BRUSH_STEP)));
        return Widgets.row(new Label("Radius"), Widgets.explained(slider, "The brush's radius ([ and ])"), size);
    }

    /** Says beforehand what the next gesture will do. */
    private Node banner(ObservableValue<Boolean> cutting) {
        Session session = labelling.desk.session();
        var banner = Widgets.named("label-effect", Widgets.styled(new Label(), "banner"));
        banner.setMouseTransparent(true);
        banner.textProperty()
                .bind(Values.derived(
                        () -> session.scene().getValue().map(this::effect).orElse(""),
                        session.scene(),
                        session.selection().objects(),
                        labelling.coming));
        banner.visibleProperty()
                .bind(Values.derived(
                        () -> cutting.getValue() && session.scene().getValue().isPresent(), cutting, session.scene()));
        return banner;
    }

    private String effect(Scene scene) {
        if (scene.scan() == null) {
            return "This scene is made of object models, so there is no scan to cut";
        }
        Set<String> selected = labelling.desk.session().selection().objects().get();
        if (labelling.coming.getValue() == CorrectObjects.Action.SUBTRACT) {
            return "Subtracts from "
                    + (selected.isEmpty()
                            ? "any object"
                            : selected.size() > 1 ? "the selected objects" : String.join("", selected));
        }
        return CorrectObjects.target(scene, selected)
                .filter(name -> labelling.coming.getValue() == CorrectObjects.Action.ADD)
                .map(name -> "Adds to " + name)
                .orElse("Makes a new object");
    }
}
