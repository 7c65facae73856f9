package precon.segment.parts;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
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
    /** A fit is judged by the distance from so many samples of each shape to the nearest of so many of the other. */
    private static final int PROBES = 60;

    private static final int TARGETS = 120;

    /** Of more examples than this, only those with the likest proportions are tried. */
    private static final int MOST_EXAMPLES = 16;

    /** What uneven stretching, and a quarter turn away from the example's up, add to a misfit in radii. */
    private static final double STRAIN_COST = 0.015;

    private static final double TILT_COST = 0.02;

    /** The surest node's gain from joining the part, and the share of that above which a node has no choice. */
    private static final double GAIN = 10;

    private static final double SURE = 0.4;

    /** Ups are rounded to this, so that a slight turn finds its parts already made. */
    private static final double UP_STEP = 0.125;

    /** The handicap of a fit that follows how the shape stands, so that its own axes win where it has any. */
    private static final double STANDING_COST = 0.002;

    private static final Borders.Weights BORDERS = new Borders.Weights(8, 2, 5);

    private static final Memo<List<Object>, List<Fit>> FITS = new Memo<>(8192);
    private static final Memo<String, Vec3> PROPORTIONS = new Memo<>(8192);
    private static final Memo<List<Object>, PointSet> PARTS = new Memo<>(8192);

    private CarryOver() {}

    private record Fit(Sketch source, Warp warp, double misfit) {}

    static PointSet onto(SceneObject object, PartKind kind, List<Example> examples) {
        Shape shape = object.shape();
        Vec3 up = Example.upOf(object);
        Supplier<PointSet> best = () -> PointSet.EMPTY;
        double least = Double.POSITIVE_INFINITY;
        for (Example example : likeliest(examples, kind, shape)) {
            PointSet samples = samplesOf(example, kind);
            for (Fit fit : fits(example, shape, up)) {
                // Shape alone cannot tell a block's top from its bottom, so how it stands decides between near ties.
                double cost = fit.misfit()
                        + TILT_COST * (1 - fit.warp().direction(example.up()).dot(up));
                if (cost < least) {
                    least = cost;
                    best = () -> PARTS.get(List.of(fit, samples), () -> transfer(fit, samples, shape.surface()));
                }
            }
        }
        return best.get();
    }

    private static PointSet samplesOf(Example example, PartKind kind) {
        return example.part(kind).map(Example.Shown::samples).orElse(PointSet.EMPTY);
    }

    private static List<Example> likeliest(List<Example> examples, PartKind kind, Shape shape) {
        List<Example> showing = examples.stream()
                .filter(example -> !samplesOf(example, kind).isEmpty())
                .toList();
        if (showing.size() <= MOST_EXAMPLES) {
            return showing;
        }
        Vec3 own = PROPORTIONS.get(
                shape.key(), () -> Sketch.Drawn.of(shape.surface()).sketch().proportions());
        return showing.stream()
                .sorted(Comparator.comparingDouble(
                        example -> example.sketch().proportions().distanceTo(own)))
                .limit(MOST_EXAMPLES)
                .toList();
    }

    private static List<Fit> fits(Example example, Shape shape, Vec3 up) {
        Sketch source = example.sketch();
        Supplier<Sketch> target = () -> Sketch.Drawn.of(shape.surface()).sketch();
        var fits = new ArrayList<>(FITS.get(List.of(source, shape.key()), () -> {
            var warps = new ArrayList<Warp>();
            for (int frame = 0; frame < source.frames().size(); frame++) {
                warps.addAll(Warp.all(
                        source.frames().get(frame), target.get().frames().get(frame)));
            }
            return contenders(source, warps, target.get(), 0);
        }));
        // A round shape, such as a cucumber, has no axes of its own to say where its top is.
        Vec3 roughUp =
                new Vec3(Math.rint(up.x() / UP_STEP), Math.rint(up.y() / UP_STEP), Math.rint(up.z() / UP_STEP)).unit();
        fits.addAll(FITS.get(List.of(source, example.up(), shape.key(), roughUp), () -> {
            List<Warp> warps =
                    Warp.all(Frame.upright(source, example.up()), Frame.upright(target.get(), roughUp)).stream()
                            .filter(warp -> warp.direction(example.up()).dot(roughUp) > 0.5)
                            .toList();
            return contenders(source, warps, target.get(), STANDING_COST);
        }));
        return fits;
    }

    /** The fits that could be the best, however the shape stands. */
    private static List<Fit> contenders(Sketch source, List<Warp> warps, Sketch target, double handicap) {
        double[] there = misfits(source, warps, target);
        double[] back = misfits(target, warps.stream().map(Warp::inverse).toList(), source);
        List<Fit> fits = IntStream.range(0, warps.size())
                .mapToObj(i -> new Fit(
                        source,
                        warps.get(i),
                        (there[i] + back[i]) / 2 + STRAIN_COST * warps.get(i).strain() + handicap))
                .toList();
        double least = fits.stream().mapToDouble(Fit::misfit).min().orElse(0);
        return fits.stream()
                .filter(fit -> fit.misfit() <= least + 2 * TILT_COST)
                .toList();
    }

    private static double[] misfits(Sketch from, List<Warp> warps, Sketch to) {
        int probes = Math.min(PROBES, from.size());
        float[] distances = new Samples(
                        probes * warps.size(),
                        i -> warps.get(i / probes).position(from.position(i % probes)),
                        i -> warps.get(i / probes).direction(from.normal(i % probes)))
                .distancesTo(new Samples(Math.min(TARGETS, to.size()), to::position, to::normal));
        var means = new double[warps.size()];
        for (int i = 0; i < distances.length; i++) {
            means[i / probes] += distances[i] / probes;
        }
        return means;
    }

    private static PointSet transfer(Fit fit, PointSet samples, Surface surface) {
        Sketch.Drawn target = Sketch.Drawn.of(surface);
        Skin skin = target.skin();
        var nodes = new Samples(skin.size(), target::position, skin::normal);
        float[] toInside = nodes.distancesTo(warped(fit, samples));
        float[] toOutside =
                nodes.distancesTo(warped(fit, PointSet.all(fit.source().size()).without(samples)));
        var leads = new double[skin.size()];
        Arrays.setAll(leads, node -> Math.min(1, toOutside[node] - toInside[node]));
        double highest = Arrays.stream(leads).max().orElse(0);
        if (highest <= 0) {
            return PointSet.EMPTY;
        }
        double[] holds = Borders.holds(skin.borders().strengths(BORDERS));
        // The gain rises slowly at first, which leaves the outline room to find a crease.
        IntToDoubleFunction gains =
                node -> GAIN * leads[node] / highest * Math.sqrt(Math.min(1, Math.abs(leads[node]) / highest));
        PointSet sure = skin.where(node -> leads[node] > SURE * highest);
        return skin.pointsOf(new Labelling(skin.graph(), edge -> holds[edge]).best(gains, sure, PointSet.EMPTY));
    }

    private static Samples warped(Fit fit, PointSet samples) {
        return new Samples(
                samples.size(),
                rank -> fit.warp().position(fit.source().position(samples.get(rank))),
                rank -> fit.warp().direction(fit.source().normal(samples.get(rank))));
    }
}
