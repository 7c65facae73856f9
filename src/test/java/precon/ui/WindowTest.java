package precon.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import javafx.geometry.Point2D;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.framework.junit5.ApplicationTest;
import org.testfx.util.WaitForAsyncUtils;
import precon.geometry.Vec3;
import precon.project.Project;
import precon.project.store.ProjectWriter;
import precon.scene.Scene;
import precon.scene.Skill;
import precon.ui.desk.Desk;
import precon.ui.desk.Mode;
import precon.ui.state.Job;
import precon.ui.view.PictureView;
import precon.workbench.Home;

/** The real window, headless, with a home folder of its own. */
public abstract class WindowTest extends ApplicationTest {
    @TempDir
    protected Path home;

    protected MainWindow window;
    protected Desk desk;
    protected Stage stage;
    private final ExecutorService background = Executors.newCachedThreadPool();

    @Override
    public void start(Stage primary) {
        stage = new Stage();
        window = new MainWindow(stage, new Home(home), background);
        desk = window.desk();
        stage.setX(0);
        stage.setY(0);
        stage.show();
        stage.requestFocus();
    }

    @AfterEach
    protected void closeWindow() {
        interact(() -> desk.jobs().running().forEach(Job::cancel));
        settle();
        interact(() -> {
            desk.session().document().getValue().close();
            List.copyOf(Window.getWindows()).forEach(Window::hide);
        });
        assertThat(home.resolve("precon.log")).as("unexpected errors").doesNotExist();
    }

    protected void openSample(String name) {
        settle();
        interact(() -> lookup("#sample-" + name).queryButton().fire());
        settle();
    }

    protected void open(Path... paths) {
        interact(() -> window.open(List.of(paths)));
        settle();
    }

    /** Opens a skill made in the test. */
    protected void open(Skill skill) {
        var folder = new Home(home).newProjectFolder("given");
        try (var writer = ProjectWriter.claim(folder)) {
            writer.save(Project.of(skill));
        }
        open(folder.path());
    }

    protected void show(Mode mode) {
        interact(() -> desk.mode().set(mode));
        settle();
    }

    /** Waits until the window is laid out and no work runs in the background. */
    protected void settle() {
        for (int pass = 0; pass < 2; pass++) {
            interact(() -> stage.getScene().getRoot().applyCss());
            interact(() -> stage.getScene().getRoot().layout());
            until(() -> desk.jobs().running().isEmpty());
        }
    }

    protected void until(Callable<Boolean> condition) {
        try {
            WaitForAsyncUtils.waitFor(120, TimeUnit.SECONDS, () -> ask(condition));
        } catch (TimeoutException never) {
            throw new AssertionError("The window never came to the expected state", never);
        }
    }

    /** Reads a value on the window's thread. */
    protected <T> T ask(Callable<T> question) {
        return WaitForAsyncUtils.waitFor(WaitForAsyncUtils.asyncFx(question));
    }

    protected Skill skill() {
        return ask(() -> desk.session().skill().getValue());
    }

    protected Scene scene() {
        return ask(() -> desk.session().scene().getValue().orElseThrow());
    }

    protected String textOf(String query) {
        return ask(() -> lookup(query).queryLabeled().getText());
    }

    /** Where a point of the world is on the screen, for the robot's mouse. */
    protected Point2D onScreen(Vec3 point) {
        return ask(() -> {
            PictureView view = desk.sceneView().view();
            Vec3 at = view.frame().getValue().orElseThrow().view().project(point);
            return view.localToScreen(at.x(), at.y());
        });
    }
}
