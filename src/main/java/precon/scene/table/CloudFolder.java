package precon.scene.table;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import precon.cloud.CloudRef;
import precon.cloud.format.CloudFiles;
import precon.disk.AtomicFile;

/** Gives clouds their files inside one folder. A cloud's name is only a wish: it never leads out, or onto another file. */
final class CloudFolder {
    private static final Pattern UNSAFE = Pattern.compile("[\\p{Cntrl}:*?\"<>|]");
    private static final int LONGEST_STEP = 60;

    private final Path folder;
    private final Path table;
    private final Map<CloudRef, String> cells = new HashMap<>();

    CloudFolder(Path table) {
        this.table = table.toAbsolutePath().normalize();
        folder = Objects.requireNonNull(this.table.getParent());
    }

    /** Writes the cloud unless it is there already, and gives its path as the table spells it. */
    String place(CloudRef cloud) {
        return cells.computeIfAbsent(cloud, this::write);
    }

    private String write(CloudRef cloud) {
        String extension = "." + cloud.source().extension();
        String wish = UNSAFE.matcher(cloud.name().replace('\\', '/')).replaceAll("_");
        boolean hasExtension = wish.toLowerCase(Locale.ROOT).endsWith(extension);
        String stem = hasExtension ? wish.substring(0, wish.length() - extension.length()) : wish;
        String ending = hasExtension ? wish.substring(stem.length()) : extension;
        if (!isPlain(stem) || !staysInside(folder.resolve(stem + ending))) {
            String last = stem.substring(Math.max(stem.lastIndexOf('/') + 1, stem.length() - LONGEST_STEP / 2))
                    .replaceFirst("^[. ]*", "");
            stem = (staysInside(folder.resolve("clouds/cloud")) ? "clouds/" : "") + (last.isEmpty() ? "cloud" : last);
        }
        for (int attempt = 1; ; attempt++) {
            String path = stem + (attempt == 1 ? "" : "-" + attempt) + ending;
            Path file = folder.resolve(path);
            if (file.equals(table)) {
                continue;
            }
            if (!Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
                AtomicFile.write(file, cloud.source()::copyTo);
                return path;
            }
            if (Files.isRegularFile(file) && CloudFiles.hash(file).equals(cloud.id())) {
                return path;
            }
        }
    }

    /** Relative, with no step that goes up, is hidden or is too long for a file system. */
    private static boolean isPlain(String stem) {
        return Stream.of(stem.replaceFirst("^\\./", "").split("/", -1))
                .allMatch(step -> !step.isEmpty()
                        && !step.startsWith(".")
                        && step.getBytes(StandardCharsets.UTF_8).length <= 4 * LONGEST_STEP);
    }

    /** No step on the way is a link or a file. */
    private boolean staysInside(Path file) {
        for (Path step = file.normalize().getParent(); step != null && !step.equals(folder); step = step.getParent()) {
            if (Files.exists(step, LinkOption.NOFOLLOW_LINKS) && !Files.isDirectory(step, LinkOption.NOFOLLOW_LINKS)) {
                return false;
            }
        }
        return true;
    }
}
