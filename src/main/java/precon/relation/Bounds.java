package precon.relation;

import precon.geometry.Box;
import precon.geometry.Pose;
import precon.geometry.Rotation;
import precon.geometry.Vec3;
import precon.scene.SceneObject;
import precon.scene.SolidShape;
import precon.work.Memo;

/** The boxes of posed objects. Those of clouds take a pass over their points, so they are remembered. */
final class Bounds {
    private record Turned(String shapeKey, Rotation rotation) {}

    private static final Memo<Turned, Box> OF_CLOUDS = new Memo<>(65_536);

    private Bounds() {}

    static Box of(SceneObject object) {
        if (object.shape() instanceof SolidShape) {
            return object.bounds();
        }
        Rotation rotation = object.pose().rotation();
        return OF_CLOUDS
                .get(
                        new Turned(object.shape().key(), rotation),
                        () -> object.shape().bounds(new Pose(Vec3.ZERO, rotation)))
                .shiftedBy(object.pose().position());
    }
}
