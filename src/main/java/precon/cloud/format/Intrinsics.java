package precon.cloud.format;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import precon.disk.Json;
import precon.geometry.Vec3;
import precon.work.BadInputException;
import precon.work.Words;

/** A pinhole camera, in pixels, and how many of its depth image's units make a metre. */
public record Intrinsics(double fx, double fy, double cx, double cy, double unitsPerMetre) {
    private static final double MILLIMETRES = 1000;
    private static final int MOST_BYTES = 1 << 20;

    /** Far beyond any camera; past them, points would not fit in floats. */
    private static final double SMALLEST = 1e-6;

    private static final double LARGEST = 1e9;

    public Intrinsics {
        if (!(Math.min(unitsPerMetre, Math.min(fx, fy)) > SMALLEST
                && Math.abs(cx) + Math.abs(cy) < LARGEST
                && Double.isFinite(fx + fy + unitsPerMetre))) {
            throw new BadInputException(
                    "A camera needs fx, fy and the units per metre above zero, and finite cx and cy.");
        }
    }

    /** Reads "fx,fy,cx,cy" with the units per metre as an optional fifth, or the JSON file that the text names. */
    public static Intrinsics parse(String text) {
        if (text.strip().toLowerCase(Locale.ROOT).endsWith(".json")) {
            return read(Path.of(text.strip()));
        }
        double[] values = Stream.of(text.strip().split("[,;\\s]+"))
                .mapToDouble(word -> TextCursor.parse(word, '.').orElse(Double.NaN))
                .toArray();
        if (values.length != 4 && values.length != 5) {
            throw new BadInputException(
                    "The intrinsics must be fx,fy,cx,cy, perhaps with the units per metre, or a JSON file, not \""
                            + text + "\".");
        }
        return new Intrinsics(values[0], values[1], values[2], values[3], values.length == 5 ? values[4] : MILLIMETRES);
    }

    /** Open3D's {@code intrinsic_matrix}, ROS's {@code K}, or {@code fx}, {@code fy}, {@code cx} and {@code cy}. */
    public static Intrinsics read(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            JsonNode root = Json.MAPPER.readTree(in.readNBytes(MOST_BYTES));
            double units = root.path("units_per_metre").asDouble(MILLIMETRES);
            JsonNode byColumn = root.path("intrinsic_matrix");
            JsonNode byRow = anyOf(root, "K", "k");
            if (byColumn.size() == 9) {
                return new Intrinsics(
                        number(byColumn.path(0)),
                        number(byColumn.path(4)),
                        number(byColumn.path(6)),
                        number(byColumn.path(7)),
                        units);
            }
            if (byRow.size() == 9) {
                return new Intrinsics(
                        number(byRow.path(0)),
                        number(byRow.path(4)),
                        number(byRow.path(2)),
                        number(byRow.path(5)),
                        units);
            }
            return new Intrinsics(
                    number(root.path("fx")),
                    number(root.path("fy")),
                    number(anyOf(root, "cx", "ppx", "x_offset")),
                    number(anyOf(root, "cy", "ppy", "y_offset")),
                    units);
        } catch (JsonProcessingException | BadInputException failure) {
            throw new BadInputException(
                    file
                            + ": not a camera's intrinsics: it needs JSON with fx, fy, cx and cy, or intrinsic_matrix, or K",
                    failure);
        } catch (IOException failure) {
            throw BadInputException.about(file, failure);
        }
    }

    private static JsonNode anyOf(JsonNode root, String... spellings) {
        return root.path(Stream.of(spellings).filter(root::has).findFirst().orElse(""));
    }

    private static double number(JsonNode node) {
        return node.asDouble(Double.NaN);
    }

    /** In the camera's frame: x to the right, y down, z forward. */
    public Vec3 point(double column, double row, double depthMetres) {
        return new Vec3((column - cx) / fx, (row - cy) / fy, 1).times(depthMetres);
    }

    /** As {@link #parse} reads it. */
    public String text() {
        return DoubleStream.of(fx, fy, cx, cy, unitsPerMetre)
                .mapToObj(value -> Words.decimal(value, 6))
                .collect(Collectors.joining(", "));
    }
}
