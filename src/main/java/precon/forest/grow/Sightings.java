package precon.forest.grow;

import static precon.forest.grow.Question.notNegative;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import precon.geometry.Box;
import precon.geometry.Vec3;

/**
 * Where a label set's members lie from one reference in some scenes, laid out for trying thousands of boxes. Most boxes
 * hold a member in all the scenes or in none, which its extent tells at once.
 */
final class Sightings {
    private final int[] scenes;
    private final Places set;
    private final Places reference;
    /** By rank, over these scenes or over more. */
    private final Extent[] extents;

    private final @Nullable Layer[] layers;

    /** The box around the members of one rank, and whether every scene has one. */
    private record Extent(
            double leastX, double leastY, double leastZ, double mostX, double mostY, double mostZ, boolean everywhere) {

        boolean misses(double[] low, double[] high) {
            return (notNegative(mostX - low[0])
                            & notNegative(high[0] - leastX)
                            & notNegative(mostY - low[1])
                            & notNegative(high[1] - leastY)
                            & notNegative(mostZ - low[2])
                            & notNegative(high[2] - leastZ))
                    == 0;
        }

        boolean liesIn(double[] low, double[] high) {
            return everywhere
                    && (notNegative(leastX - low[0])
                                    & notNegative(high[0] - mostX)
                                    & notNegative(leastY - low[1])
                                    & notNegative(high[1] - mostY)
                                    & notNegative(leastZ - low[2])
                                    & notNegative(high[2] - mostZ))
                            == 1;
        }
    }

    /** Each scene's first member, or each one's second, and so on. */
    private final class Layer {
        /** x, y and z of each member in turn. */
        private final double[] offsets;
        /** Each member's place among the scenes. */
        private final int[] owners;

        private final Extent extent;

        Layer(int rank) {
            var places = new int[scenes.length];
            int members = 0;
            for (int place = 0; place < scenes.length; place++) {
                if (reference.countIn(scenes[place]) > 0 && set.countIn(scenes[place]) > rank) {
                    places[members++] = place;
                }
            }
            owners = members == places.length ? places : Arrays.copyOf(places, members);
            offsets = new double[3 * members];
            double[] least = {Double.POSITIVE_INFINITY, Double.POSITIVE_INFINITY, Double.POSITIVE_INFINITY};
            double[] most = {Double.NEGATIVE_INFINITY, Double.NEGATIVE_INFINITY, Double.NEGATIVE_INFINITY};
            for (int member = 0; member < members; member++) {
                int scene = scenes[owners[member]];
                for (int axis = 0; axis < 3; axis++) {
                    double offset = set.coordinate(scene, rank, axis) - reference.coordinate(scene, 0, axis);
                    offsets[3 * member + axis] = offset;
                    if (offset < least[axis]) {
                        least[axis] = offset;
                    }
                    if (offset > most[axis]) {
                        most[axis] = offset;
                    }
                }
            }
            extent = new Extent(least[0], least[1], least[2], most[0], most[1], most[2], members == scenes.length);
        }

        void addTo(int[] counts, double[] low, double[] high) {
            for (int member = 0; member < owners.length; member++) {
                counts[owners[member]] += within(offsets[3 * member], low[0], high[0])
                        & within(offsets[3 * member + 1], low[1], high[1])
                        & within(offsets[3 * member + 2], low[2], high[2]);
            }
        }
    }

    /** Any thread may take {@link #among} of these. */
    Sightings(int[] scenes, Places set, Places reference) {
        this(scenes, set, reference, new Extent[set.mostMembers()]);
        Arrays.setAll(extents, rank -> new Layer(rank).extent);
    }

    private Sightings(int[] scenes, Places set, Places reference, Extent[] extents) {
        this.scenes = scenes;
        this.set = set;
        this.reference = reference;
        this.extents = extents;
        layers = new Layer[extents.length];
    }

    /** For one thread to count in. */
    Sightings among(int[] someScenes) {
        return new Sightings(someScenes, set, reference, extents);
    }

    /**
     * Counts each scene's members in a box, as {@link CountTest#count} would. Returns the count if it is plainly the same
     * in every scene; otherwise it fills {@code counts} and returns -1.
     */
    int count(double[] low, double[] high, int[] counts) {
        int inEveryScene = 0;
        boolean counted = false;
        for (int rank = 0; rank < extents.length; rank++) {
            if (extents[rank].misses(low, high)) {
                continue;
            }
            if (extents[rank].liesIn(low, high) || layer(rank).extent.liesIn(low, high)) {
                inEveryScene++;
            } else if (!layer(rank).extent.misses(low, high)) {
                if (!counted) {
                    Arrays.fill(counts, 0);
                }
                counted = true;
                layer(rank).addTo(counts, low, high);
            }
        }
        if (!counted) {
            return inEveryScene;
        }
        for (int place = 0; place < counts.length; place++) {
            counts[place] += inEveryScene;
        }
        return -1;
    }

    int[] counts(Box box) {
        var counts = new int[scenes.length];
        int inEveryScene = count(corner(box.min()), corner(box.max()), counts);
        if (inEveryScene >= 0) {
            Arrays.fill(counts, inEveryScene);
        }
        return counts;
    }

    private Layer layer(int rank) {
        Layer layer = layers[rank];
        if (layer == null) {
            layer = new Layer(rank);
            layers[rank] = layer;
        }
        return layer;
    }

    private static double[] corner(Vec3 point) {
        return new double[] {point.x(), point.y(), point.z()};
    }

    private static int within(double value, double low, double high) {
        return notNegative(value - low) & notNegative(high - value);
    }
}
