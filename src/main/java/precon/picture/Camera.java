package precon.picture;

import precon.geometry.Box;
import precon.geometry.Vec3;

/** An eye that circles a target with z up. At heading 0 it looks along +x; a positive elevation looks down. */
public record Camera(Vec3 target, double heading, double elevation, double distance, double verticalField) {
    private static final double USUAL_FIELD = Math.toRadians(32);

    /** The views that one key or click gives. */
    public enum Preset {
        OBLIQUE("Oblique", 52, 26),
        TOP("Top", 90, 90),
        FRONT("Front", 0, 0),
        SIDE("Side", 90, 0);

        private final String title;
        private final double heading;
        private final double elevation;

        Preset(String title, double headingDegrees, double elevationDegrees) {
            this.title = title;
            heading = Math.toRadians(headingDegrees);
            elevation = Math.toRadians(elevationDegrees);
        }

        public String title() {
            return title;
        }
    }

    public static Camera of(Preset preset) {
        return new Camera(Vec3.ZERO, preset.heading, preset.elevation, 1, USUAL_FIELD);
    }

    public static Camera lookingFrom(Vec3 eye, Vec3 target, double verticalField) {
        Vec3 forward = target.minus(eye).unit();
        return new Camera(
                target,
                Math.atan2(forward.y(), forward.x()),
                -Math.asin(forward.z()),
                eye.distanceTo(target),
                verticalField);
    }

    public Vec3 forward() {
        return new Vec3(
                Math.cos(heading) * Math.cos(elevation), Math.sin(heading) * Math.cos(elevation), -Math.sin(elevation));
    }

    public Vec3 right() {
        return new Vec3(Math.sin(heading), -Math.cos(heading), 0);
    }

    public Vec3 eye() {
        return target.minus(forward().times(distance));
    }

    /** From the same direction, just far enough away to show what the box holds in a view of this width over height. */
    public Camera framing(Box box, double aspect) {
        double tangent = Math.tan(verticalField / 2);
        double needed = 1e-3;
        for (int index = 0; index < 8; index++) {
            Vec3 corner = box.corner(index).minus(box.centre());
            double across = Math.max(
                    Math.abs(corner.dot(right())) / aspect,
                    Math.abs(corner.dot(forward().cross(right()))));
            needed = Math.max(needed, across / tangent - corner.dot(forward()));
        }
        // Things seldom reach into their box's corners, and in a slanted view those stick out most.
        double closer = 1 - 0.08 * Math.abs(Math.sin(2 * heading));
        return new Camera(box.centre(), heading, elevation, needed * closer, verticalField);
    }

    public Camera seenFrom(Preset preset) {
        return new Camera(target, preset.heading, preset.elevation, distance, verticalField);
    }

    public Camera orbited(double byHeading, double byElevation) {
        return new Camera(
                target,
                heading + byHeading,
                Math.max(-Math.PI / 2, Math.min(Math.PI / 2, elevation + byElevation)),
                distance,
                verticalField);
    }

    public Camera shiftedBy(Vec3 shift) {
        return new Camera(target.plus(shift), heading, elevation, distance, verticalField);
    }

    /** Scales the distance so that this point stays where it is in the view. */
    public Camera zoomedAt(Vec3 point, double factor) {
        double allowed = Math.max(1e-4, Math.min(1e8, distance * factor)) / distance;
        return new Camera(
                point.plus(target.minus(point).times(allowed)), heading, elevation, distance * allowed, verticalField);
    }
}
