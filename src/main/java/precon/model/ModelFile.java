package precon.model;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import precon.disk.VersionedJson;
import precon.work.BadInputException;

/** A model as one JSON file that needs nothing else. */
public final class ModelFile {
    private static final VersionedJson FORMAT = new VersionedJson("model", 1);

    private ModelFile() {}

    public static void write(Model model, Path file) {
        FORMAT.write(file, model);
    }

    /** A slip such as {@code -o train.csv} must not cost the user a table or a project. */
    public static void refuseToReplaceOtherData(Path file) {
        if (Files.isRegularFile(file) && file.toFile().length() > 0) {
            try {
                FORMAT.read(file);
            } catch (BadInputException other) {
                throw new BadInputException(
                        file + ": exists and is not a Precon model, so it was left alone. Choose another name.", other);
            }
        }
    }

    /** The file names its method, and that method's learner knows the model's type. */
    public static Model read(Path file, List<Learner> learners) {
        JsonNode content = FORMAT.read(file);
        String method = content.path("provenance").path("method").asText();
        Learner learner = learners.stream()
                .filter(known -> known.method().equals(method))
                .findFirst()
                .orElseThrow(() -> new BadInputException(
                        file + ": made by the method \"" + method + "\", which this Precon does not have"));
        return FORMAT.convert(file, content, learner.modelType());
    }
}
