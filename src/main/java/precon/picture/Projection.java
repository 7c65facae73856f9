package precon.picture;

import java.util.Optional;
import precon.geometry.Vec3;

/** Between the world and a view of some size. In the view's frame x runs right, y down and z away from the eye. */
public final class Projection {
    private final Camera camera;
    private final double width;
    private final double height;
    private final double focal;
    private final Vec3 eye;
    private final Vec3 right;
    private final Vec3 down;
    private final Vec3 forward;

    public Projection(Camera camera, double width, double height) {
        this.camera = camera;
        this.width = width;
        this.height = height;
        focal = height / 2 / Math.tan(camera.verticalField() / 2);
        eye = camera.eye();
        forward = camera.forward();
        right = camera.right();
        down = forward.cross(right);
    }

    public Camera camera() {
        return camera;
    }

    public double width() {
        return width;
    }

    public double height() {
        return height;
    }

    /** The pixels that one metre spans, one metre from the eye. */
    public double focal() {
        return focal;
    }

    /** Nothing nearer than this is drawn. */
    public double near() {
        return camera.distance() / 200;
    }

    public Vec3 eye() {
        return eye;
    }

    public Vec3 directionInView(Vec3 direction) {
        return new Vec3(direction.dot(right), direction.dot(down), direction.dot(forward));
    }

    public Vec3 inView(Vec3 point) {
        return directionInView(point.minus(eye));
    }

    /** Pixel x, pixel y and depth of a point in the view's frame. Behind the eye the depth is negative. */
    public Vec3 onScreen(Vec3 inView) {
        return new Vec3(
                width / 2 + focal * inView.x() / inView.z(), height / 2 + focal * inView.y() / inView.z(), inView.z());
    }

    /** Pixel x, pixel y and depth of a point of the world. */
    public Vec3 project(Vec3 point) {
        return onScreen(inView(point));
    }

    /** The world's direction through a pixel, scaled to one unit of depth. */
    public Vec3 ray(double x, double y) {
        return forward.plus(right.times((x - width / 2) / focal)).plus(down.times((y - height / 2) / focal));
    }

    public Vec3 pointAt(double x, double y, double depth) {
        return eye.plus(ray(x, y).times(depth));
    }

    /** Where the ray through a pixel meets a plane, unless it runs along it or away from it. */
    public Optional<Vec3> pointOnPlane(double x, double y, Vec3 planePoint, Vec3 planeNormal) {
        double slope = ray(x, y).dot(planeNormal);
        double depth = planePoint.minus(eye).dot(planeNormal) / slope;
        return Math.abs(slope) > 1e-3 && depth > 0 ? Optional.of(pointAt(x, y, depth)) : Optional.empty();
    }
}
