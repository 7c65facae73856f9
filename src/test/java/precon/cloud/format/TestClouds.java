package precon.cloud.format;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.SplittableRandom;
import java.util.function.IntFunction;
import precon.cloud.Attribute;
import precon.cloud.Columns;
import precon.cloud.PointCloud;
import precon.geometry.Vec3;

/** Clouds with everything that a cloud can have, and small meshes. */
final class TestClouds {
    static final String CUBE_OBJ = """
            v 0 0 0 1 0 0
            v 1 0 0 1 0 0
            v 1 1 0 1 0 0
            v 0 1 0 1 0 0
            v 0 0 1 0 0 1
            v 1 0 1 0 0 1
            v 1 1 1 0 0 1
            v 0 1 1 0 0 1
            f 1 4 3 2
            f 5/1 6/1 7/1 8/1
            f 1//1 2//1 6//1 5//1
            f\t2\t3\t7\t6
            f -6 -5 -1 -2
            f 4 1 5 8
            """;

    private TestClouds() {}

    static PointCloud full(int count, Vec3 place, long seed) {
        var random = new SplittableRandom(seed);
        IntFunction<Vec3> anywhere =
                unused -> new Vec3(random.nextDouble(-1, 1), random.nextDouble(-1, 1), random.nextDouble(-1, 1));
        ByteBuffer weights = Limits.allocate(4L * count);
        var bytes = new byte[4 * count];
        random.doubles(count).forEach(weight -> weights.putFloat((float) weight));
        weights.get(0, bytes);
        return new PointCloud(place, Columns.of(count, anywhere))
                .withNormals(Columns.of(count, point -> anywhere.apply(point).unit()))
                .withColours(random.ints(count, 0, 1 << 24).toArray())
                .withAttribute(
                        Attribute.ofInts("label", random.ints(count, -1, 5).toArray()))
                .withAttribute(new Attribute("weight", Attribute.Type.FLOAT32, 1, bytes));
    }

    static CloudFile parse(String extension, String text) {
        return parse(extension, text.getBytes(StandardCharsets.UTF_8));
    }

    static CloudFile parse(String extension, byte[] bytes) {
        return CloudFiles.parse(
                Format.of(extension).orElseThrow(), extension, ByteBuffer.wrap(bytes), "given." + extension);
    }

    static byte[] bytes(CloudFile file, String extension) throws IOException {
        var out = new ByteArrayOutputStream();
        Format.of(extension).orElseThrow().write(file, extension, out);
        return out.toByteArray();
    }

    /** An organised 2 x 2 PCD with one missing reading, as LZF literals and one repeat. */
    static byte[] compressedPcd() throws IOException {
        var columns = new byte[64];
        ByteBuffer values = Limits.littleEndian(columns);
        for (float value : new float[] {1, Float.NaN, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12}) {
            values.putFloat(value);
        }
        values.putInt(0xFF804020);
        var out = new ByteArrayOutputStream();
        out.write("FIELDS x y z rgba\nSIZE 4 4 4 4\nTYPE F F F U\nWIDTH 2\nHEIGHT 2\nDATA binary_compressed\n"
                .getBytes(StandardCharsets.UTF_8));
        out.write(new byte[] {57, 0, 0, 0, 64, 0, 0, 0, 31});
        out.write(columns, 0, 32);
        out.write(19);
        out.write(columns, 32, 20);
        out.write(new byte[] {(byte) 0xE0, 3, 3});
        return out.toByteArray();
    }
}
