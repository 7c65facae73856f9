package precon.picture;

import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;
import precon.cloud.PointCloud;
import precon.geometry.Box;
import precon.geometry.Pose;
import precon.geometry.Vec3;
import precon.scene.SceneObject;

/** Which of a cloud's points a look shows, and in which colours. Heights are scaled over the box {@code whole}. */
record PointPaint(Look look, Box whole) {
    private static final double TINT = 0.45;

    IntUnaryOperator colours(SceneObject object, PointCloud cloud, int colour) {
        if (look.colouring() == Look.Colouring.HEIGHT) {
            return byHeight(cloud, object.pose());
        }
        if (!cloud.hasColours()) {
            int plain = Rgb.mix(colour, 0xFFFFFF, 0.2);
            return point -> plain;
        }
        return switch (look.colouring()) {
            case OBJECT -> point -> Rgb.mix(cloud.colour(point), colour, TINT);
            // Paler colours let the parts stand out.
            case PART ->
                object.isTable()
                        ? point -> Rgb.mix(cloud.colour(point), 0x4E5868, 0.88)
                        : point -> Rgb.mix(cloud.colour(point), 0xB4BAC2, 0.3);
            case RGB, HEIGHT -> cloud::colour;
        };
    }

    IntUnaryOperator byHeight(PointCloud cloud, Pose pose) {
        IntToDoubleFunction heights = heights(cloud, pose);
        return point -> Rgb.scale(heightShare(heights.applyAsDouble(point)));
    }

    double heightShare(double height) {
        return (height - whole.min().z()) / whole.size().z();
    }

    @Nullable
    IntPredicate unclipped(PointCloud cloud, Pose pose) {
        if (Double.isInfinite(look.lowest()) && Double.isInfinite(look.highest())) {
            return null;
        }
        IntToDoubleFunction heights = heights(cloud, pose);
        return point -> heights.applyAsDouble(point) >= look.lowest() && heights.applyAsDouble(point) <= look.highest();
    }

    private static IntToDoubleFunction heights(PointCloud cloud, Pose pose) {
        Vec3 up = pose.rotation().inverse().apply(Vec3.UP);
        double base = pose.apply(cloud.origin()).z();
        return point -> base + up.dot(cloud.offsets().get(point));
    }

    List<Look.Patch> patchesOf(String object) {
        return look.patches().stream()
                .filter(patch -> patch.object().equals(object))
                .toList();
    }

    IntUnaryOperator patched(String object, int size, IntUnaryOperator colours) {
        List<Look.Patch> patches = patchesOf(object);
        if (patches.isEmpty()) {
            return colours;
        }
        var topmost = new short[size];
        for (int patch = 0; patch < patches.size(); patch++) {
            for (int point : patches.get(patch).points().toArray()) {
                if (point < size) {
                    topmost[point] = (short) (patch + 1);
                }
            }
        }
        return point -> {
            if (topmost[point] == 0) {
                return colours.applyAsInt(point);
            }
            Look.Patch patch = patches.get(topmost[point] - 1);
            return Rgb.mix(colours.applyAsInt(point), patch.colour(), patch.strength());
        };
    }
}
