package precon.relation;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import precon.geometry.Axis;

/** Predicates of which exactly one is true: RCC8 on a plane, Allen along an axis, or the orientation. */
public enum Family {
    XY,
    Z,
    YZ,
    X,
    ZX,
    Y,
    ORIENTATION;

    /** The six that relate two objects, in the paper's order. */
    public static final List<Family> OF_PAIRS = List.of(XY, Z, YZ, X, ZX, Y);

    /** One axis, a plane's two, or none for the orientation. */
    public List<Axis> axes() {
        return switch (this) {
            case XY -> List.of(Axis.X, Axis.Y);
            case YZ -> List.of(Axis.Y, Axis.Z);
            case ZX -> List.of(Axis.Z, Axis.X);
            case X -> List.of(Axis.X);
            case Y -> List.of(Axis.Y);
            case Z -> List.of(Axis.Z);
            case ORIENTATION -> List.of();
        };
    }

    public boolean isPlane() {
        return this == XY || this == YZ || this == ZX;
    }

    /** Whether its predicates change when the whole scene turns about the vertical. */
    public boolean hasHeading() {
        return this == X || this == Y || this == YZ || this == ZX;
    }

    public String letters() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** Its predicates' names, in the order of their enum. */
    List<String> symbols() {
        if (this == ORIENTATION) {
            return Stream.of(Orientation.values()).map(Orientation::symbol).toList();
        }
        Stream<String> stems = isPlane()
                ? Stream.of(Rcc8.values()).map(Rcc8::symbol)
                : Stream.of(Allen.values()).map(Allen::symbol);
        return stems.map(stem -> stem + "-" + letters()).toList();
    }
}
