package precon.segment.objects;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.TreeMap;
import precon.cloud.PointSet;
import precon.geometry.Vec3;
import precon.scene.PartMarks;
import precon.scene.PieceShape;
import precon.scene.Scene;
import precon.scene.SceneObject;
import precon.scene.Shape;
import precon.scene.Skill;

/** A skill keeps dabs and up directions by shape, and a piece that gains or loses a point is a new shape. */
public final class PieceNotes {
    private PieceNotes() {}

    /** Moves what was noted on a scene's former pieces to the pieces that have those points now. */
    public static Skill carried(Skill skill, Scene before, Scene after) {
        if (skill.partMarks().isEmpty() && skill.ups().isEmpty()) {
            return skill;
        }
        var marks = new ArrayList<>(skill.partMarks());
        var ups = new TreeMap<>(skill.ups());
        for (SceneObject old : before.objects()) {
            if (!(old.shape() instanceof PieceShape piece) || uses(after, piece)) {
                continue;
            }
            List<PartMarks> own = marks.stream()
                    .filter(dabs -> dabs.shapeKey().equals(piece.key()))
                    .toList();
            own.forEach(dabs -> after.objects()
                    .forEach(heir -> Pieces.cutFromScan(after, heir)
                            .filter(points -> heir.name().equals(old.name())
                                    || heir.roles().contains(dabs.role()))
                            .ifPresent(points -> add(
                                    marks,
                                    new PartMarks(
                                            heir.shape().key(),
                                            dabs.role(),
                                            dabs.part(),
                                            renumbered(dabs.inside(), piece.points(), points),
                                            renumbered(dabs.outside(), piece.points(), points))))));
            Vec3 up = ups.get(piece.key());
            if (up != null) {
                after.object(old.name()).ifPresent(heir -> ups.put(heir.shape().key(), up));
            }
            if (skill.scenes().stream().noneMatch(scene -> uses(scene, piece))) {
                marks.removeAll(own);
                ups.remove(piece.key());
            }
        }
        return skill.withPartMarks(marks).withUps(ups);
    }

    private static boolean uses(Scene scene, Shape shape) {
        return scene.objects().stream().anyMatch(object -> object.shape().equals(shape));
    }

    private static PointSet renumbered(PointSet ranks, PointSet from, PointSet to) {
        int[] points = to.toArray();
        return PointSet.of(ranks.stream()
                .filter(rank -> rank < from.size())
                .map(rank -> Arrays.binarySearch(points, from.get(rank)))
                .filter(rank -> rank >= 0)
                .toArray());
    }

    private static void add(List<PartMarks> marks, PartMarks added) {
        for (int i = 0; i < marks.size(); i++) {
            PartMarks other = marks.get(i);
            if (other.shapeKey().equals(added.shapeKey())
                    && other.role().equals(added.role())
                    && other.part().equals(added.part())) {
                marks.set(
                        i,
                        new PartMarks(
                                added.shapeKey(),
                                added.role(),
                                added.part(),
                                added.inside().union(other.inside()),
                                added.outside().union(other.outside())));
                return;
            }
        }
        if (!added.inside().isEmpty() || !added.outside().isEmpty()) {
            marks.add(added);
        }
    }
}
