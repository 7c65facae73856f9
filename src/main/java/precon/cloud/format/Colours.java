package precon.cloud.format;

import java.nio.ByteBuffer;
import java.util.List;
import precon.cloud.Attribute;
import precon.cloud.PointCloud;
import precon.work.Parallel;

/** Turns the ways in which files store colour into 0xRRGGBB. */
final class Colours {
    private Colours() {}

    /** The value that stands for full brightness: 1, 255 or 65,535. */
    static double fullScale(List<Field> channels, int rows) {
        if (channels.stream().allMatch(channel -> channel.type().bytes() == 1)) {
            return 255;
        }
        if (channels.stream().anyMatch(Field::isDecimal) && noneAbove(channels, rows, 1.001)) {
            return 1;
        }
        return noneAbove(channels, rows, 255) ? 255 : 65_535;
    }

    static int[] ofChannels(List<Field> channels, double full, KeptRows kept) {
        var colours = new int[kept.count()];
        double scale = 255 / full;
        Parallel.chunks(colours.length, KeptRows.CHUNK / 4, (from, to) -> {
            for (Field channel : channels) {
                if (channel.type().bytes() == 1 && full == 255) {
                    shiftInBytes(channel, kept, colours, from, to);
                } else {
                    for (int point = from; point < to; point++) {
                        int level = (int) (channel.value(kept.rowOf(point)) * scale + 0.5);
                        colours[point] = colours[point] << 8 | Math.max(0, Math.min(255, level));
                    }
                }
            }
        });
        return colours;
    }

    private static void shiftInBytes(Field channel, KeptRows kept, int[] colours, int from, int to) {
        ByteBuffer data = channel.data();
        int offset = channel.offset();
        int stride = channel.stride();
        for (int point = from; point < to; point++) {
            colours[point] = colours[point] << 8 | (data.get(offset + kept.rowOf(point) * stride) & 0xFF);
        }
    }

    /** The top byte of {@code rgba} becomes the attribute {@code alpha}. */
    static PointCloud unpacked(PointCloud cloud, Field packed, KeptRows kept) {
        var colours = new int[kept.count()];
        var alpha = new byte[Fields.plain(packed.name()).equals("rgba") ? colours.length : 0];
        boolean asStored = packed.type().bytes() == 4;
        Parallel.chunks(colours.length, KeptRows.CHUNK, (from, to) -> {
            for (int point = from; point < to; point++) {
                int row = kept.rowOf(point);
                int bits = asStored ? packed.data().getInt(packed.start(row)) : bitsOf(packed.value(row));
                colours[point] = bits & 0xFFFFFF;
                if (alpha.length > 0) {
                    alpha[point] = (byte) (bits >>> 24);
                }
            }
        });
        PointCloud coloured = cloud.withColours(colours);
        return alpha.length == 0
                ? coloured
                : coloured.withAttribute(new Attribute("alpha", Attribute.Type.UINT8, 1, alpha));
    }

    /** Text spells the bits as a whole number, or as the tiny or huge float that has them. */
    private static int bitsOf(double value) {
        return value == Math.rint(value) && Math.abs(value) < 0x1p32
                ? (int) (long) value
                : Float.floatToRawIntBits((float) value);
    }

    private static boolean noneAbove(List<Field> channels, int rows, double most) {
        return channels.stream().allMatch(channel -> channel.all(rows, value -> Double.isNaN(value) || value <= most));
    }
}
