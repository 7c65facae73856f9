package precon.segment.objects;

import precon.cloud.Columns;
import precon.geometry.Spread;
import precon.geometry.Vec3;

/** The points p with normal . p = offset. The normal has length one. */
public record Plane(Vec3 normal, double offset) {
    public static Plane through(Vec3 point, Vec3 normal) {
        return new Plane(normal, normal.dot(point));
    }

    /** The least-squares plane; which way it faces is arbitrary. */
    static Plane fitting(Spread points) {
        return through(points.mean(), points.axes().normal());
    }

    /** Positive on the side that the normal points to. */
    public double heightOf(Vec3 point) {
        return normal.dot(point) - offset;
    }

    public double heightOf(Columns points, int point) {
        return normal.x() * points.x(point) + normal.y() * points.y(point) + normal.z() * points.z(point) - offset;
    }

    Plane flipped() {
        return new Plane(normal.times(-1), -offset);
    }

    Plane facing(Vec3 point) {
        return heightOf(point) < 0 ? flipped() : this;
    }
}
