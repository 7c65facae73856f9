package precon.ui.description;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.function.BiFunction;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.GridPane;
import precon.geometry.Pose;
import precon.physics.Container;
import precon.physics.Material;
import precon.project.Edit;
import precon.scene.SceneObject;
import precon.scene.SolidShape;
import precon.ui.state.Session;
import precon.ui.state.Values;
import precon.ui.widget.Widgets;

/** The mass, friction and walls of the open scene's objects. A change applies to the object of that name in every scene. */
final class BodyTable {
    private final Session session;
    private final GridPane grid = new GridPane(6, 4);

    BodyTable(Session session) {
        this.session = session;
        Values.derived(
                        () -> session.scene().getValue().stream()
                                .flatMap(scene -> scene.objects().stream())
                                .map(object -> object.withPose(Pose.IDENTITY))
                                .toList(),
                        session.scene())
                .subscribe(this::show);
    }

    Node root() {
        return grid;
    }

    private void show(List<SceneObject> objects) {
        grid.getChildren().clear();
        grid.addRow(
                0,
                Widgets.hint("Object"),
                Widgets.hint("Mass (kg)"),
                Widgets.hint("Friction"),
                Widgets.hint("Walls (m)"));
        for (SceneObject object : objects) {
            if (object.shape() instanceof SolidShape) {
                grid.addRow(
                        grid.getRowCount(),
                        new Label(object.name()),
                        field(
                                object,
                                Material.MASS,
                                "fixed",
                                "Without a mass an object is fixed, unless it is the one released."),
                        field(
                                object,
                                Material.FRICTION,
                                String.valueOf(Material.USUAL_FRICTION),
                                "The coefficient of friction."));
                if (Container.canBe(object)) {
                    grid.add(
                            field(
                                    object,
                                    "walls",
                                    Container.thicknessOf(object),
                                    "solid",
                                    "A thickness makes the box hollow and open at the top. Empty fills it in.",
                                    Container::hollowed),
                            3,
                            grid.getRowCount() - 1);
                }
            }
        }
    }

    private TextField field(SceneObject object, String column, String prompt, String tooltip) {
        return field(
                object,
                column,
                Material.cell(object, column).orElse(""),
                prompt,
                tooltip,
                (same, typed) -> Material.with(same, column, typed));
    }

    private TextField field(
            SceneObject object,
            String column,
            String saved,
            String prompt,
            String tooltip,
            BiFunction<SceneObject, String, SceneObject> change) {
        TextField field = Widgets.named(
                column + "-" + object.name(),
                Widgets.explained(Widgets.styled(new TextField(saved), Styles.SMALL), tooltip));
        field.setPromptText(prompt);
        field.setPrefColumnCount(4);
        Runnable commit = () -> {
            String typed = field.getText();
            field.setText(saved);
            if (!typed.equals(saved)) {
                session.apply(Edit.ofEveryScene(
                        "set " + column,
                        scene -> scene.changing(List.of(object.name()), same -> change.apply(same, typed))));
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
}
