package precon.geometry;

import java.util.Locale;

/** An axis of a frame. */
public enum Axis {
    X,
    Y,
    Z;

    public Vec3 direction() {
        return Vec3.ZERO.with(this, 1);
    }

    public String letter() {
        return name().toLowerCase(Locale.ROOT);
    }
}
