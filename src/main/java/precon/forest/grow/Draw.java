package precon.forest.grow;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** Choices without replacement. */
final class Draw {
    private Draw() {}

    /** About this share of the items: at least one, and one left out where there are several. */
    static int[] share(int[] items, double share, SplittableRandom random) {
        return some(items, shareOf(items.length, share), random);
    }

    static int shareOf(int count, double share) {
        return (int) Math.max(1, Math.min(count - 1, Math.round(share * count)));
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

    /** At most so many, evenly spaced. */
    static <T> List<T> evenly(List<T> items, int most) {
        int count = Math.min(most, items.size());
        return IntStream.range(0, count)
                .mapToObj(i -> items.get((int) ((long) i * items.size() / count)))
                .toList();
    }
}
