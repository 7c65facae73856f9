package precon.cloud;

import precon.geometry.Spread;

/** The principal axes of every point's neighbourhood. */
public final class LocalShape {
    private final float[] nx;
    private final float[] ny;
    private final float[] nz;
    private final float[] largest;
    private final float[] middle;
    private final float[] smallest;

    /** A neighbourhood is this many nearest points, the point itself included. */
    public LocalShape(Surface surface, int neighbours) {
        int size = surface.size();
        nx = new float[size];
        ny = new float[size];
        nz = new float[size];
        largest = new float[size];
        middle = new float[size];
        smallest = new float[size];
        Columns points = surface.cloud().offsets();
        surface.tree().nearestOfEach(neighbours, (point, nearest) -> fit(points, point, nearest));
    }

    /** Unit normals, each of which may point either way. */
    public Columns normals() {
        return new Columns(nx, ny, nz);
    }

    /** The share of the variance that lies off the plane. */
    public double curvature(int point) {
        return largest[point] == 0 ? 0 : smallest[point] / (largest[point] + middle[point] + smallest[point]);
    }

    /** The first of three spectral features, in square metres: high where the points fill a volume. */
    public double scatter(int point) {
        return smallest[point];
    }

    public double linearity(int point) {
        return largest[point] - middle[point];
    }

    public double planarity(int point) {
        return middle[point] - smallest[point];
    }

    private void fit(Columns points, int point, Nearest nearest) {
        var spread = new Spread();
        float x = points.x(point);
        float y = points.y(point);
        float z = points.z(point);
        for (int rank = 0; rank < nearest.count(); rank++) {
            int other = nearest.point(rank);
            spread.add(points.x(other) - x, points.y(other) - y, points.z(other) - z);
        }
        Spread.Axes axes = spread.axes();
        nx[point] = (float) axes.normal().x();
        ny[point] = (float) axes.normal().y();
        nz[point] = (float) axes.normal().z();
        largest[point] = (float) axes.largest();
        middle[point] = (float) axes.middle();
        smallest[point] = (float) axes.smallest();
    }
}
