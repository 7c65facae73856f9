package precon.relation;

/** The eight relations of one rectangle to another in the region connection calculus. */
public enum Rcc8 {
    DC("DC"),
    EC("EC"),
    PO("PO"),
    TPP("TPP"),
    NTPP("NTPP"),
    EQ("EQ"),
    TPPI("TPPi"),
    NTPPI("NTPPi");

    private final String symbol;

    Rcc8(String symbol) {
        this.symbol = symbol;
    }

    /** From the relations along the plane's two axes. */
    public static Rcc8 of(Allen u, Allen v) {
        if (u.isApart() || v.isApart()) {
            return DC;
        }
        if (u.meets() || v.meets()) {
            return EC;
        }
        if (u == v && u == Allen.EQ) {
            return EQ;
        }
        if (u.isWithin() && v.isWithin()) {
            return u == v && u == Allen.D ? NTPP : TPP;
        }
        if (u.covers() && v.covers()) {
            return u == v && u == Allen.DI ? NTPPI : TPPI;
        }
        return PO;
    }

    public String symbol() {
        return symbol;
    }
}
