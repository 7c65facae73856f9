package precon.ui.description;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.GridPane;
import precon.physics.Container;
import precon.physics.Material;
import precon.project.Edit;
import precon.scene.Scene;
import precon.scene.SceneObject;
import precon.scene.SolidShape;
import precon.ui.desk.Desk;
import precon.ui.state.Session;
import precon.ui.state.Values;
import precon.ui.widget.Widgets;

/** The mass, friction and walls of the open scene's objects. A change applies to the object of that name in every scene. */
final class BodyTable {
    /** What decides a row's fields. Their texts are not part of it, so typing leaves the rows, and the focus, alone. */
    private record Row(String object, boolean mayHaveWalls) {}

    private final Session session;
    private final GridPane grid = new GridPane(6, 4);
    private final List<Runnable> refreshes = new ArrayList<>();

    BodyTable(Desk desk) {
        session = desk.session();
        ObservableValue<Optional<Scene>> scene = desk.whileShown(session.scene());
        Values.derived(this::rows, scene).subscribe(this::show);
        scene.subscribe(shown -> refreshes.forEach(Runnable::run));
    }

    Node root() {
        return grid;
    }

    private List<Row> rows() {
        return session.scene().getValue().stream()
                .flatMap(scene -> scene.objects().stream())
                .filter(object -> object.shape() instanceof SolidShape)
                .map(object -> new Row(object.name(), Container.canBe(object)))
                .toList();
    }

    private void show(List<Row> rows) {
        refreshes.clear();
        grid.getChildren().clear();
        grid.addRow(
                0,
                Widgets.hint("Object"),
                Widgets.hint("Mass (kg)"),
                Widgets.hint("Friction"),
                Widgets.hint("Walls (m)"));
        for (Row row : rows) {
            int line = grid.getRowCount();
            grid.addRow(
                    line,
                    new Label(row.object),
                    material(
                            row,
                            Material.MASS,
                            "fixed",
                            "Without a mass an object is fixed, unless it is the one released."),
                    material(
                            row,
                            Material.FRICTION,
                            String.valueOf(Material.USUAL_FRICTION),
                            "The coefficient of friction."));
            if (row.mayHaveWalls) {
                grid.addRow(
                        line,
                        field(
                                row,
                                "walls",
                                "solid",
                                "A thickness makes the box hollow and open at the top. Empty fills it in.",
                                Container::thicknessOf,
                                Container::hollowed));
            }
        }
    }

    private TextField material(Row row, String column, String prompt, String tooltip) {
        return field(
                row,
                column,
                prompt,
                tooltip,
                object -> Material.cell(object, column).orElse(""),
                (object, typed) -> Material.with(object, column, typed));
    }

    private TextField field(
            Row row,
            String column,
            String prompt,
            String tooltip,
            Function<SceneObject, String> read,
            BiFunction<SceneObject, String, SceneObject> change) {
        var saved = new SimpleStringProperty("");
        Runnable refresh = () -> saved.set(session.scene()
                .getValue()
                .flatMap(scene -> scene.object(row.object))
                .map(read)
                .orElse(""));
        refreshes.add(refresh);
        refresh.run();
        TextField field = Widgets.field(
                saved,
                typed -> session.apply(Edit.ofEveryScene(
                        "set " + column,
                        scene -> scene.changing(List.of(row.object), same -> change.apply(same, typed)))));
        field.setPromptText(prompt);
        field.setPrefColumnCount(4);
        return Widgets.named(column + "-" + row.object, Widgets.explained(field, tooltip));
    }
}
