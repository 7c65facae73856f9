package precon.picture;

import java.util.HexFormat;
import precon.geometry.Axis;

/** Colours as 0xRRGGBB. */
public final class Rgb {
    public static final int VALID = 0x2FB5A0;
    public static final int INVALID = 0xF0803C;
    public static final int CONTACT = 0xFF3D8B;
    public static final int SELECTION = 0xFFD23F;
    public static final int NEUTRAL = 0xA7ADB5;

    /** Stops of the viridis scale, which keeps its order for the colour-blind and in print. */
    private static final int[] SCALE = {0x440154, 0x414487, 0x2A788E, 0x22A884, 0x7AD151, 0xFDE725};

    private Rgb() {}

    public static int ofAxis(Axis axis) {
        return switch (axis) {
            case X -> 0xE8785A;
            case Y -> 0x4CC38A;
            case Z -> 0x5AA9F0;
        };
    }

    public static int mix(int from, int to, double share) {
        return blend(from, to, (int) (share * 256));
    }

    /** The share of {@code to} counts in 256ths. */
    public static int blend(int from, int to, int share) {
        int redAndBlue = ((from & 0xFF00FF) * (256 - share) + (to & 0xFF00FF) * share) >>> 8;
        int green = ((from & 0xFF00) * (256 - share) + (to & 0xFF00) * share) >>> 8;
        return (redAndBlue & 0xFF00FF) | (green & 0xFF00);
    }

    /** From dark violet at 0 to yellow at 1. */
    public static int scale(double value) {
        double place = Math.max(0, Math.min(1, value)) * (SCALE.length - 1);
        int below = Math.min((int) place, SCALE.length - 2);
        return mix(SCALE[below], SCALE[below + 1], place - below);
    }

    public static String hex(int colour) {
        return "#" + HexFormat.of().toHexDigits(colour).substring(2);
    }
}
