package precon.workbench;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import precon.disk.Json;
import precon.scene.Skill;
import precon.scene.table.SceneTable;
import precon.work.BadInputException;
import precon.work.Settings;

/** A project that ships with Precon: a folder with a {@code sample.json}. It has a scene table, or else raw scans. */
public record Sample(Path folder, String title, String summary, int order, Optional<Path> table, Settings settings) {
    private static final String FILE = "sample.json";

    public static List<Sample> shipped() {
        Path root = root();
        try (Stream<Path> folders = Files.list(root)) {
            return folders.flatMap(folder -> at(folder).stream())
                    .sorted(Comparator.comparingInt(Sample::order).thenComparing(Sample::title))
                    .toList();
        } catch (IOException failure) {
            throw BadInputException.about(root, failure);
        }
    }

    public static Sample named(String folderName) {
        return read(root().resolve(folderName));
    }

    private static Path root() {
        return Path.of(System.getProperty("precon.samples", "sample-scenes"));
    }

    public static Optional<Sample> at(Path folder) {
        return Files.exists(folder.resolve(FILE)) ? Optional.of(read(folder)) : Optional.empty();
    }

    public static Sample read(Path folder) {
        try (InputStream in = Files.newInputStream(folder.resolve(FILE))) {
            JsonNode json = Json.MAPPER.readTree(in);
            var settings = new TreeMap<String, String>();
            json.path("settings")
                    .properties()
                    .forEach(setting ->
                            settings.put(setting.getKey(), setting.getValue().asText()));
            return new Sample(
                    folder,
                    json.path("title").asText(),
                    json.path("summary").asText(),
                    json.path("order").asInt(),
                    Optional.ofNullable(json.path("table").textValue()).map(folder::resolve),
                    new Settings(settings));
        } catch (JsonProcessingException | InvalidPathException failure) {
            throw new BadInputException(folder.resolve(FILE) + ": damaged, or not a sample's description", failure);
        } catch (IOException failure) {
            throw BadInputException.about(folder.resolve(FILE), failure);
        }
    }

    /** A sample of raw scans starts with no scenes. */
    public Skill skill() {
        String name = String.valueOf(folder.getFileName());
        return table.map(SceneTable::read)
                .orElse(Skill.of(name, List.of()))
                .withName(name)
                .withSettings(settings);
    }

    /** Where a sample without a table has its raw scans. */
    public Path scans() {
        return folder.resolve("scans");
    }

    public Path cover() {
        return folder.resolve("cover.png");
    }
}
