package precon.disk;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import precon.work.BadInputException;

/** A JSON file that says what it is and which version of that, so that a newer one is refused and not misread. */
public record VersionedJson(String kind, int version) {

    private static final long MOST_BYTES = 1_000_000_000;

    private record Envelope(String format, int version, Object content) {}

    public void write(Path file, Object content) {
        AtomicFile.write(file, out -> Json.MAPPER.writeValue(out, new Envelope(format(), version, content)));
    }

    public <T> T read(Path file, Class<T> type) {
        return convert(file, read(file), type);
    }

    /** The content, for a reader that must look into it before it knows its type. */
    public JsonNode read(Path file) {
        JsonNode root;
        try (InputStream in = Files.newInputStream(file)) {
            if (Files.size(file) > MOST_BYTES) {
                throw new BadInputException(file + ": larger than 1 GB, which is the limit for a " + kind);
            }
            root = Json.MAPPER.readTree(in);
        } catch (JsonProcessingException failure) {
            throw damaged(file, failure);
        } catch (IOException failure) {
            throw BadInputException.about(file, failure);
        }
        if (!root.path("format").asText().equals(format())
                || !root.path("content").isObject()) {
            throw new BadInputException(file + ": not a Precon " + kind);
        }
        if (root.path("version").asInt() > version) {
            throw new BadInputException(file + ": saved by a newer Precon (format " + root.path("version")
                    + "; this one reads up to " + version + "). Update Precon to open it.");
        }
        return root.path("content");
    }

    public <T> T convert(Path file, JsonNode content, Class<T> type) {
        try {
            return Json.MAPPER.treeToValue(content, type);
        } catch (JsonProcessingException failure) {
            throw damaged(file, failure);
        }
    }

    /** Whether the file can be read as far as to see that a later Precon wrote it. */
    public boolean isNewer(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            return Files.size(file) <= MOST_BYTES
                    && Json.MAPPER.readTree(in).path("version").asInt() > version;
        } catch (IOException unreadable) {
            return false;
        }
    }

    private String format() {
        return "precon-" + kind;
    }

    private BadInputException damaged(Path file, JsonProcessingException failure) {
        JsonLocation place = failure.getLocation();
        String where = place == null || place.getLineNr() < 1
                ? ""
                : ", line " + place.getLineNr() + ", column " + place.getColumnNr();
        return new BadInputException(
                file + where + ": damaged, or not a Precon " + kind + ": "
                        + failure.getOriginalMessage().lines().findFirst().orElse(""),
                failure);
    }
}
