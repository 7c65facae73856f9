package precon.relation;

import precon.geometry.Axis;
import precon.geometry.Box;

/**
 * Allen's 13 relations of one interval to another. Each puts the interval's two ends in one of five zones: before the
 * other (0), at its start (1), inside it (2), at its end (3) or after it (4).
 */
public enum Allen {
    LT("LT", 0, 0),
    M("M", 0, 1),
    O("O", 0, 2),
    FI("Fi", 0, 3),
    DI("Di", 0, 4),
    S("S", 1, 2),
    EQ("EQ", 1, 3),
    SI("Si", 1, 4),
    D("D", 2, 2),
    F("F", 2, 3),
    OI("Oi", 2, 4),
    MI("Mi", 3, 4),
    GT("GT", 4, 4);

    /** Keeps ends that are exactly one tolerance apart equal, however they were rounded. */
    private static final double ROUNDING = 1e-9;

    private final String symbol;
    private final int startZone;
    private final int endZone;

    Allen(String symbol, int startZone, int endZone) {
        this.symbol = symbol;
        this.startZone = startZone;
        this.endZone = endZone;
    }

    /** The first relation that fits wins, which settles intervals thinner than the tolerance. */
    public static Allen of(Box a, Box b, Axis axis, double tolerance) {
        double start = a.min().along(axis);
        double end = a.max().along(axis);
        double otherStart = b.min().along(axis);
        double otherEnd = b.max().along(axis);
        double slack = tolerance + ROUNDING;
        boolean sameStart = Math.abs(start - otherStart) <= slack;
        boolean sameEnd = Math.abs(end - otherEnd) <= slack;
        if (sameStart && sameEnd) {
            return EQ;
        }
        if (Math.abs(end - otherStart) <= slack) {
            return M;
        }
        if (Math.abs(start - otherEnd) <= slack) {
            return MI;
        }
        if (end < otherStart) {
            return LT;
        }
        if (start > otherEnd) {
            return GT;
        }
        if (sameStart) {
            return end < otherEnd ? S : SI;
        }
        if (sameEnd) {
            return start > otherStart ? F : FI;
        }
        if (start > otherStart) {
            return end < otherEnd ? D : OI;
        }
        return end > otherEnd ? DI : O;
    }

    public String symbol() {
        return symbol;
    }

    public int startZone() {
        return startZone;
    }

    public int endZone() {
        return endZone;
    }

    /** Whether an interval can pass through this relation as both its ends rise from one relation to the other. */
    public boolean liesBetween(Allen low, Allen high) {
        return low.startZone <= startZone
                && startZone <= high.startZone
                && low.endZone <= endZone
                && endZone <= high.endZone;
    }

    boolean isApart() {
        return this == LT || this == GT;
    }

    boolean meets() {
        return this == M || this == MI;
    }

    boolean isWithin() {
        return startZone >= 1 && endZone <= 3;
    }

    boolean covers() {
        return startZone <= 1 && endZone >= 3;
    }
}
