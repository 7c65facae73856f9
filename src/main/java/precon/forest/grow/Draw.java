package precon.forest.grow;

import java.util.Arrays;
import java.util.SplittableRandom;

/** Random choices without replacement. */
final class Draw {
    private Draw() {}

    /** About this share of the items, and at least one; all but one where rounding would take them all. */
    static int[] some(int[] items, double share, SplittableRandom random) {
        return some(items, (int) Math.max(1, Math.min(items.length - 1, Math.round(share * items.length))), random);
    }

    /** At most so many, in a random order. */
    static int[] some(int[] items, int most, SplittableRandom random) {
        int[] shuffled = items.clone();
        int count = Math.min(most, items.length);
        for (int i = 0; i < count; i++) {
            int other = random.nextInt(i, items.length);
            int item = shuffled[other];
            shuffled[other] = shuffled[i];
            shuffled[i] = item;
        }
        return Arrays.copyOf(shuffled, count);
    }
}
