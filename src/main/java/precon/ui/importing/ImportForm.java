package precon.ui.importing;

import atlantafx.base.theme.Styles;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import precon.cloud.format.Intrinsics;
import precon.geometry.Axis;
import precon.geometry.Pose;
import precon.geometry.Vec3;
import precon.label.Placement;
import precon.label.Unit;
import precon.label.Up;
import precon.scene.table.Cells;
import precon.ui.state.Values;
import precon.ui.widget.Widgets;
import precon.work.BadInputException;
import precon.work.Words;
import precon.workbench.ImportScans;

/** The import dialog's choices. */
final class ImportForm {
    private final ComboBox<Unit> unit =
            Widgets.named("import-unit", Widgets.choice(List.of(Unit.values()), Unit::title));
    private final ComboBox<Up> up = Widgets.named("import-up", Widgets.choice(List.of(Up.values()), Up::title));
    private final TextField camera = field(
            "import-camera",
            "x y z qx qy qz qw",
            "From the camera's frame to the world: a position and a quaternion, or a 4 x 4 matrix by rows");
    private final TextField origin =
            field("import-origin", "0 0 0", "The point of the upright scan that becomes the origin: x y z in metres");
    private final TextField forward =
            field("import-forward", "0", "The direction that becomes +x, in degrees anticlockwise");
    private final TextField intrinsics = field(
            "import-intrinsics",
            "from the camera file",
            "fx, fy, cx, cy, and perhaps the depth units per metre; or the path of a JSON file");
    private final ComboBox<String> labels =
            Widgets.named("import-labels", Widgets.choice(List.of(""), name -> name.isEmpty() ? "Ignore them" : name));
    private final CheckBox find = Widgets.named("import-find", new CheckBox("Find the table and the objects"));
    private final BooleanProperty pickingOrigin = new SimpleBooleanProperty();
    private final BooleanProperty pickingForward = new SimpleBooleanProperty();
    private final BooleanProperty hasDepth = new SimpleBooleanProperty();
    private final BooleanProperty hasLabels = new SimpleBooleanProperty();
    private final Label suggested = Widgets.hint("");
    private final ObjectProperty<Optional<ImportScans.Options>> options = new SimpleObjectProperty<>(Optional.empty());
    private final StringProperty prompt = new SimpleStringProperty("");
    private final VBox root;

    ImportForm() {
        root = new VBox(
                10,
                suggested,
                titled(
                        "Unit",
                        Widgets.explained(
                                unit, "The unit of the files' coordinates. Check the size under the preview.")),
                Widgets.shownWhile(hasDepth, titled("Intrinsics", intrinsics)),
                titled("Up", Widgets.explained(up, "How the scans are stood upright")),
                Widgets.shownWhile(up.valueProperty().isEqualTo(Up.CAMERA), titled("Camera's pose", camera)),
                titled(
                        "Origin (m)",
                        origin,
                        Widgets.named(
                                "import-pick-origin",
                                Widgets.iconToggle(
                                        Feather.CROSSHAIR, "Click the origin in the preview", pickingOrigin))),
                titled(
                        "Forward (\u00B0)",
                        forward,
                        Widgets.named(
                                "import-pick-forward",
                                Widgets.iconToggle(
                                        Feather.CROSSHAIR,
                                        "Click a point ahead of the origin in the preview",
                                        pickingForward))),
                Widgets.shownWhile(
                        hasLabels,
                        titled(
                                "Objects from the files' labels",
                                Widgets.explained(labels, "Each value of this attribute becomes an object"))),
                Widgets.explained(find, "Cut each scan without labels into objects, which you can correct afterwards"));
        root.setPrefWidth(240);
        root.setMinWidth(240);
        pickingOrigin.subscribe(on -> pickingForward.set(pickingForward.get() && !on));
        pickingForward.subscribe(on -> pickingOrigin.set(pickingOrigin.get() && !on));
        Values.follow(
                this::read,
                unit.valueProperty(),
                up.valueProperty(),
                labels.valueProperty(),
                find.selectedProperty(),
                camera.textProperty(),
                origin.textProperty(),
                forward.textProperty(),
                intrinsics.textProperty(),
                pickingOrigin,
                pickingForward);
    }

