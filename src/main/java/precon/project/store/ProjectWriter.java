package precon.project.store;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import precon.project.Project;
import precon.work.BadInputException;

/** The sole right to write a project's folder. The system takes it back if the process dies. */
public final class ProjectWriter implements AutoCloseable {
    /** Closing any channel on a file drops the whole process's lock, so a second one must never be opened. */
    private static final Set<Path> HELD = ConcurrentHashMap.newKeySet();

    private final ProjectFolder folder;
    private final Path realPath;
    private final FileChannel lock;

    private ProjectWriter(ProjectFolder folder, Path realPath, FileChannel lock) {
        this.folder = folder;
        this.realPath = realPath;
        this.lock = lock;
    }

    /** Takes a project's folder, or a free one for a new project. A newer Precon's folder stays untouched. */
    public static ProjectWriter claim(ProjectFolder folder) {
        folder.refuseNewer();
        if (!folder.exists() && !folder.isFree()) {
            throw new BadInputException(
                    folder.path() + ": holds other files. A new project needs a new or empty folder.");
        }
        try {
            if (!Files.isDirectory(folder.path())) {
                Files.createDirectories(folder.path());
            }
            Path realPath = folder.path().toRealPath();
            if (!HELD.add(realPath)) {
                throw inUse(folder);
            }
            return locked(folder, realPath);
        } catch (IOException failure) {
            throw BadInputException.about(folder.path(), failure);
        }
    }

    private static ProjectWriter locked(ProjectFolder folder, Path realPath) throws IOException {
        FileChannel channel = null;
        try {
            channel = FileChannel.open(
                    realPath.resolve(ProjectFolder.LOCK), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
            if (channel.tryLock() == null) {
                throw inUse(folder);
            }
            folder.removeUnfinishedFiles();
            return new ProjectWriter(folder, realPath, channel);
        } catch (IOException | RuntimeException failure) {
            if (channel != null) {
                channel.close();
            }
            HELD.remove(realPath);
            throw failure;
        }
    }

    private static BadInputException inUse(ProjectFolder folder) {
        return new BadInputException(folder.path() + ": is open in another Precon window");
    }

    public ProjectFolder folder() {
        return folder;
    }

    public void save(Project project) {
        // A folder made anew in the old place would have the labels but none of the clouds.
        if (!Files.isDirectory(realPath)) {
            throw new BadInputException(
                    folder.path() + ": has been moved or deleted while it was open. Put it back to go on saving there");
        }
        folder.write(project);
    }

    public void restoreLastGoodCopy() {
        folder.restoreLastGoodCopy();
    }

    @Override
    public void close() {
        try {
            lock.close();
        } catch (IOException failure) {
            throw BadInputException.about(folder.path(), failure);
        } finally {
            HELD.remove(realPath);
        }
    }
}
