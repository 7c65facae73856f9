package precon.cloud.format;

import java.awt.image.BufferedImage;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.MemoryCacheImageInputStream;
import org.jspecify.annotations.Nullable;
import precon.cloud.Columns;
import precon.cloud.PixelGrid;
import precon.cloud.PointCloud;
import precon.geometry.Pose;
import precon.geometry.Vec3;
import precon.work.BadInputException;
import precon.work.Memory;
import precon.work.Words;

/** A 16-bit PNG of depths, where zero is no reading. With its camera it gives an organised cloud. */
public final class DepthImage {
    private static final int BIT_DEPTH_AT = 24;
    private static final int MOST_PIXELS = 50_000_000;
    private static final int BYTES_HELD_PER_PIXEL = 22;

    private DepthImage() {}

    /** The cause of a refusal that intrinsics would mend. */
    public static final class NoCamera extends Exception {
        private static final long serialVersionUID = 1;
    }

    /** Whether the file is a 16-bit grey PNG, and so not a colour image. */
    public static boolean isOne(Path file) {
        if (!CloudFiles.extension(file).equals("png") || !Files.isRegularFile(file)) {
            return false;
        }
        try (InputStream in = Files.newInputStream(file)) {
            byte[] start = in.readNBytes(BIT_DEPTH_AT + 2);
            return start.length == BIT_DEPTH_AT + 2 && start[BIT_DEPTH_AT] == 16 && start[BIT_DEPTH_AT + 1] == 0;
        } catch (IOException failure) {
            throw BadInputException.about(file, failure);
        }
    }

    /** What is not given is looked for beside the file. */
    public static CloudFile read(Path file, @Nullable Intrinsics given, @Nullable Path givenColour) {
        return Memory.reading(file.toString(), () -> cloud(file, given, givenColour));
    }

    private static CloudFile cloud(Path file, @Nullable Intrinsics given, @Nullable Path givenColour) {
        BufferedImage image = image(file);
        if (image.getType() != BufferedImage.TYPE_USHORT_GRAY) {
            throw new BadInputException(file + ": not a depth image, which is a 16-bit grey PNG");
        }
        Intrinsics camera = Optional.ofNullable(given)
                .or(() -> cameraBeside(file))
                .orElseThrow(() -> new BadInputException(
                        file
                                + ": a depth image needs its camera's intrinsics. Give fx, fy, cx and cy, or put a camera.json beside it.",
                        new NoCamera()));
        int width = image.getWidth();
        int height = image.getHeight();
        int[] depths = image.getRaster().getSamples(0, 0, width, height, 0, (int[]) null);
        int[] pixels = IntStream.range(0, depths.length)
                .filter(pixel -> depths[pixel] > 0)
                .toArray();
        Columns points = Columns.of(
                pixels.length,
                point -> camera.point(
                        pixels[point] % width,
                        Math.floorDiv(pixels[point], width),
                        depths[pixels[point]] / camera.unitsPerMetre()));
        PointCloud cloud = new PointCloud(Vec3.ZERO, points)
                .withGrid(new PixelGrid(width, height, pixels))
                .withViewpoint(Pose.IDENTITY);
        Optional<Path> colourFile = Optional.ofNullable(givenColour).or(() -> colourBeside(file));
        if (colourFile.isPresent()) {
            BufferedImage colour = image(colourFile.get());
            if (colour.getWidth() != width || colour.getHeight() != height) {
                throw new BadInputException(colourFile.get() + ": is " + colour.getWidth() + " x " + colour.getHeight()
                        + ", but must be registered to its depth image of " + width + " x " + height);
            }
            int[] all = colour.getRGB(0, 0, width, height, null, 0, width);
            cloud = cloud.withColours(
                    Arrays.stream(pixels).map(pixel -> all[pixel] & 0xFFFFFF).toArray());
        }
        return new CloudFile(cloud, null, depths.length, new Triangles());
    }

    /** From the JSON file of the same name, or the only one with "camera" or "intrinsic" in its name, here or a folder up. */
    private static Optional<Intrinsics> cameraBeside(Path file) {
        Path own = file.resolveSibling(CloudFiles.stem(file) + ".json");
        if (Files.isRegularFile(own)) {
            return Optional.of(Intrinsics.read(own));
        }
        return Stream.iterate(file.toAbsolutePath().getParent(), Objects::nonNull, Path::getParent)
                .limit(2)
                .map(folder ->
                        folder.toFile().listFiles((unused, name) -> name.matches("(?i).*(camera|intrinsic).*\\.json")))
                .filter(found -> found != null && found.length > 0)
                .findFirst()
                .filter(found -> found.length == 1)
                .map(found -> Intrinsics.read(found[0].toPath()));
    }

    /** The image whose name or folder has "color", "colour" or "rgb" in place of "depth"; or the JPEG of the same name. */
    private static Optional<Path> colourBeside(Path file) {
        Path folder = Objects.requireNonNull(file.toAbsolutePath().getParent());
        String stem = CloudFiles.stem(file);
        return Stream.of("color", "colour", "rgb", "image")
                .flatMap(word -> Stream.of(
                                folder,
                                folder.resolveSibling(
                                        String.valueOf(folder.getFileName()).replaceAll("(?i)depth", word)))
                        .flatMap(place -> Stream.of(".png", ".jpg", ".jpeg")
                                .map(ending -> place.resolve(stem.replaceAll("(?i)depth", word) + ending))))
                .filter(candidate ->
                        Files.isRegularFile(candidate) && !isOne(candidate) && !candidate.equals(file.toAbsolutePath()))
                .findFirst();
    }

    private static BufferedImage image(Path file) {
        try (InputStream in = new BufferedInputStream(Files.newInputStream(file));
                var stream = new MemoryCacheImageInputStream(in)) {
            try {
                ImageReader reader = ImageIO.getImageReaders(stream).next();
                reader.setInput(stream, true, true);
                long pixels = (long) reader.getWidth(0) * reader.getHeight(0);
                if (pixels <= MOST_PIXELS) {
                    // The decoder would report a full heap as a damaged image.
                    Memory.require(pixels * BYTES_HELD_PER_PIXEL);
                    return reader.read(0);
                }
            } catch (IOException | RuntimeException garbled) {
                throw new BadInputException(file + ": not an image, or a damaged one", garbled);
            }
        } catch (IOException failure) {
            throw BadInputException.about(file, failure);
        }
        throw new BadInputException(file + ": has more than the limit of " + Words.count(MOST_PIXELS, "pixel"));
    }
}