    Node root() {
        return root;
    }

    /** Empty while some text cannot be read. */
    ObservableValue<Optional<ImportScans.Options>> options() {
        return options;
    }

    /** What is wrong with the text, or what to click; mostly empty. */
    ObservableValue<String> prompt() {
        return prompt;
    }

    /** The camera's pose, the origin and forward stay from the last batch, which most likely had the same set-up. */
    void start(ImportScans.Suggestion suggestion, boolean depthImages) {
        ImportScans.Options usual = suggestion.options();
        unit.setValue(usual.unit());
        unit.setDisable(!suggestion.unitIsOpen());
        up.setValue(up.getValue() == Up.CAMERA ? Up.CAMERA : usual.placement().up());
        labels.getItems()
                .setAll(Stream.concat(suggestion.labelColumns().stream(), Stream.of(""))
                        .toList());
        labels.setValue(usual.labels());
        hasLabels.set(!suggestion.labelColumns().isEmpty());
        hasDepth.set(depthImages);
        intrinsics.setText(
                Optional.ofNullable(usual.intrinsics()).map(Intrinsics::text).orElse(""));
        find.setSelected(usual.findObjects());

        suggested.setText(
                suggestion.isExport()
                        ? "Clouds with a .labels.json keep their own pose, objects and parts. These choices hold only for the other files."
                        : "Suggested by " + suggestion.file().getFileName()
                                + ". The choices hold for the whole batch.");
    }

    /** Takes a click in the preview. */
    void picked(Vec3 point) {
        options.get().map(ImportScans.Options::placement).ifPresent(placement -> {
            if (pickingOrigin.get()) {
                Vec3 place = placement.withOriginAt(point).origin();
                origin.setText(Stream.of(Axis.values())
                        .map(axis -> Words.decimal(place.along(axis), 3))
                        .collect(Collectors.joining(" ")));
            } else if (pickingForward.get()) {
                forward.setText(Words.decimal(placement.facing(point).forwardDegrees(), 1));
            }
        });
        pickingOrigin.set(false);
        pickingForward.set(false);
    }

    private void read() {
        try {
            double[] place = numbers(origin, 3, "The origin needs three numbers, x y z.");
            var placement = new Placement(
                    up.getValue(),
                    up.getValue() == Up.CAMERA ? Placement.parsePose(camera.getText()) : Pose.IDENTITY,
                    new Vec3(place[0], place[1], place[2]),
                    numbers(forward, 1, "Forward needs a number of degrees.")[0]);
            Intrinsics lens = intrinsics.getText().isBlank() ? null : Intrinsics.parse(intrinsics.getText());
            options.set(Optional.of(new ImportScans.Options(
                    unit.getValue(),
                    placement,
                    Objects.requireNonNullElse(labels.getValue(), ""),
                    find.isSelected(),
                    lens)));
            prompt.set(
                    pickingOrigin.get()
                            ? "Click the point that should be the origin."
                            : pickingForward.get() ? "Click a point straight ahead of the origin." : "");
        } catch (BadInputException unreadable) {
            options.set(Optional.empty());
            prompt.set(String.valueOf(unreadable.getMessage()));
        }
    }

    private static double[] numbers(TextField field, int count, String complaint) {
        if (field.getText().isBlank()) {
            return new double[count];
        }
        double[] values = Stream.of(field.getText().strip().split("[,;\\s]+"))
                .mapToDouble(Cells::parseNumber)
                .toArray();
        if (values.length != count || !Arrays.stream(values).allMatch(value -> Math.abs(value) < 1e9)) {
            throw new BadInputException(complaint);
        }
        return values;
    }

    private static TextField field(String id, String whenEmpty, String tooltip) {
        TextField field = Widgets.named(id, Widgets.styled(new TextField(), Styles.SMALL));
        field.setPromptText(whenEmpty);
        return Widgets.explained(field, tooltip);
    }

    private static Node titled(String title, Control control, Node... beside) {
        control.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(control, Priority.ALWAYS);
        HBox row = Widgets.row(control);
        row.getChildren().addAll(beside);
        return new VBox(3, new Label(title), row);
    }
}
