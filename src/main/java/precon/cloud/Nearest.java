package precon.cloud;

/** The nearest points that a search found, nearest first. Reusable, so that searching allocates nothing. */
public final class Nearest {
    private final int[] points;
    private final float[] squaredDistances;
    private int count;
    private float limit;

    public Nearest(int wanted) {
        points = new int[wanted];
        squaredDistances = new float[wanted];
    }

    public int count() {
        return count;
    }

    public int point(int rank) {
        return points[rank];
    }

    public float squaredDistance(int rank) {
        return squaredDistances[rank];
    }

    void clear() {
        count = 0;
        limit = Float.POSITIVE_INFINITY;
    }

    /** The squared distance that a point must beat. */
    float limit() {
        return limit;
    }

    void add(int point, float squaredDistance) {
        int rank = count < points.length ? count++ : count - 1;
        for (; rank > 0 && squaredDistances[rank - 1] > squaredDistance; rank--) {
            points[rank] = points[rank - 1];
            squaredDistances[rank] = squaredDistances[rank - 1];
        }
        points[rank] = point;
        squaredDistances[rank] = squaredDistance;
        if (count == points.length) {
            limit = squaredDistances[count - 1];
        }
    }
}
