package precon.workbench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import precon.cloud.format.CloudFiles;
import precon.disk.AtomicFile;
import precon.disk.Json;
import precon.scene.Scene;
import precon.scene.Skill;
import precon.symbolic.Described;
import precon.symbolic.Description;
import precon.symbolic.DescriptionReport;
import precon.symbolic.Fit;
import precon.symbolic.Pddl;
import precon.work.BadInputException;

/** Writes a description for planners, programs or readers, as the file's extension says. */
public final class ExportDescription {
    private ExportDescription() {}

    /** Gives the files written: PDDL has a second one beside the domain, with the problem for the scene. */
    public static List<Path> write(Skill skill, Described described, Description description, Scene scene, Path file) {
        DescriptionReport report =
                DescriptionReport.of(described.describer(), description, Fit.of(description, described));
        var texts = new LinkedHashMap<Path, String>();
        switch (CloudFiles.extension(file)) {
            case "pddl" -> {
                var pddl = new Pddl(skill, described.describer(), description);
                texts.put(file, pddl.domain());
                texts.put(file.resolveSibling(CloudFiles.stem(file) + "-problem.pddl"), pddl.problem(scene));
            }
            case "json" -> {
                refuseToReplaceOtherJson(file);
                texts.put(file, Json.text(report) + "\n");
            }
            case "txt" -> texts.put(file, report.text());
            default -> throw new BadInputException(file + ": a description can be written as .pddl, .json or .txt");
        }
        texts.forEach(AtomicFile::writeText);
        return List.copyOf(texts.keySet());
    }

    /** Projects and models are JSON too. */
    private static void refuseToReplaceOtherJson(Path file) {
        try {
            if (Files.isRegularFile(file)
                    && Files.size(file) > 0
                    && !Json.MAPPER.readTree(file.toFile()).has("simplified")) {
                throw new BadInputException(file
                        + ": exists and is not an exported description, so it was left alone. Choose another name.");
            }
        } catch (IOException failure) {
            throw new BadInputException(
                    file + ": exists and cannot be read as an exported description, so it was left alone.", failure);
        }
    }
}
