package precon.segment;

import java.util.BitSet;
import java.util.List;
import precon.cloud.Columns;
import precon.cloud.PointSet;
import precon.cloud.Surface;
import precon.geometry.Pose;
import precon.geometry.Rotation;
import precon.geometry.Vec3;
import precon.scene.SceneObject;
import precon.work.Parallel;
import precon.work.Setting;
import precon.work.Settings;

/**
 * Finds where objects touch. A point touches another object if a point of that object is within the reach, and the
 * product of their normals is below {@code facing}. A single view hides the surfaces that touch, so there, with
 * {@code allowsForHidden}, being within the reach is enough.
 */
public record Contacts(double reach, double facing, boolean allowsForHidden) {
    public static final Setting<Double> REACH = Setting.decimal(
            "contact-reach", "Contact reach", "Points this close, in metres, may be in contact.", 0.02, 1e-6, 1000);
    public static final Setting<Double> FACING = Setting.decimal(
            "contact-facing",
            "Contact facing",
            "The product of two touching points' normals must be below this; -1 is exactly face to face.",
            -0.75,
            -1,
            1);
    public static final Setting<Boolean> HIDDEN = Setting.flag(
            "contact-hidden",
            "Hidden contacts",
            "Where an object is seen from one side only, nearness alone counts as contact.",
            true);
    public static final List<Setting<?>> SETTINGS = List.of(REACH, FACING, HIDDEN);

    /** Above every product of unit normals. */
    private static final double ANY_FACING = 2;

    /** A multiple of 64, so that no two threads write one word of bits. */
    private static final int CHUNK_POINTS = 1 << 14;

    public static Contacts of(Settings settings) {
        return new Contacts(settings.get(REACH), settings.get(FACING), settings.get(HIDDEN));
    }

    public Contacts within(double otherReach) {
        return new Contacts(otherReach, facing, allowsForHidden);
    }

    /** Whether these two are judged by nearness alone. A bare table top has one side, but hides nothing. */
    public boolean areHidden(SceneObject object, SceneObject other) {
        return allowsForHidden && (isPartlySeen(object) || isPartlySeen(other));
    }

    private static boolean isPartlySeen(SceneObject object) {
        return !object.isTable() && object.shape().surface().isOneSided();
    }

    /** The points of the object that touch the other. */
    public PointSet between(SceneObject object, SceneObject other) {
        return between(object, PointSet.all(object.shape().surface().size()), List.of(other));
    }

    /** Those of the given points of the object, such as a part's, that touch any of the others. */
    public PointSet between(SceneObject object, PointSet among, List<SceneObject> others) {
        PointSet touching = PointSet.EMPTY;
        for (SceneObject other : others) {
            Pose intoOther = other.pose().inverse().after(object.pose());
            if (mayMeet(object.shape().surface(), intoOther, other.shape().surface())) {
                Contacts rule = areHidden(object, other) ? new Contacts(reach, ANY_FACING, true) : this;
                touching = touching.union(rule.between(
                        object.shape().surface(),
                        among,
                        intoOther,
                        other.shape().surface()));
            }
        }
        return touching;
    }

    /** The points of one surface that face a near point of another, given the pose that takes the first one's frame to the other's. */
    public PointSet between(Surface surface, PointSet among, Pose intoOther, Surface other) {
        if (among.isEmpty() || !mayMeet(surface, intoOther, other)) {
            return PointSet.EMPTY;
        }
        Columns points = surface.cloud().offsets();
        Columns normals = surface.normals();
        Rotation turn = intoOther.rotation();
        Vec3 shift =
                intoOther.apply(surface.cloud().origin()).minus(other.cloud().origin());
        FacingTree tree = facing == ANY_FACING ? FacingTree.ofPositions(other) : FacingTree.of(other);
        BitSet wanted = among.toBits();
        var words = new long[(among.end() + 63) / 64];
        Parallel.chunks(among.end(), CHUNK_POINTS, (from, to) -> {
            FacingTree.Search search = tree.new Search(reach, facing);
            for (int point = wanted.nextSetBit(from); point >= 0 && point < to; point = wanted.nextSetBit(point + 1)) {
                search.moveTo(turn.apply(points.get(point)).plus(shift), turn.apply(normals.get(point)));
                if (search.findsAny()) {
                    words[point >> 6] |= 1L << point;
                }
            }
        });
        return PointSet.of(BitSet.valueOf(words));
    }

    private boolean mayMeet(Surface surface, Pose intoOther, Surface other) {
        return intoOther.apply(surface.bounds()).gapTo(other.bounds()) <= reach
                && intoOther.inverse().apply(other.bounds()).gapTo(surface.bounds()) <= reach;
    }
}
