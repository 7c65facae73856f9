package precon.relation;

import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import precon.cloud.Columns;
import precon.cloud.Nearest;
import precon.cloud.Surface;
import precon.geometry.Spread;
import precon.scene.Scene;
import precon.scene.SceneObject;
import precon.scene.Skill;
import precon.scene.SolidShape;
import precon.work.Memo;
import precon.work.Setting;
import precon.work.Words;

/** How far apart two ends may be and still count as equal. */
public final class Tolerance {
    private static final String AUTOMATIC = "auto";
    private static final double FOR_EXACT_SHAPES = 0.001;

    public static final Setting<String> SETTING = new Setting<>(
            "tolerance",
            "Tolerance (m)",
            "Ends of boxes this close count as equal. \"auto\" gives solids and clean models 1 mm, and follows the noise of other clouds.",
            AUTOMATIC,
            List.of(),
            "auto, or metres from 0 to 1",
            text -> text.strip().equalsIgnoreCase(AUTOMATIC)
                    ? Optional.of(AUTOMATIC)
                    : Setting.decimal("", "", "", 0, 0, 1)
                            .reader()
                            .apply(text)
                            .map(metres -> Words.decimal(metres, 9)));

    /** A larger gap to the table is no longer an effect of the sensor. */
    private static final double WIDEST = 0.02;
    /** Each of two boxes reaches about three standard deviations past its true surface. */
    private static final double DEVIATIONS = 6;

    private static final double STEP = 0.0005;
    private static final int MOST_SHAPES = 12;
    private static final int MOST_SCENES = 30;
    private static final int PATCHES = 100;
    private static final int PATCH_POINTS = 12;
    private static final Memo<String, Double> NOISE = new Memo<>(1024);

    private Tolerance() {}

    static double of(Skill skill) {
        String chosen = skill.settings().get(SETTING);
        if (!chosen.equals(AUTOMATIC)) {
            return Double.parseDouble(chosen);
        }
        List<Scene> scenes = skill.scenes().stream()
                .filter(scene -> scene.objects().stream().anyMatch(Tolerance::isCloud))
                .limit(MOST_SCENES)
                .toList();
        DoubleStream noises = scenes.stream()
                .flatMap(scene -> scene.objects().stream())
                .filter(Tolerance::isCloud)
                .map(SceneObject::shape)
                .distinct()
                .limit(MOST_SHAPES)
                .mapToDouble(shape -> NOISE.get(shape.key(), () -> noise(shape.surface())));
        double wanted = Math.max(
                DEVIATIONS * quantile(noises, 0.25),
                2 * quantile(scenes.stream().flatMapToDouble(Tolerance::gapsToTable), 0.5));
        return Math.max(FOR_EXACT_SHAPES, Math.min(WIDEST, Math.round(wanted / STEP) / (1 / STEP)));
    }

    private static boolean isCloud(SceneObject object) {
        return !(object.shape() instanceof SolidShape);
    }

    /** Cutting the table out of a scan leaves the objects on it some millimetres above it. */
    private static DoubleStream gapsToTable(Scene scene) {
        return scene.objects().stream()
                .filter(SceneObject::isTable)
                .flatMapToDouble(table -> scene.objects().stream()
                        .filter(object -> isCloud(object) && !object.isTable())
                        .mapToDouble(object -> Math.abs(Bounds.of(object).min().z()
                                - Bounds.of(table).max().z())))
                .filter(gap -> gap <= WIDEST);
    }

    /** How far points scatter about small planes. The flatter patches count, since curves and edges are not noise. */
    private static double noise(Surface surface) {
        if (surface.size() < PATCH_POINTS) {
            return 0;
        }
        Columns points = surface.cloud().offsets();
        var nearest = new Nearest(PATCH_POINTS);
        return quantile(
                IntStream.range(0, PATCHES).mapToDouble(patch -> {
                    int point = (int) ((long) patch * points.size() / PATCHES);
                    surface.tree().nearest(points.x(point), points.y(point), points.z(point), nearest);
                    var spread = new Spread();
                    for (int rank = 0; rank < nearest.count(); rank++) {
                        spread.add(points.get(nearest.point(rank)).minus(points.get(point)));
                    }
                    return Math.sqrt(spread.axes().smallest());
                }),
                0.25);
    }

    private static double quantile(DoubleStream values, double share) {
        double[] sorted = values.sorted().toArray();
        return sorted.length == 0 ? 0 : sorted[(int) (sorted.length * share)];
    }
}
