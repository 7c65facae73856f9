package precon.forest.grow;

import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import precon.forest.CountTest;
import precon.geometry.Vec3;

/** Where a label set's members lie from one reference in a node's scenes, laid out for trying thousands of boxes. */
final class Sightings {
    /** x, y and z of each member in turn. */
    private final double[] offsets;

    /** Each member's place among the node's scenes. */
    private final int[] owners;

    private final double[] least = {Double.POSITIVE_INFINITY, Double.POSITIVE_INFINITY, Double.POSITIVE_INFINITY};
    private final double[] most = {Double.NEGATIVE_INFINITY, Double.NEGATIVE_INFINITY, Double.NEGATIVE_INFINITY};

    /** Where one label set's members are in every scene, side by side in memory. */
    static final class Places {
        private final int[] firstMember;
        private final double[] positions;

        Places(List<List<Vec3>> byScene) {
            firstMember = new int[byScene.size() + 1];
            for (int scene = 0; scene < byScene.size(); scene++) {
                firstMember[scene + 1] = firstMember[scene] + byScene.get(scene).size();
            }
            positions = byScene.stream()
                    .flatMap(List::stream)
                    .flatMapToDouble(at -> DoubleStream.of(at.x(), at.y(), at.z()))
                    .toArray();
        }

        int countIn(int scene) {
            return firstMember[scene + 1] - firstMember[scene];
        }

        /** A coordinate of the scene's first member. */
        double first(int scene, int axis) {
            return positions[3 * firstMember[scene] + axis];
        }
    }

    Sightings(int[] scenes, Places set, Places reference) {
        int members = 0;
        for (int scene : scenes) {
            members += reference.countIn(scene) == 0 ? 0 : set.countIn(scene);
        }
        offsets = new double[3 * members];
        owners = new int[members];
        int seen = 0;
        for (int place = 0; place < scenes.length; place++) {
            int scene = scenes[place];
            for (int member = set.firstMember[scene];
                    reference.countIn(scene) > 0 && member < set.firstMember[scene + 1];
                    member++) {
                for (int axis = 0; axis < 3; axis++) {
                    offsets[3 * seen + axis] = set.positions[3 * member + axis] - reference.first(scene, axis);
                }
                owners[seen++] = place;
            }
        }
        for (int value = 0; value < offsets.length; value++) {
            least[value % 3] = Math.min(least[value % 3], offsets[value]);
            most[value % 3] = Math.max(most[value % 3], offsets[value]);
        }
    }

    /** Gives each scene's count of members in the box, as {@link CountTest#count} would, unless all are 0: then false. */
    boolean count(double[] low, double[] high, int[] counts) {
        for (int axis = 0; axis < 3; axis++) {
            if (low[axis] > most[axis] || high[axis] < least[axis]) {
                return false;
            }
        }
        Arrays.fill(counts, 0);
        int total = 0;
        for (int member = 0; member < owners.length; member++) {
            int inside = within(offsets[3 * member], low[0], high[0])
                    * within(offsets[3 * member + 1], low[1], high[1])
                    * within(offsets[3 * member + 2], low[2], high[2]);
            counts[owners[member]] += inside;
            total += inside;
        }
        return total > 0;
    }

    /** By sign bits, since random boxes defeat a branch predictor. Adding zero turns -0 into 0. */
    private static int within(double value, double low, double high) {
        return (int) (~(Double.doubleToRawLongBits(value - low + 0.0) | Double.doubleToRawLongBits(high - value + 0.0))
                >>> 63);
    }
}
