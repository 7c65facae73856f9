package precon.render;

import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import precon.picture.Camera;
import precon.picture.Item;
import precon.picture.Picture;
import precon.picture.Projection;
import precon.picture.Rgb;
import precon.work.Memo;
import precon.work.Parallel;

/** Draws pictures on the CPU. It keeps its buffers between frames, so each thread that draws needs its own. */
public final class Renderer {
    private static final int LANES = Math.min(4, Runtime.getRuntime().availableProcessors());
    private static final int ROWS_PER_TASK = 48;
    private static final long ROUGH_POINTS = 2_000_000;
    private static final long ROUGH_POINTS_PER_PIXEL = 12;
    private static final long MOST_SMOOTHED_PIXELS = 2_600_000;
    private static final int OPAQUE = 0xFF000000;

    private final Memo<List<Integer>, List<DepthBuffer>> buffers = new Memo<>(4);
    private final Memo<Integer, int[]> oversized = new Memo<>(1);
    private final Memo<List<Item.Points>, GroundShadow> shadows = new Memo<>(1);

    public Frame render(Picture picture, Camera camera, Screen screen) {
        boolean smooth = screen.quality() == Screen.Quality.FINE
                && picture.pointCount() <= ROUGH_POINTS
                && (long) screen.width() * screen.height() <= MOST_SMOOTHED_PIXELS;
        Screen work = smooth ? screen.enlarged(2) : screen;
        var view = new Projection(camera, work.width(), work.height());
        int stride =
                screen.quality() == Screen.Quality.ROUGH ? (int) (1 + picture.pointCount() / roughPoints(screen)) : 1;

        Layers layers = opaqueLayers(picture, view, work, stride);
        DepthBuffer depths = draw(layers, work, 0);
        int area = work.width() * work.height();
        // A frame keeps its pixels, but those that are halved for it can serve again.
        int[] pixels = smooth ? oversized.get(area, () -> new int[area]) : new int[area];
        var shader = new Shader(layers, depths, view, work);
        GroundShadow shadow = picture.ground().isEmpty()
                ? null
                : shadows.get(
                        picture.all(Item.Points.class),
                        () -> new GroundShadow(picture, picture.ground().getAsDouble()));
        Parallel.chunks(work.height(), ROWS_PER_TASK, (from, to) -> {
            long[] known = Shader.colourMemory();
            for (int row = from; row < to; row++) {
                shader.backdrop(row, pixels);
                shader.shade(row, pixels, known);
                if (shadow != null) {
                    shadow.fall(view, depths, row, pixels);
                }
                shader.outline(row, pixels);
            }
        });
        addGhosts(picture, view, work, depths, pixels);
        Parallel.chunks(
                work.height(),
                work.height() / (2 * LANES) + 1,
                new Glaze(picture, view, work.scale(), depths, pixels)::paint);

        if (smooth) {
            return halved(screen, camera, picture, layers, pixels, depths);
        }
        for (int pixel = 0; pixel < pixels.length; pixel++) {
            pixels[pixel] |= OPAQUE;
        }
        return new Frame(screen, camera, picture, layers, pixels, depths.cells.clone());
    }

    private static long roughPoints(Screen screen) {
        return Math.min(ROUGH_POINTS, ROUGH_POINTS_PER_PIXEL * screen.width() * screen.height());
    }

    private static Layers opaqueLayers(Picture picture, Projection view, Screen screen, int stride) {
        var layers = new Layers();
        for (Item item : picture.items()) {
            if (item instanceof Item.Points points && points.opacity() == 1) {
                layers.add(new PointLayer(points, layers.nextId(), view, screen, stride));
            } else if (item instanceof Item.Solid solid && solid.opacity() == 1) {
                layers.add(new SolidLayer(solid, layers.nextId(), Facet.of(solid, view), view));
            }
        }
        return layers;
    }

    /** Each lane fills a buffer of its own, so no pixel needs a lock. */
    private DepthBuffer draw(Layers layers, Screen screen, int pass) {
        List<DepthBuffer> lanes = buffers.get(
                List.of(screen.width(), screen.height(), pass),
                () -> Stream.generate(() -> new DepthBuffer(screen.width(), screen.height()))
                        .limit(LANES)
                        .toList());
        Parallel.each(LANES, lane -> {
            lanes.get(lane).clear();
            layers.all().forEach(layer -> layer.draw(lanes.get(lane), lane, LANES));
        });
        DepthBuffer merged = lanes.get(0);
        Parallel.chunks(
                screen.width() * screen.height(),
                ROWS_PER_TASK * screen.width(),
                (from, to) -> lanes.subList(1, LANES).forEach(lane -> merged.absorb(lane, from, to)));
        return merged;
    }

    /** Ghosts hide one another as if opaque, and are then blended in as one sheet. */
    private void addGhosts(Picture picture, Projection view, Screen screen, DepthBuffer opaque, int[] pixels) {
        List<Item.Points> ghosts = picture.all(Item.Points.class).stream()
                .filter(points -> points.opacity() < 1)
                .toList();
        if (ghosts.isEmpty()) {
            return;
        }
        var layers = new Layers();
        ghosts.forEach(ghost -> layers.add(new PointLayer(ghost, layers.nextId(), view, screen, 1)));
        DepthBuffer depths = draw(layers, screen, 1);
        var sheet = new int[pixels.length];
        var shader = new Shader(layers, depths, view, screen);
        double opacity = ghosts.stream().mapToDouble(Item.Points::opacity).max().orElseThrow();
        Parallel.chunks(screen.height(), ROWS_PER_TASK, (from, to) -> {
            long[] known = Shader.colourMemory();
            IntStream.range(from, to).forEach(row -> shader.shade(row, sheet, known));
            for (int pixel = from * screen.width(); pixel < to * screen.width(); pixel++) {
                if (depths.cells[pixel] < opaque.cells[pixel]) {
                    pixels[pixel] = Rgb.mix(pixels[pixel], sheet[pixel], opacity);
                }
            }
        });
    }

    private static Frame halved(
            Screen screen, Camera camera, Picture picture, Layers layers, int[] large, DepthBuffer depths) {
        var pixels = new int[screen.width() * screen.height()];
        var cells = new long[pixels.length];
        eachRow(screen, row -> {
            for (int column = 0; column < screen.width(); column++) {
                int upper = 2 * (row * depths.width + column);
                int lower = upper + depths.width;
                pixels[row * screen.width() + column] = OPAQUE
                        | Rgb.blend(
                                Rgb.blend(large[upper], large[upper + 1], 128),
                                Rgb.blend(large[lower], large[lower + 1], 128),
                                128);
                cells[row * screen.width() + column] = Math.min(
                        Math.min(depths.cells[upper], depths.cells[upper + 1]),
                        Math.min(depths.cells[lower], depths.cells[lower + 1]));
            }
        });
        return new Frame(screen, camera, picture, layers, pixels, cells);
    }

    private static void eachRow(Screen screen, IntConsumer work) {
        Parallel.chunks(screen.height(), ROWS_PER_TASK, (from, to) -> {
            for (int row = from; row < to; row++) {
                work.accept(row);
            }
        });
    }
}
