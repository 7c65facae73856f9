package precon.segment.objects;

import java.util.stream.IntStream;

/** A histogram of colours that shading changes little: fine in tint, coarse in brightness. */
final class Palette {
    private static final int TINTS = 12;
    private static final int SHADES = 3;

    private final float[] shares = new float[TINTS * TINTS * SHADES];

    Palette(IntStream colours) {
        int[] all = colours.toArray();
        for (int colour : all) {
            int red = colour >> 16 & 0xFF;
            int green = colour >> 8 & 0xFF;
            int blue = colour & 0xFF;
            // The constant pulls dark colours, whose tint is mostly noise, towards grey.
            double sum = red + green + blue + 60;
            double u = (red + 20) / sum * (TINTS - 1);
            double v = (blue + 20) / sum * (TINTS - 1);
            double w = (sum - 60) / 766 * (SHADES - 1);
            for (int corner = 0; corner < 8; corner++) {
                int i = (int) u + (corner & 1);
                int j = (int) v + (corner >> 1 & 1);
                int k = (int) w + (corner >> 2);
                shares[(i * TINTS + j) * SHADES + k] +=
                        (float) ((1 - Math.abs(u - i)) * (1 - Math.abs(v - j)) * (1 - Math.abs(w - k)) / all.length);
            }
        }
    }

    /** As {@link #likeness}, but black, grey and white are all the same. */
    double tintLikeness(Palette other) {
        double common = 0;
        for (int bin = 0; bin < shares.length; bin += SHADES) {
            common += Math.min(shareOfTint(bin), other.shareOfTint(bin));
        }
        return common;
    }

    private double shareOfTint(int firstBin) {
        return IntStream.range(firstBin, firstBin + SHADES)
                .mapToDouble(bin -> shares[bin])
                .sum();
    }

    /** The share that the two have in common, from 0 to 1. */
    double likeness(Palette other) {
        double common = 0;
        for (int bin = 0; bin < shares.length; bin++) {
            common += Math.min(shares[bin], other.shares[bin]);
        }
        return common;
    }
}
