package precon.segment.parts;

import precon.cloud.Graph;
import precon.geometry.Vec3;

/** How much each edge of a skin looks like the border of a part. People part shapes mostly at their concave creases. */
final class Borders {
    private static final double LEAST_HOLD = 0.02;

    private final float[] bends;
    private final float[] contrasts;

    /** What counts as a border: per radian of bending inwards and outwards, and per whole channel of colour. */
    record Weights(double concave, double convex, double colour) {}

    Borders(Skin skin) {
        Graph graph = skin.graph();
        bends = new float[graph.edges()];
        contrasts = new float[graph.edges()];
        for (int edge = 0; edge < graph.edges(); edge++) {
            bends[edge] = (float) bend(skin, graph.from(edge), graph.to(edge));
            contrasts[edge] = (float) (skin.colour(graph.from(edge)).distanceTo(skin.colour(graph.to(edge))) / 255);
        }
    }

    /** Positive where the surface is convex. The direction of a very short step is mostly noise, so it counts less. */
    private static double bend(Skin skin, int a, int b) {
        Vec3 step = skin.position(b).minus(skin.position(a));
        double apart = skin.normal(b).minus(skin.normal(a)).dot(step);
        // Noise lets the two sides of a thin wall pass through each other, which is no crease.
        boolean oneWall = skin.normal(a).dot(skin.normal(b)) < -0.5 && apart > -skin.spacing();
        return (oneWall ? Math.max(0, apart) : apart) / (step.length() + skin.spacing() / 2);
    }

    double concavity(int edge) {
        return Math.max(0, -bends[edge]);
    }

    double contrast(int edge) {
        return contrasts[edge];
    }

    /** For each edge: 0 on a smooth, plain surface, and well over 1 at a border. */
    double[] strengths(Weights weights) {
        var strengths = new double[bends.length];
        for (int edge = 0; edge < strengths.length; edge++) {
            strengths[edge] = bends[edge] * (bends[edge] < 0 ? -weights.concave() : weights.convex())
                    + weights.colour() * contrasts[edge];
        }
        return strengths;
    }

    /** What it costs to cut edges of these strengths: about 1 where there is no border. */
    static double[] holds(double[] strengths) {
        var holds = new double[strengths.length];
        for (int edge = 0; edge < holds.length; edge++) {
            holds[edge] = LEAST_HOLD + Math.exp(-strengths[edge]);
        }
        return holds;
    }
}
