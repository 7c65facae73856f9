package precon.cloud;

import java.util.function.IntFunction;
import precon.geometry.Axis;
import precon.geometry.Box;
import precon.geometry.Rotation;
import precon.geometry.Vec3;

/** One vector for each point, as three float columns. */
public final class Columns {
    private final float[] x;
    private final float[] y;
    private final float[] z;

    /** Takes over the arrays: the caller must not change them afterwards. */
    public Columns(float[] x, float[] y, float[] z) {
        if (y.length != x.length || z.length != x.length) {
            throw new IllegalArgumentException("Columns differ in length");
        }
        this.x = x;
        this.y = y;
        this.z = z;
    }

    public static Columns of(int count, IntFunction<Vec3> vectors) {
        var columns = new Columns(new float[count], new float[count], new float[count]);
        for (int i = 0; i < count; i++) {
            Vec3 vector = vectors.apply(i);
            columns.x[i] = (float) vector.x();
            columns.y[i] = (float) vector.y();
            columns.z[i] = (float) vector.z();
        }
        return columns;
    }

    public int size() {
        return x.length;
    }

    public float x(int point) {
        return x[point];
    }

    public float y(int point) {
        return y[point];
    }

    public float z(int point) {
        return z[point];
    }

    public Vec3 get(int point) {
        return new Vec3(x[point], y[point], z[point]);
    }

    /** Copies a run of points to the start of the caller's arrays, for loops that vectorise. */
    public void copy(int from, int count, float[] xs, float[] ys, float[] zs) {
        System.arraycopy(x, from, xs, 0, count);
        System.arraycopy(y, from, ys, 0, count);
        System.arraycopy(z, from, zs, 0, count);
    }

    public Columns subset(PointSet points) {
        return of(points.size(), i -> get(points.get(i)));
    }

    public Vec3 mean() {
        double sumX = 0;
        double sumY = 0;
        double sumZ = 0;
        for (int i = 0; i < x.length; i++) {
            sumX += x[i];
            sumY += y[i];
            sumZ += z[i];
        }
        return new Vec3(sumX, sumY, sumZ).times(1.0 / Math.max(1, x.length));
    }

    /** The box around the turned vectors; a point at zero if there are none. */
    public Box bounds(Rotation turn) {
        Vec3 min = Vec3.ZERO;
        Vec3 max = Vec3.ZERO;
        for (int axisIndex = 0; axisIndex < 3 && x.length > 0; axisIndex++) {
            Axis axis = Axis.values()[axisIndex];
            Vec3 row = turn.inverse().axis(axis);
            double low = Double.POSITIVE_INFINITY;
            double high = Double.NEGATIVE_INFINITY;
            for (int i = 0; i < x.length; i++) {
                double along = row.x() * x[i] + row.y() * y[i] + row.z() * z[i];
                if (along < low) {
                    low = along;
                }
                if (along > high) {
                    high = along;
                }
            }
            min = min.with(axis, low);
            max = max.with(axis, high);
        }
        return new Box(min, max);
    }
}
