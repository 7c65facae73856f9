package precon.explain;

import java.util.List;
import precon.forest.measure.Region;

/**
 * One sentence about a scene, merged over the trees that say much the same.
 *
 * @param votes how many trees it holds for; a tree may count for several reasons
 * @param regions those of a few of the tests behind it, the most typical first
 * @param nodes where those tests stand, in the same order
 */
public record Reason(
        Kind kind, String sentence, int votes, List<Region> regions, List<String> objects, List<Place> nodes) {
    /** What is wrong, or that nothing is. */
    public enum Kind {
        MISSING,
        NO_CONTACT,
        MISPLACED,
        TURNED,
        IN_THE_WAY,
        SATISFIED
    }

    /** A node of one of the forest's trees. */
    public record Place(int tree, int node) {}
}
