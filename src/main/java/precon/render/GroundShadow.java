package precon.render;

import java.util.List;
import precon.geometry.Axis;
import precon.geometry.Box;
import precon.geometry.Vec3;
import precon.picture.Item;
import precon.picture.Picture;
import precon.picture.Projection;
import precon.picture.Rgb;

/** Soft shadows straight down on the table. They show what stands on it and what is held above it. */
final class GroundShadow {
    private static final int SIDE = 384;
    private static final int BLUR = 2;
    private static final int DARKEST = 105;
    private static final int MOST_POINTS_PER_ITEM = 20_000;

    private final Box area;
    private final double height;
    private final double cellsPerMetre;
    private final int[] darkness = new int[SIDE * SIDE];

    GroundShadow(Picture picture, double height) {
        this.height = height;
        area = picture.focus().grownBy(0.7 * picture.focus().size().length());
        cellsPerMetre = SIDE / Math.max(area.size().x(), area.size().y());
        for (Item.Points points : picture.all(Item.Points.class)) {
            int step = 1 + points.cloud().size() / MOST_POINTS_PER_ITEM;
            for (int point = 0; points.opacity() == 1 && point < points.cloud().size(); point += step) {
                cast(points.pose().apply(points.cloud().position(point)), points.spacing());
            }
        }
        blur(1, SIDE);
        blur(SIDE, 1);
        blur(1, SIDE);
        blur(SIDE, 1);
    }

    private void cast(Vec3 point, double spacing) {
        double above = (point.z() - height) * cellsPerMetre;
        if (above < 1) {
            return;
        }
        int dark = (int) (DARKEST / (1 + above / SIDE * 8));
        int reach = (int) Math.min(8, Math.round(spacing * cellsPerMetre * 0.6));
        int x = (int) ((point.x() - area.min().x()) * cellsPerMetre);
        int y = (int) ((point.y() - area.min().y()) * cellsPerMetre);
        for (int row = Math.max(0, y - reach); row <= Math.min(SIDE - 1, y + reach); row++) {
            for (int column = Math.max(0, x - reach); column <= Math.min(SIDE - 1, x + reach); column++) {
                darkness[row * SIDE + column] = Math.max(darkness[row * SIDE + column], dark);
            }
        }
    }

    private void blur(int along, int across) {
        var sums = new int[SIDE + 1];
        for (int line = 0; line < SIDE; line++) {
            for (int i = 0; i < SIDE; i++) {
                sums[i + 1] = sums[i] + darkness[line * across + i * along];
            }
            for (int i = 0; i < SIDE; i++) {
                darkness[line * across + i * along] =
                        (sums[Math.min(SIDE, i + BLUR + 1)] - sums[Math.max(0, i - BLUR)]) / (2 * BLUR + 1);
            }
        }
    }

    /** Darkens the ground's pixels in one row. */
    void fall(Projection view, DepthBuffer buffer, int row, int[] pixels) {
        Vec3 eye = view.eye().minus(area.min().with(Axis.Z, height)).times(cellsPerMetre);
        Vec3 ray = view.ray(0.5, row + 0.5).times(cellsPerMetre);
        Vec3 step = view.ray(1.5, row + 0.5).times(cellsPerMetre).minus(ray);
        if (eye.z() <= 0 || ray.z() >= 0) {
            return;
        }
        // A row of pixels meets the ground along a line, of which only a stretch crosses the map.
        Vec3 first = eye.plus(ray.times(-eye.z() / ray.z()));
        Vec3 along = step.times(-eye.z() / ray.z());
        double from = 0;
        double to = buffer.width;
        for (Axis axis : List.of(Axis.X, Axis.Y)) {
            double enters = -first.along(axis) / along.along(axis);
            double leaves = (SIDE - first.along(axis)) / along.along(axis);
            from = Math.max(from, Math.min(enters, leaves));
            to = Math.min(to, Math.max(enters, leaves));
        }
        for (int column = (int) from, pixel = row * buffer.width + column; column < to; column++, pixel++) {
            double depth = DepthBuffer.depthOf(buffer.cells[pixel]);
            if (eye.z() + depth * ray.z() < 0.5) {
                double x = first.x() + column * along.x();
                double y = first.y() + column * along.y();
                if (x >= 0 && x < SIDE && y >= 0 && y < SIDE) {
                    pixels[pixel] = Rgb.blend(pixels[pixel], 0, darkness[((int) y) * SIDE + (int) x]);
                }
            }
        }
    }
}
