package precon.project.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import precon.cloud.CloudRef;
import precon.disk.AtomicFile;
import precon.disk.VersionedJson;
import precon.project.Project;
import precon.scene.Scene;
import precon.work.BadInputException;
import precon.work.Memory;

/** A project on disk. Clouds are stored before any file names them, so a save that dies leaves the old project whole. */
public record ProjectFolder(Path path) {
    static final String LOCK = ".lock";
    private static final String FILE = "project.json";
    private static final String LAST_GOOD = "project.previous.json";
    private static final String CLOUDS = "clouds";
    private static final VersionedJson FORMAT = new VersionedJson("project", 1);

    public ProjectFolder {
        path = path.toAbsolutePath().normalize();
    }

    /** The project that this folder, or this project file, stands for. */
    public static Optional<ProjectFolder> at(Path given) {
        Path path = given.toAbsolutePath();
        var folder = new ProjectFolder(path.endsWith(FILE) ? path.resolveSibling("") : path);
        return folder.exists() ? Optional.of(folder) : Optional.empty();
    }

    public String name() {
        return String.valueOf(path.getFileName());
    }

    public boolean exists() {
        return Files.exists(path.resolve(FILE)) || Files.exists(path.resolve(LAST_GOOD));
    }

    /** Whether a new project may go here: there is nothing, or only what a first save that died has left. */
    public boolean isFree() {
        if (!Files.isDirectory(path)) {
            return !Files.exists(path);
        }
        return list(path).stream()
                .allMatch(file -> file.endsWith(LOCK)
                        || AtomicFile.isUnfinished(file)
                        || (file.endsWith(CLOUDS) && Files.exists(path.resolve(LOCK))));
    }

    public Project read() {
        return read(path.resolve(FILE));
    }

    /** The project as it was one save earlier, if its own file is damaged. A newer Precon's file is not damaged. */
    public Optional<Project> lastGoodCopy() {
        try {
            refuseNewer();
            return Optional.of(read(path.resolve(LAST_GOOD)));
        } catch (BadInputException none) {
            return Optional.empty();
        }
    }

    /** A sentence for each of the project's clouds whose stored file is missing or altered. This reads them all. */
    public static Map<CloudRef, String> faultyClouds(Project project) {
        var faults = new LinkedHashMap<CloudRef, String>();
        project.clouds().forEach(cloud -> {
            if (cloud.source() instanceof StoredCloud stored) {
                stored.fault().ifPresent(fault -> faults.put(cloud, fault));
            }
        });
        return faults;
    }

    void refuseNewer() {
        FORMAT.refuseNewer(path.resolve(FILE));
    }

    void write(Project project) {
        // Equal references may be different objects, and each must learn where its file now is.
        var copies = new IdentityHashMap<CloudRef, StoredCloud>();
        project.skills().stream()
                .flatMap(skill -> skill.scenes().stream())
                .flatMap(Scene::clouds)
                .forEach(cloud ->
                        copies.computeIfAbsent(cloud, unused -> StoredCloud.keep(cloud, path.resolve(CLOUDS))));
        Path file = path.resolve(FILE);
        if (Files.exists(file)) {
            AtomicFile.write(path.resolve(LAST_GOOD), out -> Files.copy(file, out));
        }
        FORMAT.write(file, ProjectJson.of(project));
        // Only now, since a folder whose save failed is soon deleted.
        copies.forEach(CloudRef::movedTo);
    }

    /** Puts the last good copy in the damaged file's place, and keeps that file beside it. */
    void restoreLastGoodCopy() {
        Path file = path.resolve(FILE);
        if (Files.exists(file)) {
            AtomicFile.write(path.resolve("project.damaged.json"), out -> Files.copy(file, out));
        }
        AtomicFile.write(file, out -> Files.copy(path.resolve(LAST_GOOD), out));
    }

    void removeUnfinishedFiles() throws IOException {
        for (Path folder : List.of(path, path.resolve(CLOUDS))) {
            for (Path file : list(folder)) {
                if (AtomicFile.isUnfinished(file)) {
                    Files.delete(file);
                }
            }
        }
    }

    private Project read(Path file) {
        return Memory.reading(file.toString(), () -> parse(file));
    }

    private Project parse(Path file) {
        ProjectJson json = FORMAT.read(file, ProjectJson.class);
        try {
            return json.toProject(path.resolve(CLOUDS));
        } catch (RuntimeException misfit) {
            throw new BadInputException(file + ": damaged: " + misfit.getMessage(), misfit);
        }
    }

    private static List<Path> list(Path folder) {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> files = Files.list(folder)) {
            return files.toList();
        } catch (IOException failure) {
            throw BadInputException.about(folder, failure);
        }
    }
}
