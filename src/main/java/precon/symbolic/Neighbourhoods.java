package precon.symbolic;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.stream.Stream;
import precon.relation.Allen;
import precon.relation.Family;
import precon.relation.Orientation;
import precon.relation.Rcc8;

/** The sets of alternatives that a rule may use: relations that pass into each other as an object moves or turns. */
final class Neighbourhoods {
    private static final List<Integer> ALLEN = Stream.of(Allen.values())
            .flatMap(low -> Stream.of(Allen.values())
                    .map(high -> mask(Stream.of(Allen.values()).filter(allen -> allen.liesBetween(low, high)))))
            .filter(mask -> mask != 0)
            .distinct()
            .toList();

    private static final List<Integer> RCC8 = runsOf(List.of(
            List.of(mask(Rcc8.DC), mask(Rcc8.EC), mask(Rcc8.PO), mask(Rcc8.TPP), mask(Rcc8.NTPP)),
            List.of(mask(Rcc8.DC), mask(Rcc8.EC), mask(Rcc8.PO), mask(Rcc8.TPPI), mask(Rcc8.NTPPI)),
            List.of(
                    mask(Rcc8.DC),
                    mask(Rcc8.EC),
                    mask(Rcc8.PO),
                    mask(Rcc8.TPP, Rcc8.EQ, Rcc8.TPPI),
                    mask(Rcc8.NTPP, Rcc8.NTPPI)),
            List.of(mask(Rcc8.NTPP), mask(Rcc8.TPP), mask(Rcc8.EQ), mask(Rcc8.TPPI), mask(Rcc8.NTPPI))));

    private static final List<Integer> ORIENTATIONS = runsOf(List.of(
            List.of(mask(Orientation.PARALLEL_YZ), mask(Orientation.STRAIGHT_Z), mask(Orientation.PARALLEL_ZX)),
            List.of(mask(Orientation.PARALLEL_YZ), mask(Orientation.INVERTED_Z), mask(Orientation.PARALLEL_ZX)),
            List.of(mask(Orientation.STRAIGHT_X), mask(Orientation.PARALLEL_XY), mask(Orientation.STRAIGHT_Y)),
            List.of(mask(Orientation.INVERTED_X), mask(Orientation.PARALLEL_XY), mask(Orientation.INVERTED_Y)),
            List.of(mask(
                    Orientation.STRAIGHT_X,
                    Orientation.INVERTED_X,
                    Orientation.STRAIGHT_Y,
                    Orientation.INVERTED_Y,
                    Orientation.PARALLEL_XY)),
            List.of(mask(Orientation.ARBITRARY))));

    private Neighbourhoods() {}

    /** As masks for {@link OneOf}. */
    static List<Integer> of(Family family) {
        return family == Family.ORIENTATION ? ORIENTATIONS : family.isPlane() ? RCC8 : ALLEN;
    }

    private static int mask(Enum<?>... relations) {
        return mask(Stream.of(relations));
    }

    private static int mask(Stream<? extends Enum<?>> relations) {
        return relations.mapToInt(relation -> 1 << relation.ordinal()).sum();
    }

    /** Every unbroken stretch of each path. */
    private static List<Integer> runsOf(List<List<Integer>> paths) {
        var runs = new LinkedHashSet<Integer>();
        for (List<Integer> path : paths) {
            for (int from = 0; from < path.size(); from++) {
                int run = 0;
                for (int step : path.subList(from, path.size())) {
                    run |= step;
                    runs.add(run);
                }
            }
        }
        return List.copyOf(runs);
    }
}
