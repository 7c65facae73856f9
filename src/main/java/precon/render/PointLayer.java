package precon.render;

import java.util.Optional;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;
import precon.cloud.Columns;
import precon.geometry.Vec3;
import precon.picture.Item;
import precon.picture.Projection;
import precon.picture.Rgb;
import precon.work.Memo;

/** Draws a cloud: far points as pixels, nearer ones as squares, and large ones as discs that lie in their surface. */
final class PointLayer implements Layer {
    private static final int CHUNK = 2048;

    /** In spacings. A square lattice needs 0.71 to close; real samples are less even. */
    private static final double DISC_RADIUS = 0.94;

    private static final float LARGEST_RADIUS_PIXELS = 96;
    private static final Memo<Thinning, Columns> THINNED = new Memo<>(32);

    private record Thinning(Columns points, int stride) {}

    private final Item.Points item;
    private final int firstId;
    private final int stride;
    private final Columns drawn;
    private final Projection view;
    private final ViewAxes axes;
    private final float focal;
    private final float near;
    private final float radius;
    private final int leastSide;
    private final float @Nullable [] spacingFactors;

    /** Draws one point in every {@code stride}. */
    PointLayer(Item.Points item, int firstId, Projection view, Screen screen, int stride) {
        this.item = item;
        this.firstId = firstId;
        Columns all = item.cloud().offsets();
        this.stride = all.size() < 10 * CHUNK ? 1 : stride;
        drawn = this.stride == 1
                ? all
                : THINNED.get(
                        new Thinning(all, stride),
                        () -> Columns.of(all.size() / stride, point -> all.get(point * stride)));
        this.view = view;
        axes = ViewAxes.of(view, item.pose().rotation());
        spacingFactors = LocalSpacing.factors(item.cloud(), item.spacing());
        focal = (float) view.focal();
        near = (float) view.near();
        radius = (float) (item.spacing() * DISC_RADIUS * screen.pointSize() * Math.sqrt(this.stride));
        leastSide = (int) Math.max(1, Math.round(screen.scale() * Math.min(3, screen.pointSize())));
    }

    @Override
    public int firstId() {
        return firstId;
    }

    @Override
    public int idCount() {
        return item.cloud().size();
    }

    @Override
    public String tag() {
        return item.tag();
    }

    @Override
    public boolean outlined() {
        return item.outlined();
    }

    @Override
    public boolean unlit() {
        return item.normals() == null;
    }

    @Override
    public Optional<Vec3> position(int index) {
        return Optional.of(item.pose().apply(item.cloud().position(index)));
    }

    @Override
    public int colour(int index) {
        int colour = item.colours().applyAsInt(index);
        Columns normals = item.normals();
        if (normals == null) {
            return colour;
        }
        return Rgb.blend(
                0,
                colour,
                Layer.light(
                        along(axes.right(), normals, index),
                        along(axes.down(), normals, index),
                        along(axes.ahead(), normals, index)));
    }

    private static double along(Vec3 axis, Columns normals, int point) {
        return axis.x() * normals.x(point) + axis.y() * normals.y(point) + axis.z() * normals.z(point);
    }

    @Override
    public void draw(DepthBuffer buffer, int lane, int lanes) {
        int step = Math.min(CHUNK, drawn.size() / lanes + 1);
        var run = new Projector(
                drawn, item.pose().apply(item.cloud().origin()), item.pose().rotation(), view, step);
        for (int from = lane * step; from < drawn.size(); from += lanes * step) {
            int count = Math.min(step, drawn.size() - from);
            run.project(from, count);
            hide(from, count, run.depth);
            scatter(buffer, from, count, run.across, run.down, run.depth);
        }
    }

    private void hide(int from, int count, float[] depth) {
        IntPredicate shown = item.shown();
        for (int i = 0; shown != null && i < count; i++) {
            if (!shown.test((from + i) * stride)) {
                depth[i] = 0;
            }
        }
    }

