package precon.ui;

import atlantafx.base.theme.Styles;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import javafx.beans.property.ObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuButton;
import javafx.scene.layout.HBox;
import org.controlsfx.control.SegmentedButton;
import precon.scene.Skill;
import precon.ui.desk.Desk;
import precon.ui.desk.Mode;
import precon.ui.desk.Training;
import precon.ui.state.Autosave;
import precon.ui.state.Session;
import precon.ui.state.Values;
import precon.ui.widget.Widgets;

/** The menus, the choice of skill and workspace, and whether the project is saved and its model up to date. */
final class TopBar extends HBox {
    TopBar(Desk desk, MenuBar menus, ObservableValue<Boolean> working) {
        super(10);

        getChildren()
                .addAll(
                        menus,
                        Widgets.shownWhile(working, Widgets.row(modes(desk.mode()), skills(desk.session()))),
                        Widgets.spacer(),
                        Widgets.shownWhile(
                                working,
                                Widgets.row(
                                        saveState(desk.session()), Widgets.hint("·"), modelState(desk.training()))));
        setAlignment(Pos.CENTER_LEFT);
        getStyleClass().add("top-bar");
    }

    private static Node modes(ObjectProperty<Mode> mode) {
        var buttons = new SegmentedButton();
        for (Mode each : Mode.values()) {
            buttons.getButtons()
                    .add(Widgets.named(
                            "mode-" + each.title().toLowerCase(Locale.ROOT),
                            Widgets.explained(Widgets.option(each.title(), each, mode), each.purpose())));
        }
        return buttons;
    }

    private static Node skills(Session session) {
        var menu = Widgets.named(
                "skills", Widgets.explained(Widgets.styled(new MenuButton(), Styles.SMALL), "The project's skills"));
        menu.setMnemonicParsing(false);
        menu.setMaxWidth(160);
        menu.textProperty().bind(session.skill().map(Skill::name));
        ObservableValue<List<String>> names = session.project()
                .map(project -> project.skills().stream().map(Skill::name).toList());
        names.subscribe(all -> menu.getItems()
                .setAll(all.stream()
                        .map(name -> Widgets.item(name, "", () -> session.showSkill(name)))
                        .toList()));
        return Widgets.shownWhile(names.map(all -> all.size() > 1), menu);
    }

    private static Node saveState(Session session) {
        Label label = Widgets.named("save-state", new Label());
        Autosave autosave = session.autosave();
        Values.follow(
                () -> {
                    Autosave.State state = autosave.state().getValue();
                    label.setText(
                            switch (state) {
                                case UNTOUCHED -> "No edits";
                                case SAVING -> "Saving";
                                case SAVED -> "Saved";
                                case FAILED -> "Not saved";
                            });
                    Styles.addStyleClass(
                            label,
                            state == Autosave.State.FAILED ? Styles.DANGER : Styles.TEXT_MUTED,
                            Styles.DANGER,
                            Styles.TEXT_MUTED);
                    Widgets.explained(
                            label,
                            autosave.folder()
                                    .getValue()
                                    .map(Path::toString)
                                    .orElse("Your first edit saves a copy as a new project."));
                },
                autosave.state(),
                autosave.folder());
        return label;
    }

    private static Node modelState(Training training) {
        Label label = Widgets.named("model-state", new Label());
        Values.follow(
                () -> {
                    boolean outdated = training.current().getValue().isEmpty()
                            && training.latest().getValue().isPresent();
                    if (training.current().getValue().isPresent()) {
                        label.setText("Model up to date");
                    } else if (!training.problem().getValue().isEmpty()) {
                        label.setText("No model");
                    } else {
                        label.setText((outdated ? "Model out of date" : "No model yet")
                                + (training.paused().get() ? " (paused)" : ""));
                    }
                    Styles.addStyleClass(
                            label, outdated ? Styles.WARNING : Styles.TEXT_MUTED, Styles.WARNING, Styles.TEXT_MUTED);
                },
                training.current(),
                training.latest(),
                training.problem(),
                training.paused());
        return label;
    }
}
