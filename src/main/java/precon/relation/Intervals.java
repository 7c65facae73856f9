package precon.relation;

import java.util.List;
import java.util.stream.Stream;
import precon.geometry.Axis;
import precon.geometry.Box;

/** The Allen relations of two boxes along the three axes. The RCC8 relations follow from them. */
public record Intervals(Allen x, Allen y, Allen z) {
    /** Every way in which two boxes can lie. */
    public static final List<Intervals> ALL = Stream.of(Allen.values())
            .flatMap(x -> Stream.of(Allen.values())
                    .flatMap(y -> Stream.of(Allen.values()).map(z -> new Intervals(x, y, z))))
            .toList();

    public static Intervals of(Box a, Box b, double tolerance) {
        return new Intervals(
                Allen.of(a, b, Axis.X, tolerance),
                Allen.of(a, b, Axis.Y, tolerance),
                Allen.of(a, b, Axis.Z, tolerance));
    }

    /** The true predicate of one of the six families of pairs. */
    public Relation relation(Family family) {
        Enum<?> value = switch (family) {
            case X -> x;
            case Y -> y;
            case Z -> z;
            case XY -> Rcc8.of(x, y);
            case YZ -> Rcc8.of(y, z);
            case ZX -> Rcc8.of(z, x);
            case ORIENTATION -> throw new IllegalArgumentException("Boxes have no orientation");
        };
        return Relation.in(family).get(value.ordinal());
    }
}
