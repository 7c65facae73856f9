package precon.segment.parts;

import java.util.Comparator;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import precon.cloud.PointSet;
import precon.work.Parallel;

/**
 * Divides a skin between the dabs inside and outside. It tries several cuts, from the shortest border to the halfway
 * line between the dabs, and keeps the one whose border is cheapest for the size of what it parts.
 */
final class DabCut {
    /** Limbs end at concave creases; faces end at convex ones too. */
    private static final List<Borders.Weights> READINGS =
            List.of(new Borders.Weights(10, 0.3, 6), new Borders.Weights(10, 4, 6));

    private static final Borders.Weights JUDGING = new Borders.Weights(10, 3, 6);

    /** How strongly a node is drawn to the nearer dab. */
    private static final List<Double> PULLS = List.of(0.15, 0.6, 2.0);

    /** Crossing a border of strength 1 is as far as this many spacings. */
    private static final double DETOUR = 3;

    private static final double BALANCE = 0.8;

    private DabCut() {}

    static PointSet between(Skin skin, PointSet inside, PointSet outside) {
        double[] holds = Borders.holds(skin.borders().strengths(JUDGING));
        return Parallel.map(READINGS, reading -> cuts(skin, reading, inside, outside)).stream()
                .flatMap(List::stream)
                .min(Comparator.comparingDouble(part ->
                        skin.outline(part).mapToDouble(edge -> holds[edge]).sum()
                                / Math.pow((double) part.size() * (skin.size() - part.size()), BALANCE)))
                .orElseThrow();
    }

    private static List<PointSet> cuts(Skin skin, Borders.Weights reading, PointSet inside, PointSet outside) {
        double[] strengths = skin.borders().strengths(reading);
        IntToDoubleFunction costs = edge -> skin.length(edge) + DETOUR * skin.spacing() * strengths[edge];
        float[] fromInside = skin.distances(inside, costs);
        float[] fromOutside = skin.distances(outside, costs);
        double[] holds = Borders.holds(strengths);
        var labelling = new Labelling(skin.graph(), edge -> holds[edge]);
        return PULLS.stream()
                .map(pull ->
                        labelling.best(node -> pull * leaning(fromInside[node], fromOutside[node]), inside, outside))
                .toList();
    }

    /** From 1 at a dab inside to -1 at a dab outside, or on a loose piece with no dab. */
    private static double leaning(double fromInside, double fromOutside) {
        if (Double.isInfinite(fromInside + fromOutside)) {
            return fromInside < fromOutside ? 1 : -1;
        }
        return (fromOutside - fromInside) / (fromOutside + fromInside + 1e-12);
    }
}
