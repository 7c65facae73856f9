package precon.workbench;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import precon.cloud.format.CloudFiles;
import precon.cloud.format.DepthImage;
import precon.scene.table.SceneTable;
import precon.work.BadInputException;
import precon.work.Words;

/** Finds the scans among the files and folders that the user gave. */
public final class ScanFiles {
    private static final int MOST_FILES = 10_000;
    private static final int DEEPEST = 2;
    private static final List<String> COMPANIONS = List.of("png", "jpg", "jpeg", "json", "mtl");
    private static final Pattern NUMBER = Pattern.compile("\\d{1,18}");

    private ScanFiles() {}

    /** A folder gives its scans and those of its own folders, with "scan 9" before "scan 10". */
    public static List<Path> in(List<Path> paths) {
        List<Path> files = paths.stream()
                .flatMap(path -> Files.isDirectory(path)
                        ? inFolder(path).stream()
                        : Stream.of(path).filter(file -> paths.size() == 1 || !isCompanion(file)))
                .distinct()
                .toList();
        if (files.isEmpty()) {
            throw new BadInputException(paths.get(0) + ": no scans here. Precon reads "
                    + String.join(", ", CloudFiles.extensions()) + " and 16-bit depth png.");
        }
        if (files.size() > MOST_FILES) {
            throw new BadInputException(
                    paths.get(0) + ": more than the limit of " + Words.count(MOST_FILES, "scan") + " at once");
        }
        return files;
    }

    private static List<Path> inFolder(Path folder) {
        try (Stream<Path> found = Files.walk(folder, DEEPEST, FileVisitOption.FOLLOW_LINKS)) {
            return found.filter(file -> !folder.relativize(file).toString().matches("(.*[/\\\\])?\\..*")
                            && Files.isRegularFile(file))
                    .filter(ScanFiles::isScan)
                    .limit(MOST_FILES + 1)
                    .sorted(Comparator.comparing(ScanFiles::withPaddedNumbers).thenComparing(Comparator.naturalOrder()))
                    .toList();
        } catch (IOException failure) {
            throw BadInputException.about(folder, failure);
        } catch (UncheckedIOException failure) {
            throw BadInputException.about(folder, Objects.requireNonNull(failure.getCause()));
        }
    }

    private static boolean isScan(Path file) {
        // One that cannot be read is kept, so that importing names it.
        boolean known = CloudFiles.canRead(file);
        return Files.isReadable(file) ? DepthImage.isOne(file) || (known && !SceneTable.isOne(file)) : known;
    }

    private static boolean isCompanion(Path file) {
        return COMPANIONS.contains(CloudFiles.extension(file)) && !DepthImage.isOne(file);
    }

    private static String withPaddedNumbers(Path file) {
        return NUMBER.matcher(file.toString())
                .replaceAll(number -> "0".repeat(18 - number.group().length()) + number.group());
    }
}
