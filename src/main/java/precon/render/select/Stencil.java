package precon.render.select;

import java.util.Arrays;
import java.util.List;
import precon.render.Projector;
import precon.render.Screen;

/** Some of a frame's real pixels. Places are given in the pointer's measure, as to {@link Frame#pick}. */
public final class Stencil {
    private final int width;
    private final int height;
    private final double scale;
    private final boolean[] covered;

    // Nothing outside this rectangle of real pixels is covered.
    private int left = Integer.MAX_VALUE;
    private int top = Integer.MAX_VALUE;
    private int right;
    private int bottom;

    /** A place in the view. */
    public record Spot(double x, double y) {
        public double distanceTo(Spot other) {
            return Math.hypot(x - other.x, y - other.y);
        }
    }

    Stencil(Screen screen) {
        width = screen.width();
        height = screen.height();
        scale = screen.scale();
        covered = new boolean[width * height];
    }

    /** The pixels whose centres the outline winds around, so a lasso that overshoots its start has no hole. */
    public static Stencil inside(List<Spot> outline, Screen screen) {
        var stencil = new Stencil(screen);
        var turns = new int[stencil.width + 1];
        for (int row = 0; row < stencil.height; row++) {
            Arrays.fill(turns, 0);
            double y = (row + 0.5) / stencil.scale;
            for (int corner = 0; corner < outline.size(); corner++) {
                Spot from = outline.get(corner);
                Spot to = outline.get((corner + 1) % outline.size());
                if ((from.y <= y) != (to.y <= y)) {
                    double x = from.x + (y - from.y) / (to.y - from.y) * (to.x - from.x);
                    turns[(int) Math.max(0, Math.min(stencil.width, Math.ceil(x * stencil.scale - 0.5)))] +=
                            from.y <= y ? 1 : -1;
                }
            }
            int winding = 0;
            int start = 0;
            for (int column = 0; column <= stencil.width; column++) {
                if (turns[column] != 0) {
                    if (winding != 0) {
                        stencil.cover(row, start, column);
                    }
                    winding += turns[column];
                    start = column;
                }
            }
        }
        return stencil;
    }

    void addSquare(Spot centre, double reach) {
        int from = (int) Math.max(0, (centre.x - reach) * scale);
        int to = (int) Math.min(width, (centre.x + reach) * scale + 1);
        int end = (int) Math.min(height, (centre.y + reach) * scale + 1);
        for (int row = (int) Math.max(0, (centre.y - reach) * scale); row < end && from < to; row++) {
            cover(row, from, to);
        }
    }

    private void cover(int row, int from, int to) {
        Arrays.fill(covered, row * width + from, row * width + to, true);
        left = Math.min(left, from);
        right = Math.max(right, to);
        top = Math.min(top, row);
        bottom = Math.max(bottom, row + 1);
    }

    /** Lists the points of a projected run that may be covered, and gives their number. */
    int candidates(Projector run, int count, int[] found) {
        float size = (float) scale;
        return right == 0
                ? 0
                : run.within(
                        count, (left - 1) / size, (top - 1) / size, (right + 1) / size, (bottom + 1) / size, found);
    }

    public boolean covers(double x, double y) {
        double column = x * scale;
        double row = y * scale;
        return column >= 0 && row >= 0 && column < width && row < height && covered[((int) row) * width + (int) column];
    }
}
