package precon.ui;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Executor;
import java.util.function.BooleanSupplier;
import javafx.application.Platform;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.image.Image;
import javafx.scene.input.TransferMode;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.stage.Stage;
import precon.ui.desk.Desk;
import precon.ui.desk.Mode;
import precon.ui.desk.Training;
import precon.ui.lesson.Coach;
import precon.ui.scenes.ScenePanel;
import precon.ui.sets.LabelSetPanel;
import precon.ui.state.Appearance;
import precon.ui.state.Job;
import precon.ui.state.Jobs;
import precon.ui.state.Notices;
import precon.ui.state.Preferences;
import precon.ui.state.Session;
import precon.ui.state.Values;
import precon.ui.view.SceneView;
import precon.ui.widget.FocusRing;
import precon.workbench.Document;
import precon.workbench.Home;

/** Builds the window and wires its parts together. */
public final class MainWindow {
    private final Stage stage;
    private final Preferences preferences;
    private final Desk desk;
    private final Opener opener;
    private final Layout layout;
    private final Coach coach;
    private final Workspaces workspaces;
    private final BorderPane root = new BorderPane();

    public MainWindow(Stage stage, Home home, Executor background) {
        this.stage = stage;
        preferences = new Preferences(home);
        desk = newDesk(home, background);
        desk.appearance().dark().set(preferences.flag("dark", true));
        coach = new Coach(desk);
        opener = new Opener(desk, home, root, coach);
        var scenes = new ScenePanel(desk);
        var labelSets = new LabelSetPanel(desk);
        layout = new Layout(desk, scenes.root(), labelSets.root(), preferences);
        workspaces = new Workspaces(desk, layout, opener.projectOpen());
        ObservableValue<Boolean> inWorkspace = Values.derived(
                () -> opener.projectOpen().getValue()
                        && coach.board().getValue().isEmpty(),
                opener.projectOpen(),
                coach.board());
        layout.root().visibleProperty().bind(inWorkspace);

        var menus = new Menus(desk, root, opener, inWorkspace);
        List<Menu> common = List.of(
                menus.file(preferences, this::quit),
                menus.edit(scenes.menuItems(), labelSets.menuItems()),
                menus.view());
        var bar = new MenuBar(common.toArray(Menu[]::new));
        bar.getMenus().add(menus.help(() -> ShortcutSheet.of(common, workspaces)));
        // Behind a menu that is merely invisible, the keyboard could not open Help.
        inWorkspace.subscribe((before, open) -> desk.jobs().inTurn(() -> {
            if (open) {
                bar.getMenus().add(common.size(), workspaces.menu());
            } else {
                bar.getMenus().remove(workspaces.menu());
            }
            bar.applyCss();
        }));
        root.setTop(new VBox(new TopBar(desk, bar, inWorkspace), coach.bar(), ProblemBar.of(desk.notices())));
        root.setCenter(pages());
        root.setBottom(new StatusLine(
                desk,
                Values.derived(
                        () -> inWorkspace.getValue() && desk.mode().get() != Mode.EVALUATE, inWorkspace, desk.mode())));
        Shortcuts.install(root, desk, scenes);
        acceptDrops();
        dress();
        desk.session().autosave().folder().subscribe((before, folder) -> folder.ifPresent(this::rememberProject));
    }

    private static Desk newDesk(Home home, Executor background) {
        var notices = new Notices(home.folder().resolve("precon.log"));
        var jobs = new Jobs(background, Platform::runLater, notices);
        var appearance = new Appearance();
        var session = new Session(Document.blank(home), jobs, notices);
        return new Desk(
                session,
                jobs,
                notices,
                appearance,
                new SceneView(session, jobs, appearance),
                new Training(session, jobs),
                new SimpleObjectProperty<>(Mode.LEARN),
                Values.ALWAYS);
    }

    public Desk desk() {
        return desk;
    }

    /** As if they were dropped on the window. */
    public void open(List<Path> paths) {
        opener.open(paths);
    }

    /** Closes once every edit is on disk. */
    public void quit() {
        opener.leave(() -> {
            layout.remember();
            WindowSize.remember(stage, preferences);
            preferences.put("dark", desk.appearance().dark().get());
            desk.jobs().running().forEach(Job::cancel);
            savePreferences(() -> {
                desk.session().document().getValue().close();
                stage.hide();
            });
        });
    }

    void prepareWorkspaces() {
        workspaces.prepare();
    }

    private Node pages() {
        var welcome = new Welcome(desk.jobs(), opener);
        // Both stay in the window, since a node that comes back is styled anew, which is slow.
        var pages = new StackPane(layout.root(), welcome);
        Values.follow(
                () -> {
                    boolean open = opener.projectOpen().getValue();
                    welcome.showRecent(preferences.recentProjects());
                    welcome.setVisible(!open);
                    pages.getChildren().remove(2, pages.getChildren().size());
                    coach.board().getValue().ifPresent(pages.getChildren()::add);
                    (open ? desk.sceneView().view() : welcome).requestFocus();
                },
                opener.projectOpen(),
                coach.board());
        return pages;
    }

    private void acceptDrops() {
        root.setOnDragOver(drag -> {
            if (drag.getDragboard().hasFiles()) {
                drag.acceptTransferModes(TransferMode.COPY);
            }
        });
        root.setOnDragDropped(drop -> {
            open(drop.getDragboard().getFiles().stream().map(File::toPath).toList());
            drop.setDropCompleted(true);
        });
    }

    private void dress() {
        WindowSize.restore(stage, preferences);
        var scene = new Scene(root);
        Theme.apply(scene, desk.appearance());
        FocusRing.addTo(root);
        stage.setScene(scene);
        stage.getIcons()
                .add(new Image(Objects.requireNonNull(MainWindow.class.getResource("/precon/icon.png"))
                        .toExternalForm()));
        stage.setOnCloseRequest(request -> {
            request.consume();
            quit();
        });
        Session session = desk.session();
        stage.titleProperty()
                .bind(Values.derived(
                        () -> opener.projectOpen().getValue()
                                ? session.document().getValue().title() + " - Precon"
                                : "Precon",
                        opener.projectOpen(),
                        session.document(),
                        session.autosave().folder()));
    }

    private void rememberProject(Path folder) {
        desk.notices().tell("This project is saved in " + folder);
        preferences.addRecentProject(folder);
        savePreferences(() -> {});
    }

    private void savePreferences(Runnable then) {
        BooleanSupplier saving = preferences.saving();
        desk.jobs().run("", progress -> saving.getAsBoolean(), saved -> then.run());
    }
}
