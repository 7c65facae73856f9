package precon.render;

import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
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

    /** A caption by the middle of its lower edge, and the spot that it speaks of. */
    public record Placed(Item.Caption caption, double x, double y, double spotX, double spotY) {}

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

    /** The captions in view, in a row above the things that they name, so that they cover neither those nor each other. */
    public List<Placed> captions(ToDoubleFunction<String> widthOf, double height, double topMargin) {
        List<Placed> spots = picture.all(Item.Caption.class).stream()
                .filter(caption -> view.inView(caption.position()).z() > view.near())
                .map(caption -> spot(caption, view.project(caption.position())))
                .filter(spot -> spot.x >= 0 && spot.x <= view.width() && spot.y >= 0 && spot.y <= view.height())
                .sorted(Comparator.comparingDouble(Placed::x))
                .toList();
        var placed = new ArrayList<Placed>();
        for (Placed spot : spots) {
            double half = widthOf.applyAsDouble(spot.caption.text()) / 2;
            double top = spots.stream()
                    .filter(other -> Math.abs(other.x - spot.x) < 5 * height)
                    .mapToDouble(Placed::y)
                    .min()
                    .orElseThrow();
            double y = Math.max(topMargin + height + 2, top - 1.5 * height);
            double x = Math.max(half, spot.x);
            for (Placed other : placed) {
                if (Math.abs(other.y - y) < height) {
                    x = Math.max(x, other.x + widthOf.applyAsDouble(other.caption.text()) / 2 + half + 4);
                }
            }
            boolean fits = x + half <= view.width();
            placed.add(new Placed(spot.caption, fits ? x : view.width() - half, fits ? y : y - height, spot.x, spot.y));
        }
        return placed;
    }

    private static Placed spot(Item.Caption caption, Vec3 at) {
        return new Placed(caption, at.x(), at.y(), at.x(), at.y());
    }

    private long cellAt(double x, double y) {
        double column = x * screen.scale();
        double row = y * screen.scale();
        boolean inside = column >= 0 && row >= 0 && column < screen.width() && row < screen.height();
        return inside ? cells[((int) row) * screen.width() + (int) column] : DepthBuffer.NOTHING;
    }
}
