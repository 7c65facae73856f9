package precon.render;

/**
 * What a picture is drawn on.
 *
 * @param width in real pixels, like the height
 * @param scale real pixels to one pixel of a screen at 100%
 * @param pointSize 1 sizes points so that surfaces look solid
 */
public record Screen(int width, int height, double scale, Backdrop backdrop, double pointSize, Quality quality) {

    /** How much time a frame may take. */
    public enum Quality {
        /** For a moving camera: a share of a huge cloud's points. */
        ROUGH,
        /** Every point. */
        COMPLETE,
        /** Every point, and smooth edges. */
        FINE
    }

    /** The colours behind the picture, from the top to the bottom. */
    public record Backdrop(int top, int bottom) {
        public static final Backdrop DARK = new Backdrop(0x232B38, 0x10141B);
        public static final Backdrop LIGHT = new Backdrop(0xFFFFFF, 0xE3E8EF);
    }

    public static Screen still(int width, int height, double scale, Backdrop backdrop) {
        return new Screen(width, height, scale, backdrop, 1, Quality.FINE);
    }

    Screen enlarged(int factor) {
        return new Screen(width * factor, height * factor, scale * factor, backdrop, pointSize, quality);
    }
}
