package precon.project.store;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import precon.cloud.CloudRef;
import precon.cloud.CloudSource;
import precon.cloud.PointCloud;
import precon.cloud.format.CloudFiles;
import precon.disk.AtomicFile;
import precon.disk.Hash;
import precon.work.BadInputException;

/** A project's own copy of a cloud file. Its name is its hash, so damage shows when it is read. */
record StoredCloud(Path file, String id, String extension, String name) implements CloudSource {

    static String fileName(CloudRef cloud) {
        return cloud.id() + "." + cloud.source().extension();
    }

    static CloudRef refTo(Path file, String name) {
        String[] idAndExtension = file.getFileName().toString().split("\\.", 2);
        return new CloudRef(idAndExtension[0], name, new StoredCloud(file, idAndExtension[0], idAndExtension[1], name));
    }

    /** Makes sure that the folder holds the cloud. */
    static StoredCloud keep(CloudRef cloud, Path folder) {
        var copy = new StoredCloud(
                folder.resolve(fileName(cloud)), cloud.id(), cloud.source().extension(), cloud.name());
        CloudSource source = cloud.source();
        if (copy.equals(source)) {
            return copy;
        }
        // A cloud that its project has lost must not stop the labels from being saved elsewhere.
        if (copy.fault().isPresent()
                && !(source instanceof StoredCloud lost && lost.fault().isPresent())) {
            AtomicFile.write(copy.file, out -> {
                if (!Hash.copying(source::copyTo, out).equals(cloud.id())) {
                    throw new BadInputException(cloud.name()
                            + ": the file has changed since it was opened. Undo its import and add it again.");
                }
            });
        }
        return copy;
    }

    /** A sentence that names the cloud, if its file is missing or altered. */
    Optional<String> fault() {
        try {
            return Hash.of(this::copyTo).equals(id) ? Optional.empty() : Optional.of(describe("damaged"));
        } catch (IOException unreadable) {
            return Optional.of(describe(Files.exists(file) ? "unreadable" : "missing"));
        }
    }

    private String describe(String state) {
        return name + ": the project's copy is " + state + " (" + file
                + "). Its labels are kept; put the original file there to restore it.";
    }

    @Override
    public PointCloud read() {
        fault().ifPresent(fault -> {
            throw new BadInputException(fault);
        });
        return CloudFiles.source(file).read();
    }

    @Override
    public void copyTo(OutputStream out) throws IOException {
        Files.copy(file, out);
    }
}
