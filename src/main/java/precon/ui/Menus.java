package precon.ui;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.beans.property.DoubleProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.layout.StackPane;
import org.controlsfx.control.PropertySheet;
import precon.picture.Camera;
import precon.picture.Look;
import precon.ui.desk.Desk;
import precon.ui.desk.Mode;
import precon.ui.lesson.Lesson;
import precon.ui.state.Preferences;
import precon.ui.state.Session;
import precon.ui.state.Values;
import precon.ui.view.SceneView;
import precon.ui.widget.Dialogs;
import precon.ui.widget.SettingEditor;
import precon.ui.widget.Widgets;
import precon.work.Version;
import precon.workbench.AllSettings;
import precon.workbench.ExportClouds;

/** The menus that every workspace has. */
final class Menus {
    private static final double POINT_SIZE_STEP = 1.25;

    private final Desk desk;
    private final Session session;
    private final Node owner;
    private final Opener opener;
    private final ObservableValue<Boolean> inWorkspace;

    Menus(Desk desk, Node owner, Opener opener, ObservableValue<Boolean> inWorkspace) {
        this.opener = opener;
        this.inWorkspace = inWorkspace;
        this.desk = desk;
        this.owner = owner;
        session = desk.session();
    }

    Menu file(Preferences preferences, Runnable quit) {
        var recent = new Menu("Open recent");
        var saving = new Saving(desk, owner);
        var menu = new Menu(
                "_File",
                null,
                Widgets.item("New project", "Shortcut+N", opener::startBlank),
                Widgets.item("Open files...", "Shortcut+O", opener::chooseFiles),
                Widgets.item("Open folder...", "Shortcut+Shift+O", opener::chooseFolder),
                recent,
                Widgets.item("Samples", "Shortcut+W", opener::close),
                new SeparatorMenuItem(),
                Widgets.item(
                        "Add scans...", "Shortcut+I", () -> opener.addScans(Dialogs.filesToOpen(owner, "Add scans"))),
                new SeparatorMenuItem(),
                Widgets.item("Quit", "Shortcut+Q", quit));
        menu.getItems()
                .addAll(
                        menu.getItems().size() - 2,
                        inWorkspaceOnly(
                                Widgets.item(
                                        "Add a skill from a table...",
                                        "",
                                        () -> Dialogs.filesToOpen(owner, "Add a skill from a scene table")
                                                .forEach(opener::addSkill)),
                                new SeparatorMenuItem(),
                                Widgets.item("Save as...", "Shortcut+Shift+S", saving::project),
                                Widgets.item("Export scene table...", "", saving::table),
                                new Menu(
                                        "Export labelled clouds",
                                        null,
                                        ExportClouds.FORMATS.stream()
                                                .map(format -> Widgets.item(
                                                        format.toUpperCase(Locale.ROOT) + "...",
                                                        "",
                                                        () -> saving.clouds(format)))
                                                .toArray(MenuItem[]::new)),
                                Widgets.item("Save model...", "", saving::model),
                                Widgets.item("Save picture...", "Shortcut+P", saving::picture),
                                Widgets.item("Write report...", "", saving::report)));
        menu.setOnShowing(event -> {
            recent.getItems()
                    .setAll(preferences.recentProjects().stream()
                            .map(folder -> Widgets.item(folder.toString(), "", () -> opener.open(List.of(folder))))
                            .toList());
            recent.setDisable(recent.getItems().isEmpty());
        });
        return menu;
    }

    Menu edit(List<MenuItem> sceneItems, List<MenuItem> labelSetItems) {
        MenuItem undo = Widgets.item("Undo", "Shortcut+Z", session::undo);
        MenuItem redo = Widgets.item("Redo", "Shortcut+Shift+Z", session::redo);
        Values.follow(
                () -> {
                    undo.setText("Undo " + session.undoTitle().orElse(""));
                    undo.setDisable(session.undoTitle().isEmpty());
                    redo.setText("Redo " + session.redoTitle().orElse(""));
                    redo.setDisable(session.redoTitle().isEmpty());
                },
                session.project(),
                session.document());
        var menu = new Menu("_Edit", null, undo, redo, new SeparatorMenuItem());
        menu.getItems()
                .addAll(inWorkspaceOnly(Stream.of(
                                sceneItems,
                                List.of(new SeparatorMenuItem()),
                                labelSetItems,
                                List.of(new SeparatorMenuItem(), SkillMenu.of(session, owner), settings()))
                        .flatMap(List::stream)
                        .toArray(MenuItem[]::new)));
        return menu;
    }

