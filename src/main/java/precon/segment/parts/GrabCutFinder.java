package precon.segment.parts;

import precon.cloud.PointSet;
import precon.cloud.Surface;
import precon.scene.SceneObject;
import precon.segment.Contacts;
import precon.work.Settings;

/** Starts the paper's GrabCut from the contact points, or from the points nearest to the dabs inside. */
record GrabCutFinder(Settings settings) implements PartFinder {
    @Override
    public PointSet fromContact(SceneObject object, SceneObject partner) {
        PointSet touching = Contacts.of(settings).between(object, partner);
        return touching.isEmpty()
                ? touching
                : new GrabCut(object.shape().surface(), settings).grow(touching, touching, PointSet.EMPTY);
    }

    @Override
    public PointSet fromDabs(Surface surface, PointSet part, PointSet inside, PointSet outside) {
        PointSet guess = part;
        if (part.isEmpty() && !outside.isEmpty()) {
            Skin skin = Skin.of(surface);
            float[] fromInside = skin.distances(skin.nodesOf(inside));
            float[] fromOutside = skin.distances(skin.nodesOf(outside));
            guess = skin.pointsOf(skin.where(node -> fromInside[node] < fromOutside[node]));
        }
        return new GrabCut(surface, settings).grow(guess, inside, outside);
    }
}
