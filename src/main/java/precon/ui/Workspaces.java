package precon.ui;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Menu;
import precon.ui.desk.Desk;
import precon.ui.desk.Mode;
import precon.ui.desk.Workspace;
import precon.ui.evaluate.EvaluateWorkspace;
import precon.ui.label.LabelWorkspace;
import precon.ui.learn.LearnWorkspace;
import precon.ui.parts.PartsWorkspace;
import precon.ui.state.Values;

/** Builds each workspace when it is first needed, and keeps the chosen one on screen, active and in the menu bar. */
final class Workspaces {
    private final Desk desk;
    private final Layout layout;
    private final ObservableValue<Boolean> projectOpen;
    private final Map<Mode, Workspace> built = new EnumMap<>(Mode.class);
    private final Map<Mode, BooleanProperty> active = new EnumMap<>(Mode.class);
    private final Menu menu = new Menu();

    Workspaces(Desk desk, Layout layout, ObservableValue<Boolean> projectOpen) {
        this.desk = desk;
        this.layout = layout;
        this.projectOpen = projectOpen;
        Values.follow(this::show, projectOpen, desk.mode(), desk.appearance().presenting());
        desk.mode().subscribe(mode -> desk.sceneView().colouring().set(mode.colouring()));
    }

    /** The chosen workspace's own menu. */
    Menu menu() {
        return menu;
    }

    Workspace of(Mode mode) {
        return built.computeIfAbsent(mode, first -> make(mode, desk.onlyWhile(activity(mode))));
    }

    /** Builds and styles them out of sight, one after another, so that their first showing is quick. */
    void prepare() {
        for (Mode mode : List.of(Mode.LEARN, Mode.LABEL, Mode.PARTS, Mode.EVALUATE, Mode.LEARN)) {
            desk.jobs().inTurn(() -> {
                if (!projectOpen.getValue()) {
                    layout.show(mode, of(mode), false);
                }
            });
        }
    }

    private BooleanProperty activity(Mode mode) {
        return active.computeIfAbsent(mode, first -> new SimpleBooleanProperty());
    }

    private void show() {
        Mode mode = desk.mode().get();
        active.forEach((each, shown) -> shown.set(shown.get() && each == mode && projectOpen.getValue()));
        if (projectOpen.getValue()) {
            layout.show(mode, of(mode), desk.appearance().presenting().get());
            menu.setText(mode.menuTitle());
            menu.getItems().setAll(of(mode).menuItems());
            activity(mode).set(true);
        } else {
            menu.getItems().clear();
        }
    }

    private static Workspace make(Mode mode, Desk desk) {
        return switch (mode) {
            case LABEL -> new LabelWorkspace(desk);
            case PARTS -> new PartsWorkspace(desk);
            case LEARN -> new LearnWorkspace(desk);
            case EVALUATE -> new EvaluateWorkspace(desk);
        };
    }
}
