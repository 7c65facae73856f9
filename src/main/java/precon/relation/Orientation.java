package precon.relation;

import precon.geometry.Vec3;

/** Where the subject's own up points in the destination's frame. */
public enum Orientation {
    STRAIGHT_X("StraightAlong-x"),
    STRAIGHT_Y("StraightAlong-y"),
    STRAIGHT_Z("StraightAlong-z"),
    INVERTED_X("InvertedAlong-x"),
    INVERTED_Y("InvertedAlong-y"),
    INVERTED_Z("InvertedAlong-z"),
    PARALLEL_XY("Parallel-xy"),
    PARALLEL_YZ("Parallel-yz"),
    PARALLEL_ZX("Parallel-zx"),
    ARBITRARY("ArbitraryOrientation");

    public static final double SLACK_RADIANS = Math.toRadians(10);

    private static final double ALONG_AXIS = Math.cos(SLACK_RADIANS);
    private static final double OFF_PLANE = Math.sin(SLACK_RADIANS);
    private static final double TIE = 1e-12;

    private final String symbol;

    Orientation(String symbol) {
        this.symbol = symbol;
    }

    public static Orientation of(Vec3 up) {
        Vec3 size = up.abs();
        if (size.x() >= ALONG_AXIS) {
            return up.x() > 0 ? STRAIGHT_X : INVERTED_X;
        }
        if (size.y() >= ALONG_AXIS) {
            return up.y() > 0 ? STRAIGHT_Y : INVERTED_Y;
        }
        if (size.z() >= ALONG_AXIS) {
            return up.z() > 0 ? STRAIGHT_Z : INVERTED_Z;
        }
        double nearest = Math.min(size.z(), Math.min(size.x(), size.y()));
        if (nearest > OFF_PLANE) {
            return ARBITRARY;
        }
        if (size.z() <= nearest + TIE) {
            return PARALLEL_XY;
        }
        return size.x() <= nearest + TIE ? PARALLEL_YZ : PARALLEL_ZX;
    }

    public String symbol() {
        return symbol;
    }
}
