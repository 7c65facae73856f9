package precon.workbench;

import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import precon.cloud.PointCloud;
import precon.cloud.format.CloudFiles;
import precon.label.CloudNames;
import precon.label.LabelledCloud;
import precon.scene.Scene;
import precon.scene.Skill;
import precon.segment.parts.PartLibrary;
import precon.work.BadInputException;
import precon.work.Parallel;
import precon.work.Progress;
import precon.work.Words;

/** Writes a labelled cloud for each scene, with the names of its labels beside it. */
public final class ExportClouds {
    /** The formats that hold every attribute. */
    public static final List<String> FORMATS = List.of("ply", "pcd", "csv", "npy");

    private static final int LONGEST_NAME = 50;

    private ExportClouds() {}

    /** Of the clouds in the folder, it replaces only those of an earlier export. */
    public static void write(Skill skill, Path folder, String format, Progress progress) {
        String extension = format.toLowerCase(Locale.ROOT);
        if (!FORMATS.contains(extension)) {
            throw new BadInputException(
                    "Labelled clouds can be " + String.join(", ", FORMATS) + ", not \"" + format + "\".");
        }
        var files = new LinkedHashMap<String, Path>();
        var taken = new HashSet<String>();
        for (Scene scene : skill.scenes()) {
            String stem = Words.unused(safe(scene.name()), wanted -> !taken.add(wanted.toLowerCase(Locale.ROOT)));
            Path file = folder.resolve(stem + "." + extension);
            boolean hasNames = CloudNames.of(file).isPresent();
            if (Files.exists(file, LinkOption.NOFOLLOW_LINKS) && !(hasNames && hasLabels(file))) {
                throw new BadInputException(
                        file + ": exists, and is not from an earlier export. Choose another folder.");
            }
            files.put(scene.name(), file);
        }
        PartLibrary library = PartLibrary.learn(skill);
        Parallel.map(skill.scenes(), progress, scene -> {
            Path file = Objects.requireNonNull(files.get(scene.name()));
            LabelledCloud labelled = LabelledCloud.of(scene, library);
            labelled.names().writeBeside(file);
            CloudFiles.write(labelled.cloud(), file);
            return file;
        });
    }

    /** A raw scan.pcd may lie beside an earlier scan.ply, and so share its names file. */
    private static boolean hasLabels(Path file) {
        PointCloud cloud = CloudFiles.read(file).points();
        return cloud.attribute("label").isPresent() && cloud.attribute("part").isPresent();
    }

    private static String safe(String name) {
        return name.substring(0, Math.min(name.length(), LONGEST_NAME)).replaceAll("^\\.|[^\\p{L}\\p{N} ._-]", "_");
    }
}
