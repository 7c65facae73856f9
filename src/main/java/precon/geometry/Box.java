package precon.geometry;

/** A box along the axes, its faces included. */
public record Box(Vec3 min, Vec3 max) {
    public static Box around(Vec3 centre, Vec3 size) {
        return new Box(centre.minus(size.times(0.5)), centre.plus(size.times(0.5)));
    }

    /** The box with these two opposite corners. */
    public static Box spanning(Vec3 a, Vec3 b) {
        return new Box(a.min(b), a.max(b));
    }

    public Vec3 centre() {
        return min.plus(max).times(0.5);
    }

    public Vec3 size() {
        return max.minus(min);
    }

    public boolean contains(double x, double y, double z) {
        return x >= min.x() && x <= max.x() && y >= min.y() && y <= max.y() && z >= min.z() && z <= max.z();
    }

    public boolean contains(Vec3 point) {
        return contains(point.x(), point.y(), point.z());
    }

    public Box union(Box other) {
        return new Box(min.min(other.min), max.max(other.max));
    }

    public Box grownBy(double margin) {
        return new Box(min.minus(Vec3.all(margin)), max.plus(Vec3.all(margin)));
    }

    public Box shiftedBy(Vec3 shift) {
        return new Box(min.plus(shift), max.plus(shift));
    }

    /** The shortest distance between the two; zero where they meet. */
    public double gapTo(Box other) {
        return min.minus(other.max).max(other.min.minus(max)).max(Vec3.ZERO).length();
    }

    /** Bits 0, 1 and 2 of the index choose the upper x, y and z. */
    public Vec3 corner(int index) {
        return new Vec3(
                ((index & 1) == 0 ? min : max).x(),
                ((index & 2) == 0 ? min : max).y(),
                ((index & 4) == 0 ? min : max).z());
    }
}
