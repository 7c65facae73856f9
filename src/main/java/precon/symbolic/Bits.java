package precon.symbolic;

import java.util.BitSet;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** Sets as plain words, for loops that count intersections without allocating. */
final class Bits {
    private Bits() {}

    static long[] where(int count, IntPredicate member) {
        var words = new long[(count + 63) / 64];
        for (int index = 0; index < count; index++) {
            words[index >> 6] |= member.test(index) ? 1L << index : 0;
        }
        return words;
    }

    static int shared(long[] a, long[] b) {
        int count = 0;
        for (int word = 0; word < a.length; word++) {
            count += Long.bitCount(a[word] & b[word]);
        }
        return count;
    }

    static int count(long[] set) {
        return shared(set, set);
    }

    static void keepShared(long[] kept, long[] other) {
        for (int word = 0; word < kept.length; word++) {
            kept[word] &= other[word];
        }
    }

    static long[] without(long[] set, int index) {
        long[] rest = set.clone();
        rest[index >> 6] &= ~(1L << index);
        return rest;
    }

    static IntStream members(long[] set) {
        return BitSet.valueOf(set).stream();
    }
}
