package precon.workbench;

import java.util.BitSet;
import java.util.List;
import precon.cloud.Columns;
import precon.cloud.Nearest;
import precon.cloud.PointSet;
import precon.cloud.Surface;
import precon.geometry.Pose;
import precon.geometry.Vec3;
import precon.scene.SceneObject;

/** Turns a brush stroke on an object into its points. It reads the cloud, so not on the window's thread. */
public final class DabObject {
    private DabObject() {}

    /** One touch of the brush, in the world. */
    public record Dab(Vec3 centre, double radius) {}

    /** The points under the dabs that face the eye, so that a stroke does not go through a thin wall. */
    public static PointSet under(List<Dab> dabs, Vec3 eye, SceneObject object) {
        Surface surface = object.shape().surface();
        Pose intoOffsets =
                object.pose().inverse().shiftedBy(surface.cloud().origin().times(-1));
        Vec3 from = intoOffsets.apply(eye);
        Columns normals = surface.normals();
        var points = new BitSet();
        var nearest = new Nearest(1);
        for (Dab dab : dabs) {
            Vec3 at = intoOffsets.apply(dab.centre());
            surface.tree().eachWithin((float) at.x(), (float) at.y(), (float) at.z(), (float) dab.radius(), point -> {
                if (normals.get(point).dot(from.minus(at)) > 0) {
                    points.set(point);
                }
            });
            surface.tree().nearest((float) at.x(), (float) at.y(), (float) at.z(), nearest);
            if (nearest.count() > 0) {
                points.set(nearest.point(0));
            }
        }
        return PointSet.of(points);
    }
}
