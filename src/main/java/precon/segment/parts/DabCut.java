package precon.segment.parts;

import java.util.Arrays;
import java.util.function.IntToDoubleFunction;
import precon.cloud.PointSet;

/** Divides a skin between the dabs inside and outside: near the halfway line, but along a border where there is one. */
final class DabCut {
    private DabCut() {}

    static PointSet between(Skin skin, PointSet inside, PointSet outside) {
        Borders borders = skin.borders();
        var strength = new double[skin.graph().edges()];
        double kc = 8, kv = 0.5, kk = 3, gl = 2, floor = 0.02, prior = 1, pw = 1;
        Arrays.setAll(
                strength,
                edge -> kc * borders.concavity(edge) + kv * borders.convexity(edge) + kk * borders.contrast(edge));
        IntToDoubleFunction costs = edge -> skin.length(edge) + gl * skin.spacing() * strength[edge];
        float[] fromInside = skin.distances(inside, costs);
        float[] fromOutside = skin.distances(outside, costs);
        return new Labelling(skin.graph(), edge -> floor + Math.exp(-strength[edge]))
                .best(
                        node -> {
                            double l = leaning(fromInside[node], fromOutside[node]);
                            return prior * Math.signum(l) * Math.pow(Math.abs(l), pw);
                        },
                        inside,
                        outside);
    }

    static Labelling alongBorders(Skin skin) {
        Borders borders = skin.borders();
        double kc = 8, kv = 2, kk = 5;
        return new Labelling(
                skin.graph(),
                edge -> 0.02
                        + Math.exp(-kc * borders.concavity(edge)
                                - kv * borders.convexity(edge)
                                - kk * borders.contrast(edge)));
    }

    /** From 1 at a dab inside to -1 at a dab outside. */
    private static double leaning(double fromInside, double fromOutside) {
        if (Double.isInfinite(fromInside + fromOutside)) {
            return fromInside < fromOutside ? 1 : -1;
        }
        return (fromOutside - fromInside) / (fromOutside + fromInside + 1e-12);
    }
}
