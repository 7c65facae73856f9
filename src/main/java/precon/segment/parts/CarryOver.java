package precon.segment.parts;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import precon.cloud.PointSet;
import precon.cloud.Surface;
import precon.geometry.Vec3;
import precon.scene.SceneObject;
import precon.scene.Shape;
import precon.work.Memo;

/**
 * Finds a part on a shape that nobody showed it on. The examples are laid over the shape in every way that lines up
 * their axes; the best fit marks the part, and its outline then settles into the shape's own creases.
 */
final class CarryOver {
    private static final int PROBES = 60;
    private static final int TARGETS = 120;

    private static final Memo<List<Object>, List<Fit>> FITS = new Memo<>(8192);
    private static final Memo<List<Object>, PointSet> PARTS = new Memo<>(8192);

    private CarryOver() {}

    private record Fit(Warp warp, double misfit) {}

    static PointSet onto(SceneObject object, PartKind kind, List<Example> examples) {
        Shape shape = object.shape();
        Vec3 up = Example.upOf(object);
        double tilt = 0.02;
        Supplier<PointSet> best = () -> PointSet.EMPTY;
        double least = Double.POSITIVE_INFINITY;
        for (Example example : examples) {
            PointSet samples = example.part(kind).map(Example.Shown::samples).orElse(PointSet.EMPTY);
            for (Fit fit : samples.isEmpty() ? List.<Fit>of() : fits(example.sketch(), shape)) {
                // Shape alone cannot tell a block's top from its bottom, so how it stands decides between near ties.
                double cost = fit.misfit()
                        + tilt * (1 - fit.warp().direction(example.up()).dot(up));
                if (cost < least) {
                    least = cost;
                    best = () -> PARTS.get(
                            List.of(shape.key(), example.sketch(), samples, fit.warp()),
                            () -> transfer(example.sketch(), samples, fit.warp(), shape.surface()));
                }
            }
        }
        return best.get();
    }

    /** The fits that could be the best, however the shape stands. */
    private static List<Fit> fits(Sketch source, Shape shape) {
        return FITS.get(List.of(source, shape.key()), () -> {
            Sketch target = Sketch.Drawn.of(shape.surface()).sketch();
            var targets = new Samples(Math.min(TARGETS, target.size()), target::position, target::normal);
            double strain = 0.015, margin = 2 * 0.02;
            var fits = new ArrayList<Fit>();
            double least = Double.POSITIVE_INFINITY;
            var warps = new ArrayList<Warp>();
            for (int frame = 0; frame < source.frames().size(); frame++) {
                warps.addAll(
                        Warp.all(source.frames().get(frame), target.frames().get(frame)));
            }
            for (Warp warp : warps) {
                double misfit = strain * warp.strain();
                if (misfit < least + margin) {
                    var sources = new Samples(
                            Math.min(TARGETS, source.size()),
                            sample -> warp.position(source.position(sample)),
                            sample -> warp.direction(source.normal(sample)));
                    misfit += (meanDistance(sources, targets) + meanDistance(targets, sources)) / 2;
                    least = Math.min(least, misfit);
                    fits.add(new Fit(warp, misfit));
                }
            }
            double most = least + margin;
            return fits.stream().filter(fit -> fit.misfit() <= most).toList();
        });
    }

    private static double meanDistance(Samples from, Samples to) {
        int probes = Math.min((int) PROBES, from.size());
        double sum = 0;
        for (int probe = 0; probe < probes; probe++) {
            sum += from.distance(probe, to);
        }
        return sum / probes;
    }

    private static PointSet transfer(Sketch source, PointSet samples, Warp warp, Surface surface) {
        Sketch.Drawn target = Sketch.Drawn.of(surface);
        Skin skin = target.skin();
        Samples inside = warped(source, samples, warp);
        Samples outside = warped(source, PointSet.all(source.size()).without(samples), warp);
        var nodes = new Samples(skin.size(), target::position, skin::normal);
        var leads = new double[skin.size()];
        Arrays.setAll(leads, node -> Math.min(1, nodes.distance(node, outside) - nodes.distance(node, inside)));
        double highest = Arrays.stream(leads).max().orElse(0);
        if (highest <= 0) {
            return PointSet.EMPTY;
        }
        double gain = 10, core = 0.4;
        return skin.pointsOf(DabCut.alongBorders(skin)
                .best(
                        node -> gain * leads[node] / highest,
                        skin.where(node -> leads[node] > core * highest),
                        PointSet.EMPTY));
    }

    private static Samples warped(Sketch source, PointSet samples, Warp warp) {
        return new Samples(
                samples.size(),
                rank -> warp.position(source.position(samples.get(rank))),
                rank -> warp.direction(source.normal(samples.get(rank))));
    }
}
