package precon.geometry;

/** Takes an object's own frame to the world: first the rotation, then the shift. */
public record Pose(Vec3 position, Rotation rotation) {
    public static final Pose IDENTITY = at(Vec3.ZERO);

    public static Pose at(Vec3 position) {
        return new Pose(position, Rotation.NONE);
    }

    public Vec3 apply(Vec3 point) {
        return rotation.apply(point).plus(position);
    }

    /** The box along the world's axes that just holds the posed box. */
    public Box apply(Box box) {
        Vec3 size = Vec3.ZERO;
        for (Axis axis : Axis.values()) {
            size = size.plus(rotation.axis(axis).abs().times(box.size().along(axis)));
        }
        return Box.around(apply(box.centre()), size);
    }

    public Pose after(Pose first) {
        return new Pose(apply(first.position), rotation.after(first.rotation));
    }

    public Pose inverse() {
        Rotation back = rotation.inverse();
        return new Pose(back.apply(position).times(-1), back);
    }

    public Pose shiftedBy(Vec3 shift) {
        return new Pose(position.plus(shift), rotation);
    }

    /** Turned further about a point of the world. */
    public Pose turnedAbout(Vec3 pivot, Rotation turn) {
        return new Pose(turn.apply(position.minus(pivot)).plus(pivot), turn.after(rotation));
    }
}
