package precon.render;

import java.util.Arrays;
import precon.picture.Projection;
import precon.picture.Rgb;

/** Colours a depth buffer: each pixel's point, darkened beside nearer ones so that edges and relief show. */
final class Shader {
    private final Layers layers;
    private final DepthBuffer buffer;
    private final Screen screen;
    private final int reach;
    private final float depthPerPixel;

    Shader(Layers layers, DepthBuffer buffer, Projection view, Screen screen) {
        this.layers = layers;
        this.buffer = buffer;
        this.screen = screen;
        reach = (int) Math.max(1, Math.round(1.4 * screen.scale()));
        depthPerPixel = (float) (reach / view.focal());
    }

    void backdrop(int row, int[] pixels) {
        int colour = Rgb.mix(screen.backdrop().top(), screen.backdrop().bottom(), (double) row / buffer.height);
        Arrays.fill(pixels, row * buffer.width, (row + 1) * buffer.width, colour);
    }

    /** Room for a band of rows to remember the colours of its points. */
    static long[] colourMemory() {
        var known = new long[2048];
        Arrays.fill(known, -1);
        return known;
    }

    void shade(int row, int[] pixels, long[] known) {
        long[] cells = buffer.cells;
        int width = buffer.width;
        int up = Math.min(row, reach) * width;
        int down = Math.min(buffer.height - 1 - row, reach) * width;
        int lastId = -1;
        int firstOfLayer = 0;
        int endOfLayer = 0;
        Layer layer = null;
        int colour = 0;
        float tolerance = 0;
        float strength = 0;
        for (int column = 0, pixel = row * width; column < width; column++, pixel++) {
            int id = DepthBuffer.idOf(cells[pixel]);
            if (id < 0) {
                continue;
            }
            if (id != lastId) {
                if (layer == null || id < firstOfLayer || id >= endOfLayer) {
                    layer = layers.owning(id);
                    firstOfLayer = layer.firstId();
                    endOfLayer = firstOfLayer + layer.idCount();
                    // A lit surface shows its own shape, so only real steps in depth are drawn on it.
                    tolerance = layer.unlit() ? 1.5f : 9;
                    strength = layer.unlit() ? 0.035f : 0.05f;
                }
                // A disc spans many rows, so its colour is mostly known from the row before.
                int slot = id & (known.length - 1);
                if (DepthBuffer.idOf(known[slot]) != id) {
                    known[slot] = ((long) layer.colour(id - firstOfLayer) << 32) | id;
                }
                colour = (int) (known[slot] >> 32);
                lastId = id;
            }
            float depth = DepthBuffer.depthOf(cells[pixel]);
            long nearest = Math.min(
                    Math.min(cells[pixel - up], cells[pixel + down]),
                    Math.min(
                            cells[pixel - Math.min(column, reach)],
                            cells[pixel + Math.min(width - 1 - column, reach)]));
            float step = ((depth - DepthBuffer.depthOf(nearest)) / (depth * depthPerPixel) - tolerance) * strength;
            pixels[pixel] = step <= 0 ? colour : Rgb.blend(colour, 0, (int) (150 * step / (1 + step)));
        }
    }

    /** Draws a rim just inside the selected layers. */
    void outline(int row, int[] pixels) {
        for (Layer layer : layers.all()) {
            if (layer.outlined() && row >= reach && row < buffer.height - reach) {
                int vertical = reach * buffer.width;
                for (int pixel = row * buffer.width + reach; pixel < (row + 1) * buffer.width - reach; pixel++) {
                    if (owns(layer, pixel)
                            && !(same(layer, pixel - reach)
                                    && same(layer, pixel + reach)
                                    && same(layer, pixel - vertical)
                                    && same(layer, pixel + vertical))) {
                        pixels[pixel] = Rgb.SELECTION;
                    }
                }
            }
        }
    }

    private boolean owns(Layer layer, int pixel) {
        int index = DepthBuffer.idOf(buffer.cells[pixel]) - layer.firstId();
        return index >= 0 && index < layer.idCount();
    }

    private boolean same(Layer layer, int pixel) {
        int id = DepthBuffer.idOf(buffer.cells[pixel]);
        return owns(layer, pixel) || (id >= 0 && layers.owning(id).tag().equals(layer.tag()));
    }
}
