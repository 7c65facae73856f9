package precon.ui.widget;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.Property;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.scene.paint.Color;
import javafx.util.Duration;
import javafx.util.StringConverter;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;

/** Makes the window's ordinary controls. */
public final class Widgets {
    private Widgets() {}

    public static Color colour(int rgb) {
        return Color.rgb((rgb >> 16) & 0xFF, (rgb >> 8) & 0xFF, rgb & 0xFF);
    }

    public static int rgb(Color colour) {
        return ((int) Math.round(colour.getRed() * 255) << 16)
                | ((int) Math.round(colour.getGreen() * 255) << 8)
                | (int) Math.round(colour.getBlue() * 255);
    }

    public static <T extends Node> T styled(T node, String... styleClasses) {
        node.getStyleClass().addAll(styleClasses);
        return node;
    }

    /** Gives a node the id by which tests and lessons find it. */
    public static <T extends Node> T named(String id, T node) {
        node.setId(id);
        return node;
    }

    /** A tooltip is a window of its own and slow to make, so it is made when the mouse first comes. */
    public static <T extends Control> T explained(T control, String tooltip) {
        control.setAccessibleHelp(tooltip);
        control.setOnMouseEntered(entry -> {
            if (control.getTooltip() == null) {
                control.setTooltip(tooltip(""));
                control.getTooltip().textProperty().bind(control.accessibleHelpProperty());
            }
        });
        return control;
    }

    public static Tooltip tooltip(String text) {
        var tip = new Tooltip(text);
        tip.setShowDelay(Duration.millis(350));
        tip.setWrapText(true);
        tip.setMaxWidth(380);
        return tip;
    }

    /** Sets all of a node's style classes, unless it has just these: any change has it styled anew. */
    public static void restyle(Node node, String... styleClasses) {
        if (!node.getStyleClass().equals(List.of(styleClasses))) {
            node.getStyleClass().setAll(styleClasses);
        }
    }

    /** Keeps a control from being squeezed until its text is cut. */
    public static <T extends Region> T whole(T region) {
        region.setMinWidth(Region.USE_PREF_SIZE);
        return region;
    }

    public static Label heading(String text) {
        return styled(new Label(text), "panel-title");
    }

    /** A line over a list that says what it holds. */
    public static Label caption(String text) {
        return styled(hint(text), Styles.TEXT_SMALL, "list-caption");
    }

    /** Shows a saved text. What is typed is handed over on Enter, or as the focus leaves. */
    public static TextField field(ObservableValue<String> saved, Consumer<String> change) {
        TextField field = styled(new TextField(), Styles.SMALL);
        saved.subscribe(field::setText);
        Runnable commit = () -> {
            String typed = field.getText();
            field.setText(saved.getValue());
            if (!typed.equals(saved.getValue())) {
                change.accept(typed);
            }
        };
        field.setOnAction(event -> commit.run());
        field.focusedProperty().subscribe((before, focused) -> {
            if (!focused) {
                commit.run();
            }
        });
        return field;
    }

    /** Makes a row something that Tab reaches, and that Space or Enter picks. */
    public static void pickedByKey(Node row, Consumer<KeyEvent> pick) {
        row.setFocusTraversable(true);
        row.setOnKeyPressed(key -> {
            if (key.getCode() == KeyCode.SPACE || key.getCode() == KeyCode.ENTER) {
                pick.accept(key);
            }
        });
    }

    /** Puts new rows in a pane. If one of the old had the focus, the row now in its place gets it. */
    public static void refill(Pane pane, List<? extends Node> rows) {
        int focused = IntStream.range(0, pane.getChildren().size())
                .filter(index -> pane.getChildren().get(index).isFocusWithin())
                .findFirst()
                .orElse(-1);
        pane.getChildren().setAll(rows);
        if (focused >= 0 && focused < rows.size()) {
            rows.get(focused).requestFocus();
        }
    }

    /** Shows the node, and gives it room, only while the condition holds. */
    public static <T extends Node> T shownWhile(ObservableValue<Boolean> condition, T node) {
        node.visibleProperty().bind(condition);
        node.managedProperty().bind(node.visibleProperty());
        return node;
    }

    /** Text that wraps and is never cut short. */
    public static Label text(String text) {
        var label = new Label(text);
        label.setWrapText(true);
        label.setMinHeight(Region.USE_PREF_SIZE);
        return label;
    }

