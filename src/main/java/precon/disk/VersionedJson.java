package precon.disk;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.util.JsonParserDelegate;
import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import precon.work.BadInputException;
import precon.work.Memory;

/** A JSON file that says what it is and which version of that, so that a newer one is refused and not misread. */
public record VersionedJson(String kind, int version) {
    private static final long MOST_BYTES = 1_000_000_000;

    /** Reading a file takes about this many times the file's size. */
    private static final int GROWTH_IN_MEMORY = 5;

    @JsonIgnoreProperties(ignoreUnknown = true)
    private record Envelope<T>(String format, int version, T content) {}

    private record Heading(String format, int version) {}

    /** Precon writes infinity as a word, so a number that overflows is damage. */
    private static final class FiniteNumbers extends JsonParserDelegate {
        FiniteNumbers(JsonParser parser) {
            super(parser);
        }

        @Override
        public double getDoubleValue() throws IOException {
            double value = super.getDoubleValue();
            if (Double.isInfinite(value)) {
                throw new JsonParseException(this, "a number is too large");
            }
            return value;
        }
    }

    /** Refuses what could not be read again. */
    public void write(Path file, Object content) {
        AtomicFile.write(file, out -> {
            byte[] bytes = Json.MAPPER.writeValueAsBytes(new Envelope<>(format(), version, content));
            requireWithinLimit(file, bytes.length);
            out.write(bytes);
        });
    }

    public <T> T read(Path file, Class<T> type) {
        return Memory.reading(file.toString(), () -> {
            try {
                Heading heading = heading(file);
                if (!heading.format.equals(format())) {
                    throw new BadInputException(file + ": not a Precon " + kind);
                }
                if (heading.version > version) {
                    throw newer(file, heading);
                }
                Memory.require(GROWTH_IN_MEMORY * Files.size(file));
                JavaType envelope = Json.MAPPER.getTypeFactory().constructParametricType(Envelope.class, type);
                try (InputStream in = Files.newInputStream(file);
                        var json = new FiniteNumbers(Json.MAPPER.createParser(in))) {
                    return Json.MAPPER.<Envelope<T>>readValue(json, envelope).content;
                }
            } catch (JsonProcessingException failure) {
                throw damaged(file, failure);
            } catch (IOException failure) {
                throw BadInputException.about(file, failure);
            }
        });
    }

    /** The content, for a reader that must look into it before it knows its type. */
    public JsonNode read(Path file) {
        return read(file, ObjectNode.class);
    }

    public <T> T convert(Path file, JsonNode content, Class<T> type) {
        try {
            return Json.MAPPER.treeToValue(content, type);
        } catch (JsonProcessingException failure) {
            throw damaged(file, failure);
        }
    }

    /** Throws if the file can be read as far as to see that a later Precon wrote it. */
    public void refuseNewer(Path file) {
        Heading heading;
        try {
            heading = heading(file);
        } catch (IOException unreadable) {
            return;
        }
        if (heading.version > version) {
            throw newer(file, heading);
        }
    }

    /** Precon writes these two fields first, so the content is seldom passed over. */
    private Heading heading(Path file) throws IOException {
        requireWithinLimit(file, Files.size(file));
        String format = "";
        int found = 0;
        try (InputStream in = Files.newInputStream(file);
                JsonParser json = Json.MAPPER.createParser(in)) {
            json.nextToken();
            while ((format.isEmpty() || found == 0) && json.nextToken() == JsonToken.FIELD_NAME) {
                switch (json.currentName()) {
                    case "format" -> format = Objects.toString(json.nextTextValue(), "");
                    case "version" -> found = json.nextIntValue(0);
                    default -> json.nextToken();
                }
                json.skipChildren();
            }
        }
        return new Heading(format, found);
    }

    private void requireWithinLimit(Path file, long bytes) {
        if (bytes > MOST_BYTES) {
            throw new BadInputException(file + ": larger than 1 GB, which is the limit for a " + kind);
        }
    }

    private String format() {
        return "precon-" + kind;
    }

    private BadInputException newer(Path file, Heading heading) {
        return new BadInputException(file + ": saved by a newer Precon (format " + heading.version
                + "; this one reads up to " + version + "). Update Precon to open it.");
    }

    private BadInputException damaged(Path file, JsonProcessingException failure) {
        JsonLocation place = failure.getLocation();
        String where = place == null || place.getLineNr() < 1
                ? ""
                : ", line " + place.getLineNr() + ", column " + place.getColumnNr();
        return new BadInputException(
                file + where + ": damaged, or not a Precon " + kind + ": "
                        + failure.getOriginalMessage()
                                .lines()
                                .findFirst()
                                .orElse("")
                                .replaceFirst(", from `.*`", ""),
                failure);
    }
}
