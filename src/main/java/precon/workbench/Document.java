package precon.workbench;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import precon.project.Project;
import precon.project.store.ProjectFolder;
import precon.project.store.ProjectWriter;
import precon.scene.Skill;
import precon.scene.table.SceneTable;
import precon.work.BadInputException;

/**
 * An open project's place on disk. A sample, a table, or a project that cannot be written where it is, gets a new
 * folder in the user's home at its first edit. Its methods touch the disk, so they run off the window's thread.
 */
public final class Document implements AutoCloseable {
    private final Home home;
    private final String title;
    private final Project opened;

    private final String caution;
    private volatile @Nullable ProjectWriter writer;

    /** The project's file is damaged, but its last good copy can be opened. */
    public static final class DamagedException extends RuntimeException {
        private static final long serialVersionUID = 1;

        DamagedException(BadInputException cause) {
            super(cause.getMessage(), cause);
        }
    }

    private Document(Home home, String title, Project opened, String caution, @Nullable ProjectWriter writer) {

        this.home = home;
        this.title = title;
        this.opened = opened;

        this.caution = caution;
        this.writer = writer;
    }

    public static Document blank(Home home) {
        return of(home, "Untitled", Skill.of("skill", List.of()));
    }

    public static Document of(Home home, String title, Skill skill) {
        return new Document(home, title, Project.of(skill), "", null);
    }

    public static Document ofSample(Home home, Sample sample) {
        return of(home, sample.title(), sample.skill());
    }

    public static Document ofTable(Home home, Path table) {
        Skill skill = SceneTable.read(table);
        return of(home, skill.name(), skill);
    }

    /** Throws {@link DamagedException} unless asked to go back to the last good copy. */
    public static Document ofProject(Home home, ProjectFolder folder, boolean fromLastGoodCopy) {
        if (!folder.exists()) {
            throw new BadInputException(folder.path() + ": holds no project");
        }
        ProjectWriter writer;
        try {
            writer = ProjectWriter.claim(folder);
        } catch (BadInputException refused) {
            return new Document(
                    home,
                    folder.name(),
                    read(folder, fromLastGoodCopy, () -> {}),
                    refused.getMessage() + ". Edits made here are saved to a copy in " + home.folder() + ".",
                    null);
        }
        try {
            Project project = read(folder, fromLastGoodCopy, writer::restoreLastGoodCopy);
            return new Document(home, folder.name(), project, "", writer);
        } catch (RuntimeException | Error failure) {
            writer.close();
            throw failure;
        }
    }

    private static Project read(ProjectFolder folder, boolean fromLastGoodCopy, Runnable restore) {
        try {
            return folder.read();
        } catch (BadInputException damaged) {
            if (damaged.getCause() instanceof OutOfMemoryError) {
                throw damaged;
            }
            Project lastGood = folder.lastGoodCopy().orElseThrow(() -> damaged);
            if (!fromLastGoodCopy) {
                throw new DamagedException(damaged);
            }
            restore.run();
            return lastGood;
        }
    }

    public Project opened() {
        return opened;
    }

    public String title() {
        return folder().map(ProjectFolder::name).orElse(title);
    }

    /** What the user should know on opening it; mostly empty. */
    public String caution() {
        return caution;
    }

    /** Where it is saved, once it has been. */
    public Optional<ProjectFolder> folder() {
        return Optional.ofNullable(writer).map(ProjectWriter::folder);
    }

    public synchronized void save(Project project) {
        ProjectWriter held = writer;
        if (held == null) {
            held = ProjectWriter.claim(home.newProjectFolder(title));
            writer = held;
        }
        held.save(project);
    }

    /** From now on saves to this new or empty folder. If that fails, nothing has changed. */
    public synchronized void saveAs(Path path, Project project) {
        var folder = new ProjectFolder(path);
        if (folder().equals(Optional.of(folder))) {
            save(project);
            return;
        }
        if (folder.exists()) {
            throw new BadInputException(path + ": already holds a project. Choose a new or empty folder.");
        }
        ProjectWriter next = ProjectWriter.claim(folder);
        try {
            next.save(project);
        } catch (RuntimeException failure) {
            next.close();
            throw failure;
        }
        close();
        writer = next;
    }

    @Override
    public synchronized void close() {
        if (writer != null) {
            writer.close();
            writer = null;
        }
    }
}
