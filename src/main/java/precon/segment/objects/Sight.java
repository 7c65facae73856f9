package precon.segment.objects;

import precon.cloud.Columns;
import precon.cloud.KdTree;
import precon.cloud.Nearest;
import precon.geometry.Vec3;

/** What the camera knew about the space around the objects. */
final class Sight {
    private static final int STEPS = 12;

    private final Skin skin;
    private final Vec3 eye;
    private final double tolerance;
    private final KdTree directions;
    private final Nearest nearest = new Nearest(1);

    /** How many places along a line lay behind an object, and how many the camera saw past. */
    record Line(int hidden, int open) {}

    Sight(Skin skin, Vec3 eye, double tolerance) {
        this.skin = skin;
        this.eye = eye;
        this.tolerance = tolerance;
        directions = new KdTree(
                Columns.of(skin.size(), point -> skin.at(point).minus(eye).unit()));
    }

    Line along(Vec3 from, Vec3 to) {
        int hidden = 0;
        int open = 0;
        for (int step = 1; step <= STEPS; step++) {
            Vec3 ray = from.plus(to.minus(from).times(step / (STEPS + 1.0))).minus(eye);
            Vec3 direction = ray.unit();
            directions.nearest((float) direction.x(), (float) direction.y(), (float) direction.z(), nearest);
            double behind = ray.length() - skin.at(nearest.point(0)).distanceTo(eye);
            if (Math.sqrt(nearest.squaredDistance(0)) * ray.length() > 1.5 * skin.spacing()
                    || behind < -4 * tolerance) {
                open++;
            } else if (behind > 3 * tolerance) {
                hidden++;
            }
        }
        return new Line(hidden, open);
    }
}
