package precon.ui.state;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import precon.Sketches;
import precon.model.Prediction;
import precon.project.Project;
import precon.project.SceneEdits;
import precon.project.store.ProjectFolder;
import precon.scene.Verdict;
import precon.ui.desk.Training;
import precon.workbench.Document;
import precon.workbench.Home;

class SessionTest {
    private final Deque<Runnable> background = new ArrayDeque<>();

    @TempDir
    Path scratch;

    private Notices notices;
    private Jobs jobs;
    private Session session;

    @BeforeEach
    void open() {
        notices = new Notices(scratch.resolve("precon.log"));
        jobs = new Jobs(background::add, Runnable::run, notices);
        session = new Session(Document.blank(new Home(scratch.resolve("home"))), jobs, notices);
        session.apply(SceneEdits.add(Sketches.cubeOnPlate(8).scenes()));
    }

    @AfterEach
    void close() {
        session.document().getValue().close();
    }

    /** The newest job first, which is the order that could do harm. */
    private void runAll() {
        while (!background.isEmpty()) {
            background.removeLast().run();
        }
    }

    private String openScene() {
        return session.scene().getValue().orElseThrow().name();
    }

    @Test
    void undoDuringTrainingNeverShowsTheAbandonedForest() {
        var training = new Training(session, jobs);
        runAll();
        Map<String, Prediction> before =
                training.current().getValue().orElseThrow().votes();

        session.apply(SceneEdits.mark(List.of("scene 1"), Verdict.VALID));
        assertThat(training.current().getValue()).isEmpty();
        session.undo();
        runAll();

        assertThat(training.current().getValue().orElseThrow().votes()).isEqualTo(before);
    }

    @Test
    void undoShowsTheSceneThatItChangesAndDeletingOpensTheNext() {
        session.apply(SceneEdits.mark(List.of("scene 3"), Verdict.DEMO));
        assertThat(openScene()).isEqualTo("scene 0");
        session.undo();
        assertThat(openScene()).isEqualTo("scene 3");

        session.apply(SceneEdits.remove(List.of("scene 3")));
        assertThat(openScene()).isEqualTo("scene 4");
    }

    @Test
    void aPreviewIsNeverSaved() {
        Project before = session.project().getValue();
        session.preview(session.scene().getValue().orElseThrow().without(List.of("cube")));
        runAll();

        assertThat(session.shownScene().getValue().orElseThrow().objects()).hasSize(1);
        assertThat(new ProjectFolder(session.autosave().folder().getValue().orElseThrow()).read())
                .isEqualTo(before);
    }

    @Test
    void whenSavingFailsTheWorkStaysAndSaveAsRescuesIt() throws IOException {
        Files.writeString(scratch.resolve("home"), "a file where the folder should be");
        runAll();
        assertThat(session.autosave().state().getValue()).isEqualTo(Autosave.State.FAILED);
        assertThat(notices.problem().getValue()).contains("Not saved", "Save as");

        session.apply(SceneEdits.mark(List.of("scene 3"), Verdict.DEMO));
        session.autosave().saveAs(scratch.resolve("rescued"));
        runAll();

        assertThat(session.autosave().state().getValue()).isEqualTo(Autosave.State.SAVED);
        assertThat(notices.problem().getValue()).isEmpty();
        assertThat(new ProjectFolder(scratch.resolve("rescued")).read())
                .isEqualTo(session.project().getValue());
    }

    @Test
    void anUnexpectedErrorNamesItsLog() {
        jobs.run(
                "",
                progress -> {
                    throw new IllegalStateException("a test's own error");
                },
                never -> {});
        runAll();

        assertThat(notices.problem().getValue())
                .contains(scratch.resolve("precon.log").toString());
        assertThat(scratch.resolve("precon.log")).content().contains("a test's own error");
    }
}
