package precon.ui.state;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import precon.project.Project;
import precon.project.store.ProjectFolder;
import precon.workbench.Document;

/** Puts each version of the project on disk as soon as the one before it is there. */
public final class Autosave {
    /** How the project on screen stands to the one on disk. */
    public enum State {
        UNTOUCHED,
        SAVING,
        SAVED,
        FAILED
    }

    private final Jobs jobs;
    private final Notices notices;
    private final ObjectProperty<State> state = new SimpleObjectProperty<>(State.UNTOUCHED);
    private final ObjectProperty<Optional<Path>> folder = new SimpleObjectProperty<>(Optional.empty());
    private final List<Runnable> waiting = new ArrayList<>();
    private Document document;
    private Project onDisk;
    private Project wanted;
    private boolean writing;

    Autosave(Jobs jobs, Notices notices, Document document) {
        this.jobs = jobs;
        this.notices = notices;
        this.document = document;
        onDisk = wanted = document.opened();
    }

    public ObservableValue<State> state() {
        return state;
    }

    /** Where the project is saved, once it has been. */
    public ObservableValue<Optional<Path>> folder() {
        return folder;
    }

    /** Tries again if the last save failed, then runs the action when nothing is being written. */
    public void whenSettled(Runnable action) {
        waiting.add(action);
        save(wanted);
    }

    public void saveAs(Path path) {
        whenSettled(() -> write(project -> document.saveAs(path, project)));
    }

    /** Only when settled. */
    void switchTo(Document next) {
        document.close();
        document = next;
        onDisk = wanted = next.opened();
        settle();
    }

    void save(Project project) {
        wanted = project;
        if (writing) {
            return;
        }
        if (project.equals(onDisk) && state.get() != State.FAILED) {
            settle();
        } else {
            write(document::save);
        }
    }

    private void write(Consumer<Project> store) {
        Project project = wanted;
        writing = true;
        State before = state.get();
        state.set(State.SAVING);
        jobs.run(
                "",
                progress -> {
                    store.accept(project);
                    return project;
                },
                saved -> {
                    writing = false;
                    onDisk = saved;
                    if (before == State.FAILED) {
                        notices.dismiss();
                    }
                    save(wanted);
                },
                failure -> {
                    writing = false;
                    state.set(State.FAILED);
                    if (before != State.FAILED || !waiting.isEmpty() || project.equals(wanted)) {
                        notices.warn("Not saved. " + notices.describe(failure)
                                + ". Your work is still in this window: use File > Save as to put it somewhere else.");
                    }
                    release();
                });
    }

    private void settle() {
        folder.set(document.folder().map(ProjectFolder::path));
        state.set(document.folder().isPresent() ? State.SAVED : State.UNTOUCHED);
        release();
    }

    private void release() {
        while (!writing && !waiting.isEmpty()) {
            waiting.remove(0).run();
        }
    }
}
