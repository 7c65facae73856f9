package precon.segment.parts;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import precon.cloud.PointSet;
import precon.cloud.Surface;
import precon.geometry.Axis;
import precon.geometry.Vec3;
import precon.work.Recomputable;

/**
 * A few hundred points with normals that stand for a shape, about its centre and in units of its radius. Any first few
 * of them are spread evenly. It is kept in bytes, so a saved sketch is the same as a fresh one.
 */
final class Sketch {
    private static final int MOST_SAMPLES = 400;
    private static final int VALUES = 6;
    private static final int FULL = 127;

    private final byte[] bytes;
    private final int hash;
    private final Recomputable<List<Frame>> frames = new Recomputable<>(() -> Frame.of(this));

    /** A sketch with the skin that it was drawn from. */
    record Drawn(Sketch sketch, Skin skin, Vec3 centre, double radius, List<Integer> nodes) {
        static Drawn of(Surface surface) {
            return surface.derived(Drawn.class, unused -> draw(Skin.of(surface)));
        }

        Vec3 position(int node) {
            return skin.position(node).minus(centre).times(1 / radius);
        }

        PointSet samplesOf(PointSet points) {
            PointSet within = skin.nodesMostlyIn(points);
            return PointSet.where(nodes.size(), sample -> within.contains(nodes.get(sample)));
        }
    }

    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    Sketch(byte[] bytes) {
        if (bytes.length == 0 || bytes.length % VALUES != 0) {
            throw new IllegalArgumentException("A sketch has six bytes for each point");
        }
        this.bytes = bytes;
        hash = Arrays.hashCode(bytes);
    }

    private static Drawn draw(Skin skin) {
        PointSet all = PointSet.all(skin.size());
        Vec3 centre = skin.meanPosition(all);
        double radius = 1e-9
                + all.stream()
                        .mapToDouble(node -> skin.position(node).distanceTo(centre))
                        .max()
                        .orElse(0);
        var pool = new Samples(
                skin.size(),
                node -> skin.position(node).minus(centre).times(1 / radius),
                node -> skin.normal(node).times(0.25));
        int[] nodes = pool.spreadOut(MOST_SAMPLES);
        ByteBuffer bytes = ByteBuffer.allocate(VALUES * nodes.length);
        for (int node : nodes) {
            for (Vec3 vector : List.of(skin.position(node).minus(centre).times(1 / radius), skin.normal(node))) {
                for (Axis axis : Axis.values()) {
                    bytes.put((byte) Math.round(FULL * vector.along(axis)));
                }
            }
        }
        return new Drawn(
                new Sketch(bytes.array()),
                skin,
                centre,
                radius,
                Arrays.stream(nodes).boxed().toList());
    }

    @JsonValue
    byte[] bytes() {
        return bytes.clone();
    }

    int size() {
        return bytes.length / VALUES;
    }

    Vec3 position(int sample) {
        return vector(VALUES * sample);
    }

    Vec3 normal(int sample) {
        return vector(VALUES * sample + 3);
    }

    List<Frame> frames() {
        return frames.get();
    }

    /** The sides of its box along its principal axes, in radii. */
    Vec3 proportions() {
        return frames().get(1).box().size();
    }

    private Vec3 vector(int at) {
        return new Vec3(bytes[at], bytes[at + 1], bytes[at + 2]).times(1.0 / FULL);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Sketch sketch && Arrays.equals(bytes, sketch.bytes);
    }

    @Override
    public int hashCode() {
        return hash;
    }
}
