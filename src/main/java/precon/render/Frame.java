package precon.render;

import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import precon.geometry.Vec3;
import precon.picture.Camera;
import precon.picture.Item;
import precon.picture.Picture;
import precon.picture.Projection;

/** A finished picture. Its methods take and give places in the pixels of a screen at 100%, as a window's mouse does. */
public final class Frame {
    private final Screen screen;
    private final Projection view;
    private final Picture picture;
    private final Layers layers;
    private final int[] pixels;
    private final long[] cells;

    /** A caption at its place on screen. */
    public record Placed(Item.Caption caption, double x, double y) {}

    Frame(Screen screen, Camera camera, Picture picture, Layers layers, int[] pixels, long[] cells) {
        this.screen = screen;
        this.picture = picture;
        this.layers = layers;
        this.pixels = pixels;
        this.cells = cells;
        view = new Projection(camera, screen.width() / screen.scale(), screen.height() / screen.scale());
    }

    public Screen screen() {
        return screen;
    }

    public Projection view() {
        return view;
    }

    public Picture picture() {
        return picture;
    }

    /** Opaque ARGB, row by row, in real pixels. */
    public IntBuffer pixels() {
        return IntBuffer.wrap(pixels).asReadOnlyBuffer();
    }

    /** The depth of the nearest opaque thing; infinite where there is none. */
    public double depthAt(double x, double y) {
        return DepthBuffer.depthOf(cellAt(x, y));
    }

    public Optional<Pick> pick(double x, double y) {
        int id = DepthBuffer.idOf(cellAt(x, y));
        if (id < 0) {
            return Optional.empty();
        }
        Layer layer = layers.owning(id);
        int index = id - layer.firstId();
        return Optional.of(layer.position(index)
                .map(position -> new Pick(layer.tag(), index, position))
                .orElseGet(() -> new Pick(layer.tag(), -1, view.pointAt(x, y, depthAt(x, y)))));
    }

    /** The pick at this place or else the nearest within a radius, since a sparse cloud has holes. */
    public Optional<Pick> pickNear(double x, double y, int radius) {
        for (int ring = 0; ring <= radius; ring++) {
            for (int step = 0; step < Math.max(1, 8 * ring); step++) {
                double angle = Math.PI * step / (4 * Math.max(1, ring));
                Optional<Pick> pick = pick(x + ring * Math.cos(angle), y + ring * Math.sin(angle));
                if (pick.isPresent()) {
                    return pick;
                }
            }
        }
        return Optional.empty();
    }

    /** The captions in view, each given by the middle of its lower edge, and moved up until it covers no other. */
    public List<Placed> captions(ToDoubleFunction<String> widthOf, double height) {
        var placed = new ArrayList<Placed>();
        for (Item.Caption caption : picture.all(Item.Caption.class)) {
            Vec3 at = view.project(caption.position());
            if (at.z() < view.near() || at.x() < 0 || at.x() > view.width() || at.y() < 0 || at.y() > view.height()) {
                continue;
            }
            double half = widthOf.applyAsDouble(caption.text()) / 2;
            double x = Math.max(half, Math.min(view.width() - half, at.x()));
            double y = DoubleStream.iterate(at.y() - 6, above -> above - 4)
                    .filter(free -> placed.stream()
                            .noneMatch(other -> Math.abs(other.y() - free) < height
                                    && Math.abs(other.x() - x)
                                            < half
                                                    + widthOf.applyAsDouble(other.caption()
                                                                    .text())
                                                            / 2))
                    .findFirst()
                    .orElseThrow();
            placed.add(new Placed(caption, x, y));
        }
        return placed;
    }

    private long cellAt(double x, double y) {
        double column = x * screen.scale();
        double row = y * screen.scale();
        boolean inside = column >= 0 && row >= 0 && column < screen.width() && row < screen.height();
        return inside ? cells[((int) row) * screen.width() + (int) column] : DepthBuffer.NOTHING;
    }
}
