package precon.render;

import precon.cloud.Columns;
import precon.geometry.Rotation;
import precon.geometry.Vec3;
import precon.picture.Projection;

/** Projects a posed cloud's points a run at a time, in loops that vectorise. Each thread needs its own. */
public final class Projector {
    private final Columns points;
    private final ViewAxes axes;
    private final Vec3 origin;
    private final Projection view;
    private final float[] ownX;
    private final float[] ownY;
    private final float[] ownZ;
    final float[] across;
    final float[] down;
    final float[] depth;

    /** The points are offsets from {@code base}, a place in the world. */
    public Projector(Columns points, Vec3 base, Rotation turn, Projection view, int longestRun) {
        this.points = points;
        this.view = view;
        axes = ViewAxes.of(view, turn);
        origin = view.inView(base);
        ownX = new float[longestRun];
        ownY = new float[longestRun];
        ownZ = new float[longestRun];
        across = new float[longestRun];
        down = new float[longestRun];
        depth = new float[longestRun];
    }

    public void project(int from, int count) {
        points.copy(from, count, ownX, ownY, ownZ);
        transform(count, axes.right(), (float) origin.x(), across);
        transform(count, axes.down(), (float) origin.y(), down);
        transform(count, axes.ahead(), (float) origin.z(), depth);
        divide(count, (float) view.width() / 2, across);
        divide(count, (float) view.height() / 2, down);
    }

    public float across(int inRun) {
        return across[inRun];
    }

    public float down(int inRun) {
        return down[inRun];
    }

    public float depth(int inRun) {
        return depth[inRun];
    }

    /** Lists the run's points that fall within a rectangle of the view, and gives their number. */
    public int within(int count, float left, float top, float right, float bottom, int[] found) {
        float[] x = across;
        float[] y = down;
        int size = 0;
        for (int i = 0; i < count; i++) {
            found[size] = i;
            // Only a point inside has no negative margin; with no branch, even unoptimised code is quick.
            int signs = Float.floatToRawIntBits((x[i] - left) * (right - x[i]))
                    | Float.floatToRawIntBits((y[i] - top) * (bottom - y[i]));
            size += ~signs >>> 31;
        }
        return size;
    }

    private void transform(int count, Vec3 axis, float shift, float[] out) {
        float[] x = ownX;
        float[] y = ownY;
        float[] z = ownZ;
        float a = (float) axis.x();
        float b = (float) axis.y();
        float c = (float) axis.z();
        for (int i = 0; i < count; i++) {
            out[i] = a * x[i] + b * y[i] + c * z[i] + shift;
        }
    }

    private void divide(int count, float centre, float[] places) {
        float[] depths = depth;
        float scale = (float) view.focal();
        for (int i = 0; i < count; i++) {
            places[i] = centre + scale * places[i] / depths[i];
        }
    }
}
