package precon.ui.description;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import precon.project.Edit;
import precon.relation.Describer;
import precon.ui.desk.Desk;
import precon.ui.state.Values;
import precon.ui.widget.Widgets;
import precon.work.Setting;
import precon.work.Words;

/** Chooses the subject and the destination, and opens the sheet for ups and the tolerance. */
final class CastBar {
    private final Desk desk;
    private final DescriptionModel model;
    private final ComboBox<String> subject = chooser("description-subject", Describer.SUBJECT, name -> cast(name, ""));
    private final ComboBox<String> destination =
            chooser("description-destination", Describer.DESTINATION, name -> cast("", name));
    private final ToggleButton tuning =
            Widgets.named("description-tuning", Widgets.styled(new ToggleButton("Up"), Styles.SMALL));
    private final VBox root;
    private boolean showing;

    CastBar(Desk desk, DescriptionModel model) {
        this.desk = desk;
        this.model = model;
        Widgets.whole(tuning);
        Widgets.explained(
                tuning, "See and change each object's own up, and the tolerance within which ends count as equal.");
        Label at = Widgets.whole(Widgets.styled(new Label("at"), Styles.TEXT_MUTED));
        Node sheet = Widgets.shownWhile(
                tuning.selectedProperty(), new UpSheet(desk.onlyWhile(tuning.selectedProperty()), model).root());
        root = Widgets.styled(new VBox(6, Widgets.row(subject, at, destination, tuning), sheet), "cast-bar");
        Values.follow(this::show, model.analysis(), model.problem());
    }

    Node root() {
        return root;
    }

    private ComboBox<String> chooser(String id, Setting<String> setting, Consumer<String> choose) {
        ComboBox<String> box = Widgets.named(
                id,
                Widgets.explained(
                        Widgets.choice(List.<String>of(), name -> name),
                        setting.title() + ": "
                                + setting.help().substring(0, setting.help().indexOf('.') + 1)));
        box.setPromptText(setting.title());
        box.setMaxWidth(Double.MAX_VALUE);
        box.setPrefWidth(80);
        HBox.setHgrow(box, Priority.ALWAYS);
        box.valueProperty().subscribe((before, chosen) -> {
            if (!showing && chosen != null) {
                choose.accept(chosen);
            }
        });
        return box;
    }

    private void cast(String newSubject, String newDestination) {
        // A name that the skill no longer has must not stand in the way of choosing afresh.
        boolean stuck = model.analysis().getValue().isEmpty();
        desk.session()
                .apply(new Edit(
                        newSubject.isEmpty() ? "choose destination" : "choose subject",
                        skill -> Describer.recast(
                                stuck
                                        ? skill.withSettings(skill.settings()
                                                .with(Describer.SUBJECT, "")
                                                .with(Describer.DESTINATION, ""))
                                        : skill,
                                newSubject,
                                newDestination)));
    }

    private void show() {
        Optional<Analysis> analysis = model.analysis().getValue();
        List<String> names = analysis.map(Analysis::arguments)
                .orElseGet(() -> model.problem().getValue().isEmpty()
                        ? List.of()
                        : Describer.argumentsIn(desk.session().skill().getValue()));
        showing = true;
        for (ComboBox<String> box : List.of(subject, destination)) {
            if (!box.getItems().equals(names)) {
                box.getItems().setAll(names);
            }
        }
        subject.setValue(analysis.map(known -> known.describer().subject()).orElse(null));
        destination.setValue(
                analysis.map(known -> known.describer().destination()).orElse(null));
        showing = false;
        tuning.setText(
                analysis.map(known -> "Up, ±" + Words.length(known.describer().toleranceMetres()))
                        .orElse("Up"));
    }
}
