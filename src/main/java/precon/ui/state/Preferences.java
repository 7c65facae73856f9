package precon.ui.state;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import precon.disk.AtomicFile;
import precon.disk.Json;
import precon.work.BadInputException;
import precon.workbench.Home;

/** What the window remembers between runs. None of it is the user's work, so a file that cannot be used is ignored. */
public final class Preferences {
    private static final int MOST_RECENT = 8;

    private final Path file;
    private final ObjectNode values;

    public Preferences(Home home) {
        file = home.folder().resolve(".window.json");
        values = read(file);
    }

    private static ObjectNode read(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            return Json.MAPPER.readTree(in) instanceof ObjectNode saved ? saved : JsonNodeFactory.instance.objectNode();
        } catch (IOException none) {
            return JsonNodeFactory.instance.objectNode();
        }
    }

    public double number(String name, double usual) {
        return values.path(name).asDouble(usual);
    }

    public boolean flag(String name, boolean usual) {
        return values.path(name).asBoolean(usual);
    }

    public void put(String name, double value) {
        values.put(name, value);
    }

    public void put(String name, boolean value) {
        values.put(name, value);
    }

    /** The newest first. */
    public List<Path> recentProjects() {
        return values.path("recent")
                .valueStream()
                .map(path -> Path.of(path.asText()))
                .toList();
    }

    public void addRecentProject(Path folder) {
        List<Path> recent = Stream.concat(Stream.of(folder), recentProjects().stream())
                .distinct()
                .limit(MOST_RECENT)
                .toList();
        ArrayNode list = values.putArray("recent");
        recent.forEach(path -> list.add(path.toString()));
    }

    /** Takes the values now, and gives the work of writing them, which any thread may do. */
    public BooleanSupplier saving() {
        ObjectNode now = values.deepCopy();
        return () -> {
            try {
                AtomicFile.writeText(file, now.toString());
                return true;
            } catch (BadInputException unwritable) {
                return false;
            }
        };
    }
}
