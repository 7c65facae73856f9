package precon.picture;

import java.util.List;
import java.util.Set;
import precon.cloud.PointSet;

/**
 * How a scene is shown. Objects go by name.
 *
 * @param patches points to paint over their objects' colours, later ones on top
 * @param lowest points under this height are clipped, like those over {@code highest}
 */
public record Look(
        Colouring colouring,
        Set<String> outlined,
        Set<String> hidden,
        List<Patch> patches,
        double lowest,
        double highest,
        boolean captioned) {
    /** The name under which a scan's points in no object are picked, painted and hidden. No object has it. */
    public static final String BACKDROP = "";

    public static final Look PLAIN = new Look(
            Colouring.PART, Set.of(), Set.of(), List.of(), Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY, false);

    /** What decides a point's colour. */
    public enum Colouring {
        RGB("True colours"),
        OBJECT("Objects"),
        PART("Parts and contacts"),
        HEIGHT("Height");

        private final String title;

        Colouring(String title) {
            this.title = title;
        }

        public String title() {
            return title;
        }
    }

    /** Some points of an object's surface, tinted by a share from 0 to 1. */
    public record Patch(String object, PointSet points, int colour, double strength) {}

    public Look withColouring(Colouring newColouring) {
        return new Look(newColouring, outlined, hidden, patches, lowest, highest, captioned);
    }

    public Look withPatches(List<Patch> newPatches) {
        return new Look(colouring, outlined, hidden, newPatches, lowest, highest, captioned);
    }

    public Look withCaptions(boolean shown) {
        return new Look(colouring, outlined, hidden, patches, lowest, highest, shown);
    }
}