    /** Muted text that says what to do next. */
    public static Label hint(String text) {
        return styled(text(text), Styles.TEXT_MUTED);
    }

    public static Button button(String text, String tooltip, Runnable action) {
        var button = styled(new Button(text), Styles.SMALL);
        button.setMnemonicParsing(false);
        button.setMinWidth(Region.USE_PREF_SIZE);
        button.setOnAction(event -> action.run());
        return explained(button, tooltip);
    }

    public static Button iconButton(Ikon icon, String tooltip, Runnable action) {
        Button button = styled(button("", tooltip, action), Styles.FLAT, "icon-only");
        button.setGraphic(new FontIcon(icon));
        button.setAccessibleText(tooltip);
        return button;
    }

    public static ToggleButton iconToggle(Ikon icon, String tooltip, BooleanProperty state) {
        var toggle = styled(new ToggleButton("", new FontIcon(icon)), Styles.SMALL, Styles.FLAT, "icon-only");
        toggle.selectedProperty().bindBidirectional(state);
        toggle.setAccessibleText(tooltip);
        return explained(toggle, tooltip);
    }

    /** One of a row of buttons that share a property. */
    public static <T> ToggleButton option(String text, T value, Property<T> chosen) {
        ToggleButton button = styled(new ToggleButton(text), Styles.SMALL);
        button.setMinWidth(Region.USE_PREF_SIZE);
        button.setOnAction(event -> button.setSelected(true));
        // In a group the arrow keys select a button without pressing it.
        button.selectedProperty().subscribe((before, selected) -> {
            if (selected) {
                chosen.setValue(value);
            }
        });
        chosen.subscribe(now -> button.setSelected(value.equals(now)));
        return button;
    }

    public static <T> ComboBox<T> choice(List<T> options, Function<T, String> title) {
        var box = styled(new ComboBox<>(FXCollections.observableArrayList(options)), Styles.SMALL);
        box.setConverter(new StringConverter<>() {
            @Override
            public String toString(@Nullable T option) {
                return option == null ? "" : title.apply(option);
            }

            @Override
            public @Nullable T fromString(String text) {
                return null;
            }
        });
        box.getSelectionModel().selectFirst();
        return box;
    }

    public static Region spacer() {
        var spacer = new Region();
        HBox.setHgrow(spacer, Priority.ALWAYS);
        return spacer;
    }

    public static HBox row(Node... nodes) {
        var row = new HBox(6, nodes);
        row.setAlignment(Pos.CENTER_LEFT);
        return row;
    }

    /** A panel's title line, with controls at its right. */
    public static HBox header(String title, Node... controls) {
        Label label = styled(new Label(title), "panel-title");
        label.setMinWidth(Region.USE_PREF_SIZE);
        HBox header = styled(row(label, spacer()), "panel-header");
        header.getChildren().addAll(controls);
        return header;
    }

    /** A header over content that takes the rest of the room. */
    public static VBox panel(Node header, Node content) {
        VBox.setVgrow(content, Priority.ALWAYS);
        VBox panel = styled(new VBox(header, content), "panel");
        panel.setMinSize(0, 0);
        return panel;
    }

    /** A padded column that scrolls when the window is small. */
    public static ScrollPane column(Node... nodes) {
        var scroll = new ScrollPane(styled(new VBox(8, nodes), "column"));
        scroll.setFitToWidth(true);
        scroll.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        return scroll;
    }

    /** The shortcut is spelt as in "Shortcut+Z" or "V"; empty for none. */
    public static MenuItem item(String text, String shortcut, Runnable action) {
        var item = new MenuItem(text);
        item.setOnAction(event -> action.run());
        return keyed(item, shortcut);
    }

    public static CheckMenuItem item(String text, String shortcut, BooleanProperty state) {
        var item = new CheckMenuItem(text);
        item.selectedProperty().bindBidirectional(state);
        return keyed(item, shortcut);
    }

    private static <T extends MenuItem> T keyed(T item, String shortcut) {
        item.setMnemonicParsing(false);
        if (!shortcut.isEmpty()) {
            item.setAccelerator(KeyCombination.valueOf(shortcut));
        }
        return item;
    }
}