    private void scatter(DepthBuffer buffer, int from, int count, float[] x, float[] y, float[] depth) {
        float reach = radius * focal;
        float singleBeyond =
                leastSide > 1 || spacingFactors != null ? Float.POSITIVE_INFINITY : Math.max(near, reach / 0.8f);
        int width = buffer.width;
        int height = buffer.height;
        for (int i = 0; i < count; i++) {
            int point = (from + i) * stride;
            if (depth[i] > singleBeyond) {
                if (x[i] >= 0 && x[i] < width && y[i] >= 0 && y[i] < height) {
                    buffer.offer(((int) y[i]) * width + (int) x[i], DepthBuffer.cell(depth[i], firstId + point));
                }
            } else if (depth[i] > near) {
                float local = spacingFactors == null ? reach : reach * spacingFactors[point];
                splat(buffer, point, x[i], y[i], depth[i], Math.min(LARGEST_RADIUS_PIXELS, local / depth[i]));
            }
        }
    }

    private void splat(DepthBuffer buffer, int point, float x, float y, float depth, float pixels) {
        float margin = pixels + leastSide;
        if (x < -margin || y < -margin || x > buffer.width + margin || y > buffer.height + margin) {
            return;
        }
        if (pixels < 2 * leastSide) {
            square(buffer, DepthBuffer.cell(depth, firstId + point), x, y, Math.max(leastSide, (int)
                    (1.5f * pixels + 0.8f)));
        } else {
            disc(buffer, point, x, y, depth, pixels);
        }
    }

    private static void square(DepthBuffer buffer, long cell, float x, float y, int side) {
        int left = (int) (x - 0.5f * (side - 1) + 1024) - 1024;
        int top = (int) (y - 0.5f * (side - 1) + 1024) - 1024;
        int end = Math.min(buffer.width, left + side);
        int bottom = Math.min(buffer.height, top + side);
        for (int row = Math.max(0, top); row < bottom; row++) {
            for (int column = Math.max(0, left); column < end; column++) {
                buffer.offer(row * buffer.width + column, cell);
            }
        }
    }

    /** Over so few pixels the disc's depth is as good as linear, which saves a division for each. */
    private void disc(DepthBuffer buffer, int point, float x, float y, float depth, float pixels) {
        float u = (x - buffer.width / 2f) / focal;
        float v = (y - buffer.height / 2f) / focal;
        float slopeX = 0;
        float slopeY = 0;
        Columns normals = item.normals();
        if (normals != null) {
            double normalX = along(axes.right(), normals, point);
            double normalY = along(axes.down(), normals, point);
            double facing = normalX * u + normalY * v + along(axes.ahead(), normals, point);
            // A disc seen edge-on keeps some width, or thin things would vanish.
            double divisor = Math.copySign(Math.max(0.2, Math.abs(facing)), -facing);
            slopeX = (float) (normalX / divisor);
            slopeY = (float) (normalY / divisor);
        }
        float metresPerPixel = depth / focal;
        // Sinking each disc's rim gives every pixel to the nearest point, so that colours meet halfway.
        float sink = 0.35f / pixels;
        float squaredRadius = pixels * pixels;
        float quadratic = 1 + slopeX * slopeX;
        float tall = pixels * (float) Math.sqrt(quadratic / (quadratic + slopeY * slopeY));
        int lastRow = Math.min(buffer.height - 1, (int) (y + tall));
        for (int row = Math.max(0, (int) (y - tall)); row <= lastRow; row++) {
            float dy = row + 0.5f - y;
            float rise = slopeY * dy;
            float discriminant = slopeX * slopeX * rise * rise - quadratic * (dy * dy + rise * rise - squaredRadius);
            if (discriminant < 0) {
                continue;
            }
            float middle = x - slopeX * rise / quadratic;
            float half = (float) Math.sqrt(discriminant) / quadratic;
            int end = Math.min(buffer.width, (int) (middle + half + 0.5f));
            for (int column = Math.max(0, (int) (middle - half + 0.5f)); column < end; column++) {
                float dx = column + 0.5f - x;
                float dz = slopeX * dx + rise;
                float behind = dz + sink * (dx * dx + dy * dy + dz * dz);
                buffer.offer(
                        row * buffer.width + column,
                        DepthBuffer.cell(depth + behind * metresPerPixel, firstId + point));
            }
        }
    }
}
