package precon.render;

import java.util.Optional;
import precon.geometry.Vec3;

/** One item made ready for a view. Its points or triangles have the ids from {@code firstId} on. */
interface Layer {
    int firstId();

    int idCount();

    String tag();

    boolean outlined();

    /** Draws this lane's share of the item. */
    void draw(DepthBuffer buffer, int lane, int lanes);

    /** The lit colour of one of its points or triangles. */
    int colour(int index);

    /** Whether its colours show no shape of their own, so that depth must. */
    boolean unlit();

    /** The position of one of its points; a solid has none. */
    Optional<Vec3> position(int index);

    /** How bright a surface with this normal, in the view's frame, is, in 256ths. Both of its sides are lit. */
    static int light(double x, double y, double z) {
        double key = (-0.35 * x - 0.72 * y - 0.6 * z) * (z > 0 ? -1 : 1);
        return (int) Math.min(256, 256 * (0.42 + 0.46 * Math.max(0, key) + 0.2 * Math.abs(z)));
    }
}
