package precon.cloud;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Arrays;
import java.util.BitSet;
import java.util.StringJoiner;
import java.util.StringTokenizer;
import java.util.function.BiConsumer;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import precon.work.BadInputException;
import precon.work.Recomputable;

/** Some points of a cloud, by their indices in ascending order. It is kept as runs, since scans are cut in long ones. */
public final class PointSet {
    public static final PointSet EMPTY = of();

    private static final int MOST_POINTS = 1 << 30;

    /** The first index of each run, then the index after its last. */
    private final int[] edges;

    private final int size;
    private final int hash;
    private final Recomputable<int[]> indices = new Recomputable<>(this::expand);

    private PointSet(int[] edges) {
        this.edges = edges;
        int count = 0;
        for (int run = 0; run < edges.length; run += 2) {
            count += edges[run + 1] - edges[run];
        }
        size = count;
        hash = Arrays.hashCode(edges);
    }

    public static PointSet of(int... points) {
        var bits = new BitSet();
        for (int point : points) {
            bits.set(point);
        }
        return of(bits);
    }

    public static PointSet of(BitSet bits) {
        IntStream.Builder edges = IntStream.builder();
        for (int from = bits.nextSetBit(0); from >= 0; ) {
            int to = bits.nextClearBit(from);
            edges.add(from).add(to);
            from = bits.nextSetBit(to);
        }
        return new PointSet(edges.build().toArray());
    }

    public static PointSet all(int count) {
        return count == 0 ? EMPTY : new PointSet(new int[] {0, count});
    }

    public static PointSet where(int count, IntPredicate member) {
        var bits = new BitSet(count);
        for (int point = 0; point < count; point++) {
            if (member.test(point)) {
                bits.set(point);
            }
        }
        return of(bits);
    }

    /** Reads indices and ranges, as in "3,7-12". */
    @JsonCreator
    public static PointSet parse(String text) {
        var bits = new BitSet();
        for (var runs = new StringTokenizer(text, ", \t\r\n"); runs.hasMoreTokens(); ) {
            String run = runs.nextToken();
            int dash = run.indexOf('-', 1);
            try {
                int first = Integer.parseInt(dash < 0 ? run : run.substring(0, dash));
                int last = dash < 0 ? first : Integer.parseInt(run.substring(dash + 1));
                if (first < 0 || last < first || last > MOST_POINTS) {
                    throw new NumberFormatException();
                }
                bits.set(first, last + 1);
            } catch (NumberFormatException failure) {
                throw new BadInputException("\"" + run + "\" is not a point's index, or a range such as 7-12", failure);
            }
        }
        return of(bits);
    }

    public int size() {
        return size;
    }

    public boolean isEmpty() {
        return size == 0;
    }

    /** One more than the highest index: the fewest points that a cloud needs for this set. */
    public int end() {
        return isEmpty() ? 0 : edges[edges.length - 1];
    }

    /** The index at this rank. A hot loop should take {@link #toArray} once. */
    public int get(int rank) {
        return indices.get()[rank];
    }

    public boolean contains(int point) {
        int found = Arrays.binarySearch(edges, point);
        return (found >= 0 ? found : -found - 2) % 2 == 0;
    }

    public IntStream stream() {
        return Arrays.stream(indices.get());
    }

    public int[] toArray() {
        return expand();
    }

    public BitSet toBits() {
        var bits = new BitSet(end());
        for (int run = 0; run < edges.length; run += 2) {
            bits.set(edges[run], edges[run + 1]);
        }
        return bits;
    }

    public PointSet union(PointSet other) {
        return combined(other, BitSet::or);
    }

    public PointSet intersection(PointSet other) {
        return combined(other, BitSet::and);
    }

    public PointSet without(PointSet other) {
        return combined(other, BitSet::andNot);
    }

    private PointSet combined(PointSet other, BiConsumer<BitSet, BitSet> operation) {
        BitSet bits = toBits();
        operation.accept(bits, other.toBits());
        return of(bits);
    }

    private int[] expand() {
        var points = new int[size];
        int rank = 0;
        for (int run = 0; run < edges.length; run += 2) {
            for (int point = edges[run]; point < edges[run + 1]; point++) {
                points[rank++] = point;
            }
        }
        return points;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof PointSet set && hash == set.hash && Arrays.equals(edges, set.edges);
    }

    @Override
    public int hashCode() {
        return hash;
    }

    @JsonValue
    @Override
    public String toString() {
        var text = new StringJoiner(",");
        for (int run = 0; run < edges.length; run += 2) {
            int last = edges[run + 1] - 1;
            text.add(last == edges[run] ? String.valueOf(last) : edges[run] + "-" + last);
        }
        return text.toString();
    }
}
