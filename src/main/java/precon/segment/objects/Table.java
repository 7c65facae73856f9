package precon.segment.objects;

import java.util.List;
import java.util.Optional;
import precon.cloud.PointCloud;
import precon.geometry.Axis;
import precon.geometry.Pose;
import precon.geometry.Vec3;

/** The surface that a scan's objects stand on. Lengths are metres. */
public final class Table {
    private final Pose pose;
    private final Outline outline;
    private final List<Plane> walls;
    private final double noise;

    Table(Pose pose, Outline outline, List<Plane> walls, double noise) {
        this.pose = pose;
        this.outline = outline;
        this.walls = walls;
        this.noise = noise;
    }

    /** Works in any frame, with floor and walls in view. Empty if the cloud has no flat surface. */
    public static Optional<Table> find(PointCloud cloud) {
        return new TableSearch(cloud).best();
    }

    /** The unit normal on the objects' side, in the cloud's frame. */
    public Vec3 up() {
        return pose.rotation().axis(Axis.Z);
    }

    /** The middle of the visible top, in the cloud's frame. */
    public Vec3 centre() {
        return pose.position();
    }

    /** Takes the cloud to the table's frame, by the shortest turn: z is up, and the centre is the origin. */
    public Pose levelling() {
        return pose.inverse();
    }

    /** The standard deviation of the top's points about its plane. */
    public double noise() {
        return noise;
    }

    /** Whether a point of the table's frame is over the top, or within the margin of that. */
    boolean isUnder(Vec3 point, double margin) {
        return outline.holds(point.x(), point.y(), margin);
    }

    /** Whether a point of the table's frame is on or behind a wall. */
    boolean isWall(Vec3 point) {
        for (Plane wall : walls) {
            if (wall.heightOf(point) < 0) {
                return true;
            }
        }
        return false;
    }
}
