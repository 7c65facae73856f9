package precon.segment.parts;

import java.util.Arrays;
import java.util.function.IntFunction;
import precon.geometry.Vec3;

/** Points that are near each other only if both their places and their normals are. */
final class Samples {
    private static final int VALUES = 6;

    private final float[] values;

    Samples(int count, IntFunction<Vec3> positions, IntFunction<Vec3> normals) {
        values = new float[VALUES * count];
        for (int sample = 0; sample < count; sample++) {
            put(VALUES * sample, positions.apply(sample));
            put(VALUES * sample + 3, normals.apply(sample).times(Sketch.NORMAL_WEIGHT));
        }
    }

    private void put(int at, Vec3 vector) {
        values[at] = (float) vector.x();
        values[at + 1] = (float) vector.y();
        values[at + 2] = (float) vector.z();
    }

    int size() {
        return values.length / VALUES;
    }

    /** From one of these to the nearest of the others; infinite if there are none. */
    double distance(int sample, Samples others) {
        float least = Float.POSITIVE_INFINITY;
        for (int at = 0; at < others.values.length; at += VALUES) {
            float squared = squaredDistance(VALUES * sample, others.values, at);
            if (squared < least) {
                least = squared;
            }
        }
        return Math.sqrt(least);
    }

    /** Picks again and again the sample furthest from those picked. */
    int[] spreadOut(int most) {
        var picked = new int[Math.min(most, size())];
        var gaps = new float[size()];
        Arrays.fill(gaps, Float.POSITIVE_INFINITY);
        for (int rank = 1; rank < picked.length; rank++) {
            picked[rank] = furthest(picked[rank - 1], gaps);
        }
        return picked;
    }

    private int furthest(int last, float[] gaps) {
        int furthest = 0;
        for (int sample = 0; sample < gaps.length; sample++) {
            float squared = squaredDistance(VALUES * last, values, VALUES * sample);
            if (squared < gaps[sample]) {
                gaps[sample] = squared;
            }
            if (gaps[sample] > gaps[furthest]) {
                furthest = sample;
            }
        }
        return furthest;
    }

    private float squaredDistance(int own, float[] others, int at) {
        float x = values[own] - others[at];
        float y = values[own + 1] - others[at + 1];
        float z = values[own + 2] - others[at + 2];
        float nx = values[own + 3] - others[at + 3];
        float ny = values[own + 4] - others[at + 4];
        float nz = values[own + 5] - others[at + 5];
        return x * x + y * y + z * z + nx * nx + ny * ny + nz * nz;
    }
}
