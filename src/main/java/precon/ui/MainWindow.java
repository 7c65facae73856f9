package precon.ui;

import java.io.File;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Executor;
import java.util.function.BooleanSupplier;
import javafx.animation.KeyFrame;
import javafx.animation.PauseTransition;
import javafx.animation.Timeline;
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Rectangle2D;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.image.Image;
import javafx.scene.input.TransferMode;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.stage.Stage;
import javafx.util.Duration;
import org.controlsfx.control.NotificationPane;
import precon.ui.desk.Desk;
import precon.ui.desk.Mode;
import precon.ui.desk.Training;
import precon.ui.desk.Workspace;
import precon.ui.evaluate.EvaluateWorkspace;
import precon.ui.label.LabelWorkspace;
import precon.ui.learn.LearnWorkspace;
import precon.ui.lesson.Coach;
import precon.ui.parts.PartsWorkspace;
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
import precon.ui.widget.Widgets;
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
    private final BooleanProperty working = new SimpleBooleanProperty();
    private final Map<Mode, Workspace> workspaces = new EnumMap<>(Mode.class);
    private final Map<Mode, BooleanProperty> active = new EnumMap<>(Mode.class);
    private final Menu workspaceMenu = new Menu();
    private final BorderPane root = new BorderPane();
    private final StackPane pages = new StackPane();

    public MainWindow(Stage stage, Home home, Executor background) {
        this.stage = stage;
        preferences = new Preferences(home);
        var notices = new Notices(home.folder().resolve("precon.log"));
        var jobs = new Jobs(background, Platform::runLater, notices);
        var appearance = new Appearance();
        appearance.dark().set(preferences.flag("dark", true));
        var session = new Session(Document.blank(home), jobs, notices);
        desk = new Desk(
                session,
                jobs,
                notices,
                appearance,
                new SceneView(session, jobs, appearance),
                new Training(session, jobs),
                new SimpleObjectProperty<>(Mode.LEARN),
                Values.ALWAYS);
        coach = new Coach(desk);
        opener = new Opener(desk, home, root, coach, () -> working.set(true));

        var scenes = new ScenePanel(desk);
        var labelSets = new LabelSetPanel(desk);
        layout = new Layout(desk, scenes.root(), labelSets.root(), preferences);
        var menus = new Menus(desk, root);
        var bar = new MenuBar(
                menus.file(opener, preferences, () -> working.set(false), this::quit),
                menus.edit(scenes.menuItems(), labelSets.menuItems()),
                menus.view(),
                workspaceMenu);
        bar.getMenus().add(menus.help(bar, opener));
        ObservableValue<Boolean> inWorkspace =
                Values.derived(() -> working.get() && coach.board().getValue().isEmpty(), working, coach.board());
        root.setTop(new VBox(new TopBar(desk, bar, inWorkspace), coach.bar()));
        root.setCenter(withProblems(pages()));
        root.setBottom(new StatusLine(
                desk,
                Values.derived(
                        () -> inWorkspace.getValue() && desk.mode().get() != Mode.EVALUATE, inWorkspace, desk.mode())));
        Shortcuts.install(root, desk, scenes);
        acceptDrops();
        Values.follow(this::showWorkspace, working, desk.mode(), appearance.presenting());
        desk.mode().subscribe(mode -> desk.sceneView().colouring().set(mode.colouring()));
        dress();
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
            preferences.put("dark", desk.appearance().dark().get());
            preferences.put("width", stage.getWidth());
            preferences.put("height", stage.getHeight());
            desk.jobs().running().forEach(Job::cancel);
            BooleanSupplier saving = preferences.saving();
            desk.jobs().run("", progress -> saving.getAsBoolean(), saved -> {
                desk.session().document().getValue().close();
                stage.hide();
            });
        });
    }

    /** Builds and styles the workspaces out of sight, each in a moment of its own, so that their first showing is quick. */
    void prepareWorkspaces() {
        var steps = new Timeline();
        for (Mode mode : List.of(Mode.LEARN, Mode.LABEL, Mode.PARTS, Mode.EVALUATE, Mode.LEARN)) {
            steps.getKeyFrames()
                    .add(new KeyFrame(
                            Duration.millis(250.0 * steps.getKeyFrames().size() + 1), event -> {
                                if (!working.get()) {
                                    layout.show(mode, workspace(mode), false);
                                    addWorkspacesPage();
                                }
                            }));
        }
        steps.play();
    }

    private void addWorkspacesPage() {
        if (layout.root().getParent() == null) {
            pages.getChildren().add(0, layout.root());
        }
    }

    private Workspace workspace(Mode mode) {
        return workspaces.computeIfAbsent(mode, first -> make(mode, desk.onlyWhile(activity(mode))));
    }

    private BooleanProperty activity(Mode mode) {
        return active.computeIfAbsent(mode, first -> new SimpleBooleanProperty());
    }

    private Node pages() {
        var welcome = new Welcome(desk.jobs(), opener);
        pages.getChildren().add(welcome);

        Values.follow(
                () -> {
                    welcome.showRecent(preferences.recentProjects());
                    // Both stay in the window, since a node that comes back is styled anew, which is slow.
                    welcome.setVisible(!working.get());
                    layout.root()
                            .setVisible(
                                    working.get() && coach.board().getValue().isEmpty());
                    if (working.get()) {
                        addWorkspacesPage();
                    }
                    pages.getChildren().removeIf(page -> !page.equals(welcome) && !page.equals(layout.root()));
                    coach.board().getValue().filter(board -> working.get()).ifPresent(pages.getChildren()::add);
                    desk.sceneView().view().requestFocus();
                },
                working,
                coach.board());
        return pages;
    }

    private Node withProblems(Node content) {
        var pane = Widgets.named("problem", new NotificationPane(content));
        Label text = Widgets.named("problem-text", Widgets.text(""));
        text.maxWidthProperty().bind(pane.widthProperty().subtract(90));
        pane.setGraphic(text);
        desk.notices().latest().subscribe(notice -> {
            if (notice.isProblem()) {
                text.setText(notice.text());
                pane.show();
            } else if (notice.text().isEmpty()) {
                pane.hide();
            }
        });
        return pane;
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

    private void showWorkspace() {
        Mode mode = desk.mode().get();
        active.forEach((each, shown) -> shown.set(shown.get() && each == mode && working.get()));
        workspaceMenu.setVisible(working.get());
        if (working.get()) {
            Workspace workspace = workspace(mode);
            layout.show(mode, workspace, desk.appearance().presenting().get());
            workspaceMenu.setText(mode == Mode.LABEL ? "_Tools" : mode.title());
            workspaceMenu.getItems().setAll(workspace.menuItems());
            workspaceMenu.setVisible(!workspaceMenu.getItems().isEmpty());
            activity(mode).set(true);
        } else {
            workspaceMenu.getItems().clear();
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

    private void dress() {
        Rectangle2D room = javafx.stage.Screen.getPrimary().getVisualBounds();
        stage.setMinWidth(Math.min(room.getWidth(), 1000));
        stage.setMinHeight(Math.min(room.getHeight(), 600));
        double width = Math.min(room.getWidth(), preferences.number("width", 1480));
        double height = Math.min(room.getHeight(), preferences.number("height", 940));
        stage.setWidth(width);
        stage.setHeight(height);
        // Some X11 window managers answer the first request with the toolkit's own small size.
        var firstResize = new PauseTransition(Duration.millis(250));
        firstResize.setOnFinished(event -> {
            if (stage.getWidth() <= stage.getMinWidth()) {
                stage.setWidth(width);
                stage.setHeight(height);
            }
        });
        stage.setOnShown(event -> firstResize.play());
        var scene = new javafx.scene.Scene(root);
        Theme.apply(scene, desk.appearance());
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
                        () -> working.get() ? session.document().getValue().title() + " - Precon" : "Precon",
                        working,
                        session.document(),
                        session.autosave().folder()));
        session.autosave()
                .folder()
                .subscribe((before, folder) -> folder.ifPresent(path -> {
                    desk.notices().tell("This project is saved in " + path);
                    preferences.addRecentProject(path);
                    BooleanSupplier saving = preferences.saving();
                    desk.jobs().run("", progress -> saving.getAsBoolean(), saved -> {});
                }));
    }
}