    private List<MenuItem> inWorkspaceOnly(MenuItem... items) {
        for (MenuItem item : items) {
            item.disableProperty().bind(inWorkspace.map(shown -> !shown));
        }
        return List.of(items);
    }

    private MenuItem settings() {
        var sheet = new ArrayList<PropertySheet>();
        return Widgets.item("Settings...", "Shortcut+Comma", () -> {
            if (sheet.isEmpty()) {
                sheet.add(SettingEditor.sheet(session, AllSettings.byTopic()));
                sheet.get(0).setPrefSize(520, 520);
            }
            if (sheet.get(0).getScene() == null
                    || !sheet.get(0).getScene().getWindow().isShowing()) {
                Dialogs.show(owner, "Settings of this skill", new StackPane(sheet.get(0)));
                Optional.ofNullable(sheet.get(0).lookup(".text-field")).ifPresent(Node::requestFocus);
            }
        });
    }

    Menu view() {
        SceneView scene = desk.sceneView();
        var menu = new Menu("_View");
        for (Mode mode : Mode.values()) {
            menu.getItems()
                    .add(Widgets.item(
                            mode.title(),
                            "Shortcut+" + (mode.ordinal() + 1),
                            () -> desk.mode().set(mode)));
        }
        menu.getItems().add(new SeparatorMenuItem());
        for (Camera.Preset preset : Camera.Preset.values()) {
            menu.getItems()
                    .add(Widgets.item(
                            preset.title() + " view",
                            "F" + (5 + preset.ordinal()),
                            () -> scene.view().lookFrom(preset)));
        }
        Look.Colouring[] colourings = Look.Colouring.values();
        menu.getItems()
                .addAll(
                        Widgets.item("Frame the selection", "F", scene::frameSelection),
                        new SeparatorMenuItem(),
                        Widgets.item(
                                "Next colouring",
                                "C",
                                () -> scene.colouring()
                                        .set(colourings[(scene.colouring().get().ordinal() + 1) % colourings.length])),
                        Widgets.item("Larger points", "'+'", () -> resizePoints(POINT_SIZE_STEP)),
                        Widgets.item("Smaller points", "'-'", () -> resizePoints(1 / POINT_SIZE_STEP)),
                        Widgets.item("Captions", "", scene.captioned()));
        inWorkspaceOnly(menu.getItems().toArray(MenuItem[]::new));
        menu.getItems()
                .addAll(
                        new SeparatorMenuItem(),
                        Widgets.item(
                                "Dark theme", "Shortcut+T", desk.appearance().dark()),
                        Widgets.item("Presentation", "F11", desk.appearance().presenting()));
        return menu;
    }

    private void resizePoints(double factor) {
        DoubleProperty size = desk.appearance().pointSize();
        size.set(Math.max(0.1, Math.min(6, size.get() * factor)));
    }

    Menu help(Supplier<Node> shortcuts) {
        var lessons = new Menu("Lessons");
        Arrays.stream(Lesson.values())
                .forEach(lesson -> lessons.getItems()
                        .add(Widgets.item(
                                (lesson.ordinal() + 1) + ". " + lesson.title(), "", () -> opener.open(lesson))));
        return new Menu(
                "_Help",
                null,
                lessons,
                Widgets.item("Shortcuts", "F1", () -> Dialogs.show(owner, "Shortcuts", shortcuts.get())),
                Widgets.item(
                        "About Precon",
                        "",
                        () -> Dialogs.show(owner, "About Precon", Widgets.text("""
                        Precon %s, under the MIT licence. It implements:

                        Kroemer and Sukhatme, "Learning Spatial Preconditions of
                        Manipulation Skills using Random Forests"

                        Kuestenmacher and Plöger, "Improving the Reliability of Service Robots
                        by Symbolic Representation of Execution Specific Knowledge\"""".formatted(Version.current())))));
    }
}
