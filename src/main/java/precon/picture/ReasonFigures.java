package precon.picture;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import precon.explain.Reason;
import precon.forest.measure.Region;

/** Lights up what a reason speaks of. */
public final class ReasonFigures {
    private ReasonFigures() {}

    /** Its most typical test's region. */
    public static List<Item> inFull(Reason reason) {
        return typical(reason)
                .map(region -> RegionFigures.inFull(region, isMet(reason)))
                .orElse(List.of());
    }

    /** The first reason in full, and the regions of the others faintly. */
    public static List<Item> ranked(List<Reason> reasons) {
        var items = new ArrayList<Item>();
        for (Reason reason : reasons) {
            items.addAll(
                    items.isEmpty()
                            ? inFull(reason)
                            : typical(reason)
                                    .map(region -> RegionFigures.faintly(region, isMet(reason)))
                                    .orElse(List.of()));
        }
        return items;
    }

    public static boolean isMet(Reason reason) {
        return reason.kind() == Reason.Kind.SATISFIED;
    }

    private static Optional<Region> typical(Reason reason) {
        return reason.regions().stream().findFirst();
    }
}
