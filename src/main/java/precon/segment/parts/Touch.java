package precon.segment.parts;

import java.util.List;
import java.util.Optional;
import precon.cloud.PointSet;
import precon.cloud.Surface;
import precon.geometry.Pose;
import precon.geometry.Vec3;
import precon.scene.SceneObject;
import precon.segment.Contacts;

/** The nodes with which an object meets its partner most closely. The contact rule alone reaches through thin things. */
record Touch(PointSet nodes, Sight sight) {
    /** Whether the surface that touches is in the cloud. If not, the nodes are just those around it. */
    enum Sight {
        SEEN,
        HIDDEN,
        /** Hidden because the object stands on it. */
        UNDERSIDE
    }

    private static final int REACH_STEPS = 8;
    private static final double LEAST_SEEN_SHARE = 0.25;

    static Optional<Touch> of(Contacts contacts, SceneObject object, SceneObject partner) {
        PointSet all = contacts.between(object, partner);
        if (all.isEmpty()) {
            return Optional.empty();
        }
        Skin skin = Skin.of(object.shape().surface());
        boolean hidden = contacts.areHidden(object, partner);
        if (hidden && !partner.isTable()) {
            PointSet near = skin.nodesOf(all);
            PointSet bearing = bearing(near, object, partner, contacts.reach());
            if (bearing.size() >= LEAST_SEEN_SHARE * near.size()) {
                return Optional.of(new Touch(bearing, Sight.SEEN));
            }
        }
        double gap = contacts.reach() / REACH_STEPS;
        while (gap < contacts.reach()
                && contacts.within(gap).between(object, all, List.of(partner)).isEmpty()) {
            gap += contacts.reach() / REACH_STEPS;
        }
        double slack = (hidden
                        ? contacts.reach()
                        : Math.max(skin.spacing(), partner.shape().surface().spacing()))
                / 2;
        Sight unseen = partner.isTable() ? Sight.UNDERSIDE : Sight.HIDDEN;
        return Optional.of(new Touch(
                skin.nodesOf(contacts.within(gap + slack).between(object, all, List.of(partner))),
                hidden ? unseen : Sight.SEEN));
    }

    /** The nodes that have the partner wholly before them, as a plate has a cup, but the cup's side has not the plate. */
    private static PointSet bearing(PointSet near, SceneObject object, SceneObject partner, double reach) {
        Skin skin = Skin.of(object.shape().surface());
        Surface other = partner.shape().surface();
        Pose intoOther = partner.pose().inverse().after(object.pose());
        Vec3 origin = object.shape().surface().cloud().origin();
        return PointSet.of(near.stream()
                .filter(node -> {
                    Vec3 at = intoOther
                            .apply(origin.plus(skin.position(node)))
                            .minus(other.cloud().origin());
                    Vec3 normal = intoOther.rotation().apply(skin.normal(node));
                    return !other.tree()
                            .anyWithin(
                                    (float) at.x(),
                                    (float) at.y(),
                                    (float) at.z(),
                                    (float) (2 * reach),
                                    point -> other.cloud()
                                                    .offsets()
                                                    .get(point)
                                                    .minus(at)
                                                    .dot(normal)
                                            < -reach / 4);
                })
                .toArray());
    }

    /** One side, or the two that face opposite ways in a pinch. */
    List<PointSet> sides(Skin skin) {
        Vec3 across = skin.normalAxes(nodes).major();
        PointSet one = nodes.intersection(skin.where(node -> skin.normal(node).dot(across) > 0));
        PointSet other = nodes.without(one);
        boolean pinch = Math.min(one.size(), other.size()) > 0.1 * nodes.size()
                && skin.meanNormal(one).dot(skin.meanNormal(other)) < -0.5;
        return pinch ? List.of(one, other) : List.of(nodes);
    }
}
