package precon.segment.parts;

import java.util.Arrays;
import java.util.function.IntFunction;
import precon.cloud.Columns;
import precon.geometry.Vec3;

/** Points that are near each other only if both their places, in radii of their shape, and their normals are. */
final class Samples {
    /** The distance that a difference of one between unit normals counts as. */
    private static final double NORMAL_WEIGHT = 0.2;

    private final float[][] columns;

    Samples(int count, IntFunction<Vec3> positions, IntFunction<Vec3> normals) {
        columns = new float[6][count];
        Columns.of(count, positions).copy(0, count, columns[0], columns[1], columns[2]);
        Columns.of(count, sample -> normals.apply(sample).times(NORMAL_WEIGHT))
                .copy(0, count, columns[3], columns[4], columns[5]);
    }

    /** From each of these to the nearest of the others; infinite if there are none. */
    float[] distancesTo(Samples others) {
        float[] least = unbounded();
        var scratch = new float[least.length];
        for (int other = 0; other < others.columns[0].length; other++) {
            approach(others, other, scratch, least);
        }
        for (int sample = 0; sample < least.length; sample++) {
            least[sample] = (float) Math.sqrt(least[sample]);
        }
        return least;
    }

    /** Picks again and again the sample furthest from those picked. */
    int[] spreadOut(int most) {
        var picked = new int[Math.min(most, columns[0].length)];
        float[] least = unbounded();
        var scratch = new float[least.length];
        for (int rank = 1; rank < picked.length; rank++) {
            approach(this, picked[rank - 1], scratch, least);
            picked[rank] = indexOfHighest(least);
        }
        return picked;
    }

    private static int indexOfHighest(float[] values) {
        int highest = 0;
        for (int i = 1; i < values.length; i++) {
            if (values[i] > values[highest]) {
                highest = i;
            }
        }
        return highest;
    }

    private float[] unbounded() {
        var distances = new float[columns[0].length];
        Arrays.fill(distances, Float.POSITIVE_INFINITY);
        return distances;
    }

    /** Lowers each squared distance to that from one more sample, in loops small enough to be vectorised. */
    private void approach(Samples others, int other, float[] sums, float[] least) {
        Arrays.fill(sums, 0);
        for (int value = 0; value < columns.length; value += 2) {
            addSquares(
                    columns[value],
                    others.columns[value][other],
                    columns[value + 1],
                    others.columns[value + 1][other],
                    sums);
        }
        lower(least, sums);
    }

    private static void addSquares(float[] firsts, float first, float[] seconds, float second, float[] sums) {
        for (int i = 0; i < sums.length; i++) {
            float a = firsts[i] - first;
            float b = seconds[i] - second;
            sums[i] += a * a + b * b;
        }
    }

    private static void lower(float[] least, float[] candidates) {
        for (int i = 0; i < least.length; i++) {
            least[i] = Math.min(least[i], candidates[i]);
        }
    }
}
