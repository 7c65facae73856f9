package precon.relation;

/** Everyday words for how two boxes lie. */
public enum Everyday {
    ON("on"),
    ABOVE("above"),
    UNDER("under"),
    BELOW("below"),
    INSIDE("inside"),
    AROUND("around"),
    REACHING_INTO("reaching into"),
    BESIDE("beside"),
    HIGHER("higher than"),
    LOWER("lower than"),
    OVERLAPPING("overlapping");

    private final String words;

    Everyday(String words) {
        this.words = words;
    }

    public String words() {
        return words;
    }

    public static Everyday of(Intervals intervals) {
        Allen z = intervals.z();
        Rcc8 fromAbove = Rcc8.of(intervals.x(), intervals.y());
        if (fromAbove == Rcc8.DC || fromAbove == Rcc8.EC) {
            return z == Allen.GT ? HIGHER : z == Allen.LT ? LOWER : BESIDE;
        }
        boolean within = intervals.x().isWithin() && intervals.y().isWithin();
        if (within && z.isWithin()) {
            return INSIDE;
        }
        if (intervals.x().covers() && intervals.y().covers() && z.covers()) {
            return AROUND;
        }
        return switch (z) {
            case MI -> ON;
            case GT -> ABOVE;
            case M -> UNDER;
            case LT -> BELOW;
            default -> within ? REACHING_INTO : OVERLAPPING;
        };
    }

    public static String of(Orientation orientation) {
        return switch (orientation) {
            case STRAIGHT_Z -> "upright";
            case INVERTED_Z -> "upside down";
            case STRAIGHT_X, INVERTED_X -> "lying along x";
            case STRAIGHT_Y, INVERTED_Y -> "lying along y";
            case PARALLEL_XY -> "lying on its side";
            case PARALLEL_YZ -> "leaning along y";
            case PARALLEL_ZX -> "leaning along x";
            case ARBITRARY -> "tilted";
        };
    }
}
