package precon.render;

import precon.geometry.Axis;
import precon.geometry.Rotation;
import precon.geometry.Vec3;
import precon.picture.Projection;

/** The view's axes, in the frame of something turned. */
record ViewAxes(Vec3 right, Vec3 down, Vec3 ahead) {
    static ViewAxes of(Projection view, Rotation turn) {
        Vec3 x = view.directionInView(turn.axis(Axis.X));
        Vec3 y = view.directionInView(turn.axis(Axis.Y));
        Vec3 z = view.directionInView(turn.axis(Axis.Z));
        return new ViewAxes(
                new Vec3(x.x(), y.x(), z.x()), new Vec3(x.y(), y.y(), z.y()), new Vec3(x.z(), y.z(), z.z()));
    }
}
