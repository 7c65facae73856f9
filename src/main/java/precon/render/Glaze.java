package precon.render;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import precon.geometry.Vec3;
import precon.picture.Item;
import precon.picture.Picture;
import precon.picture.Projection;
import precon.picture.Rgb;

/** Paints what is see-through over the shaded pixels, far to near, wherever nothing opaque is in front of it. */
final class Glaze {
    private static final double HIDDEN_LINE_OPACITY = 0.28;

    /** Something to paint between two rows. */
    @FunctionalInterface
    private interface Painter {
        void paint(int fromRow, int toRow);
    }

    private record Coat(double depth, Painter painter) {}

    private final Projection view;
    private final DepthBuffer buffer;
    private final int[] pixels;
    private final double scale;
    private final List<Coat> coats = new ArrayList<>();

    Glaze(Picture picture, Projection view, double scale, DepthBuffer buffer, int[] pixels) {
        this.view = view;
        this.buffer = buffer;
        this.pixels = pixels;
        this.scale = scale;
        for (Item.Solid solid : picture.all(Item.Solid.class)) {
            if (solid.opacity() < 1) {
                int share = (int) (256 * solid.opacity());
                Facet.of(solid, view)
                        .forEach(facet -> coats.add(new Coat(
                                facet.meanDepth(),
                                (from, to) ->
                                        facet(facet, Rgb.mix(facet.colour(), solid.colour(), 0.5), share, from, to))));
            }
        }
        for (Item.Puff puff : picture.all(Item.Puff.class)) {
            Vec3 at = view.project(puff.position());
            if (at.z() > view.near()) {
                coats.add(new Coat(at.z(), (from, to) -> puff(puff, at, from, to)));
            }
        }
        coats.sort(Comparator.comparingDouble(Coat::depth).reversed());
        picture.all(Item.Line.class).forEach(line -> coats.add(new Coat(0, (from, to) -> line(line, from, to))));
        picture.all(Item.Marker.class)
                .forEach(marker -> coats.add(new Coat(0, (from, to) -> marker(marker, from, to))));
    }

    void paint(int fromRow, int toRow) {
        coats.forEach(coat -> coat.painter().paint(fromRow, toRow));
    }

    private float depthAt(int pixel) {
        return DepthBuffer.depthOf(buffer.cells[pixel]);
    }

    private void facet(Facet facet, int colour, int share, int fromRow, int toRow) {
        facet.scan(view, fromRow, toRow, (from, to, nearness, step) -> {
            for (int pixel = from; pixel < to; pixel++) {
                // The margin settles a face that lies in an opaque one, which would flicker.
                if (depthAt(pixel) * (nearness + step * (pixel - from)) > 1.0002f) {
                    pixels[pixel] = Rgb.blend(pixels[pixel], colour, share);
                }
            }
        });
    }

    private void puff(Item.Puff puff, Vec3 at, int fromRow, int toRow) {
        double radius = Math.min(120 * scale, puff.radius() * view.focal() / at.z());
        double fade = 1 / (radius * radius);
        int lastColumn = (int) Math.min(buffer.width - 1, at.x() + radius);
        for (int row = (int) Math.max(fromRow, at.y() - radius); row < toRow && row <= at.y() + radius; row++) {
            double dy = row + 0.5 - at.y();
            for (int column = (int) Math.max(0, at.x() - radius); column <= lastColumn; column++) {
                double dx = column + 0.5 - at.x();
                double inside = 1 - (dx * dx + dy * dy) * fade;
                int pixel = row * buffer.width + column;
                if (inside > 0 && at.z() < depthAt(pixel)) {
                    pixels[pixel] = Rgb.blend(pixels[pixel], puff.colour(), (int) (256 * puff.opacity() * inside));
                }
            }
        }
    }

    private void marker(Item.Marker marker, int fromRow, int toRow) {
        Vec3 at = view.project(marker.position());
        double radius = marker.radius() * scale;
        double outer = radius + 1.3 * scale;
        int lastColumn = (int) Math.min(buffer.width - 1, at.x() + outer + 1);
        for (int row = (int) Math.max(fromRow, at.y() - outer - 1);
                at.z() > view.near() && row < toRow && row <= at.y() + outer + 1;
                row++) {
            for (int column = (int) Math.max(0, at.x() - outer - 1); column <= lastColumn; column++) {
                double distance = Math.hypot(column + 0.5 - at.x(), row + 0.5 - at.y());
                int pixel = row * buffer.width + column;
                int rimmed = Rgb.mix(pixels[pixel], 0x10141B, 0.85 * coverage(outer - distance));
                pixels[pixel] = Rgb.mix(rimmed, marker.colour(), coverage(radius - distance));
            }
        }
    }

    private void line(Item.Line line, int fromRow, int toRow) {
        Vec3 start = view.inView(line.from());
        Vec3 end = view.inView(line.to());
        if (start.z() < view.near() && end.z() < view.near()) {
            return;
        }
        Vec3 a = view.onScreen(start.z() < view.near() ? Facet.atDepth(start, end, view.near()) : start);
        Vec3 b = view.onScreen(end.z() < view.near() ? Facet.atDepth(start, end, view.near()) : end);
        boolean steep = Math.abs(b.y() - a.y()) > Math.abs(b.x() - a.x());
        // Walks the longer axis, called x from here on.
        Vec3 p = steep ? new Vec3(a.y(), a.x(), 1 / a.z()) : new Vec3(a.x(), a.y(), 1 / a.z());
        Vec3 q = steep ? new Vec3(b.y(), b.x(), 1 / b.z()) : new Vec3(b.x(), b.y(), 1 / b.z());
        Vec3 slope = q.minus(p).times(1 / (q.x() - p.x()));
        double half = line.width() * scale / 2 * Math.hypot(1, slope.y());
        int last = (int) Math.min((steep ? toRow : buffer.width) - 1, Math.max(p.x(), q.x()));
        for (int along = (int) Math.max(steep ? fromRow : 0, Math.min(p.x(), q.x()));
                Double.isFinite(half) && along <= last;
                along++) {
            Vec3 at = p.plus(slope.times(along + 0.5 - p.x()));
            int lastAcross = (int) Math.min((steep ? buffer.width : toRow) - 1, at.y() + half + 0.5);
            for (int across = (int) Math.max(steep ? 0 : fromRow, at.y() - half - 0.5);
                    across <= lastAcross;
                    across++) {
                int pixel = steep ? along * buffer.width + across : across * buffer.width + along;
                double seen = depthAt(pixel) * at.z() > 0.996 ? 1 : line.hidable() ? 0 : HIDDEN_LINE_OPACITY;
                pixels[pixel] = Rgb.mix(
                        pixels[pixel],
                        line.colour(),
                        seen * line.opacity() * coverage(half - Math.abs(across + 0.5 - at.y())));
            }
        }
    }

    /** The share of a pixel that lies inside an edge, when its centre is this far inside. */
    private static double coverage(double inside) {
        return Math.max(0, Math.min(1, inside + 0.5));
    }
}
