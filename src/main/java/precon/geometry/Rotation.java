package precon.geometry;

import com.fasterxml.jackson.annotation.JsonFormat;
import com.fasterxml.jackson.annotation.JsonPropertyOrder;

/** A unit quaternion. */
@JsonFormat(shape = JsonFormat.Shape.ARRAY)
@JsonPropertyOrder({"x", "y", "z", "w"})
public record Rotation(double x, double y, double z, double w) {
    public static final Rotation NONE = new Rotation(0, 0, 0, 1);

    /** Leaves a unit quaternion as it is, so that writing and reading one again changes no digit. */
    public static Rotation normalised(double x, double y, double z, double w) {
        double length = Math.sqrt(x * x + y * y + z * z + w * w);
        return Math.abs(length - 1) < 1e-14
                ? new Rotation(x, y, z, w)
                : new Rotation(x / length, y / length, z / length, w / length);
    }

    public static Rotation about(Vec3 axis, double radians) {
        Vec3 part = axis.unit().times(Math.sin(radians / 2));
        return normalised(part.x(), part.y(), part.z(), Math.cos(radians / 2));
    }

    /** The turn about this vector by its length. */
    public static Rotation ofVector(Vec3 turn) {
        return about(turn, turn.length());
    }

    /** The shortest turn that takes one direction to another. */
    public static Rotation between(Vec3 from, Vec3 to) {
        double cosine = from.unit().dot(to.unit());
        if (cosine < -1 + 1e-12) {
            return about(from.perpendicular(), Math.PI);
        }
        Vec3 axis = from.unit().cross(to.unit());
        return normalised(axis.x(), axis.y(), axis.z(), 1 + cosine);
    }

    /** The turn that takes the x and z axes to these two directions, which are at right angles. */
    public static Rotation ofAxes(Vec3 xAxis, Vec3 zAxis) {
        Rotation tilt = between(Vec3.UP, zAxis);
        Vec3 heading = tilt.inverse().apply(xAxis);
        return tilt.after(about(Vec3.UP, Math.atan2(heading.y(), heading.x())));
    }

    public Vec3 apply(Vec3 v) {
        double tx = 2 * (y * v.z() - z * v.y());
        double ty = 2 * (z * v.x() - x * v.z());
        double tz = 2 * (x * v.y() - y * v.x());
        return new Vec3(
                v.x() + w * tx + y * tz - z * ty, v.y() + w * ty + z * tx - x * tz, v.z() + w * tz + x * ty - y * tx);
    }

    /** Where this turn takes an axis: a column of its matrix. */
    public Vec3 axis(Axis axis) {
        return apply(axis.direction());
    }

    public Rotation after(Rotation first) {
        return normalised(
                w * first.x + x * first.w + y * first.z - z * first.y,
                w * first.y - x * first.z + y * first.w + z * first.x,
                w * first.z + x * first.y - y * first.x + z * first.w,
                w * first.w - x * first.x - y * first.y - z * first.z);
    }

    public Rotation inverse() {
        return new Rotation(-x, -y, -z, w);
    }

    /** From 0 to pi. */
    public double radians() {
        return 2 * Math.atan2(new Vec3(x, y, z).length(), Math.abs(w));
    }

    /** The reverse of {@link #ofVector}. */
    public Vec3 vector() {
        return new Vec3(x, y, z).unit().times(w < 0 ? -radians() : radians());
    }
}
