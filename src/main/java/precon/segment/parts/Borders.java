package precon.segment.parts;

import precon.cloud.Graph;
import precon.geometry.Vec3;

/** How much each edge of a skin looks like the border of a part. People part shapes at their concave creases. */
final class Borders {
    private final float[] concavity;
    private final float[] convexity;
    private final float[] contrast;

    Borders(Skin skin) {
        Graph graph = skin.graph();
        concavity = new float[graph.edges()];
        convexity = new float[graph.edges()];
        contrast = new float[graph.edges()];
        double soft = 0.5 * skin.spacing();
        for (int edge = 0; edge < graph.edges(); edge++) {
            int a = graph.from(edge);
            int b = graph.to(edge);
            Vec3 step = skin.position(b).minus(skin.position(a));
            double bend = skin.normal(b).minus(skin.normal(a)).dot(step) / (step.length() + soft);
            // Noise lets the two sides of a thin wall pass through each other, which is no crease.
            boolean oneWall = skin.normal(a).dot(skin.normal(b)) < -0.5
                    && Math.abs(step.dot(skin.normal(a).minus(skin.normal(b)))) < 1 * skin.spacing();
            concavity[edge] = oneWall ? 0 : (float) Math.max(0, -bend);
            convexity[edge] = (float) Math.max(0, bend);
            contrast[edge] = (float) (skin.colour(a).distanceTo(skin.colour(b)) / 255);
        }
    }

    /** About the angle, in radians, by which the surface bends inwards along the edge. */
    double concavity(int edge) {
        return concavity[edge];
    }

    double convexity(int edge) {
        return convexity[edge];
    }

    /** The change of colour: 1 is a whole channel. */
    double contrast(int edge) {
        return contrast[edge];
    }
}
