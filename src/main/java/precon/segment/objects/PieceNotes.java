package precon.segment.objects;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import precon.cloud.PointSet;
import precon.geometry.Vec3;
import precon.scene.PartMarks;
import precon.scene.PieceShape;
import precon.scene.Scene;
import precon.scene.SceneObject;
import precon.scene.Skill;

/** A skill keeps dabs and up directions by shape, and a piece of a scan that gains or loses a point is a new shape. */
public final class PieceNotes {
    private final List<PartMarks> marks;
    private final Map<String, Vec3> ups;
    private final Set<String> succeeded = new HashSet<>();

    private PieceNotes(Skill skill) {
        marks = new ArrayList<>(skill.partMarks());
        ups = new TreeMap<>(skill.ups());
    }

    /** The skill after an edit, with what was noted on each piece that it recut on the pieces that have those points now. */
    public static Skill following(Skill before, Skill after) {
        if ((after.partMarks().isEmpty() && after.ups().isEmpty())
                || before.scenes().equals(after.scenes())) {
            return after;
        }
        var notes = new PieceNotes(after);
        Map<String, Scene> scenes = after.scenes().stream()
                .collect(Collectors.toMap(Scene::name, scene -> scene, (first, second) -> first));
        for (Scene old : before.scenes()) {
            Scene now = scenes.getOrDefault(old.name(), old);
            if (!now.objects().equals(old.objects())) {
                notes.follow(old, now);
            }
        }
        return notes.succeeded.isEmpty() ? after : notes.writtenInto(after);
    }

    private void follow(Scene old, Scene now) {
        for (SceneObject object : old.objects()) {
            if (object.shape() instanceof PieceShape piece
                    && now.objects().stream().noneMatch(other -> other.shape().equals(piece))) {
                for (SceneObject heir : now.objects()) {
                    if (heir.shape() instanceof PieceShape recut
                            && recut.scan().id().equals(piece.scan().id())
                            && !recut.points().intersection(piece.points()).isEmpty()) {
                        hand(piece, recut, heir.name().equals(object.name()), heir.roles());
                    }
                }
            }
        }
    }

    private void hand(PieceShape from, PieceShape to, boolean sameObject, List<String> roles) {
        for (PartMarks dabs : List.copyOf(marks)) {
            if (dabs.shapeKey().equals(from.key()) && (sameObject || roles.contains(dabs.role()))) {
                add(dabs, to.key(), renumbered(dabs.inside(), from, to), renumbered(dabs.outside(), from, to));
                succeeded.add(from.key());
            }
        }
        Vec3 up = ups.get(from.key());
        if (up != null && sameObject) {
            ups.put(to.key(), up);
            succeeded.add(from.key());
        }
    }

    private static PointSet renumbered(PointSet ranks, PieceShape from, PieceShape to) {
        int[] points = to.points().toArray();
        return PointSet.of(ranks.stream()
                .filter(rank -> rank < from.points().size())
                .map(rank -> Arrays.binarySearch(points, from.points().get(rank)))
                .filter(rank -> rank >= 0)
                .toArray());
    }

    private void add(PartMarks old, String shapeKey, PointSet inside, PointSet outside) {
        for (int index = 0; index < marks.size(); index++) {
            PartMarks own = marks.get(index);
            if (own.shapeKey().equals(shapeKey)
                    && own.role().equals(old.role())
                    && own.part().equals(old.part())) {
                marks.set(
                        index,
                        new PartMarks(
                                shapeKey,
                                old.role(),
                                old.part(),
                                own.inside().without(outside).union(inside),
                                own.outside().without(inside).union(outside)));
                return;
            }
        }
        if (!inside.isEmpty() || !outside.isEmpty()) {
            // Marks keep their order, since the first make a part and the later ones correct it.
            marks.add(marks.indexOf(old), new PartMarks(shapeKey, old.role(), old.part(), inside, outside));
        }
    }

    /** Notes on a former piece go, unless another scene still has it. */
    private Skill writtenInto(Skill skill) {
        skill.scenes().stream()
                .flatMap(scene -> scene.objects().stream())
                .map(SceneObject::shape)
                .filter(PieceShape.class::isInstance)
                .forEach(shape -> succeeded.remove(shape.key()));
        marks.removeIf(dabs -> succeeded.contains(dabs.shapeKey()));
        ups.keySet().removeAll(succeeded);
        return skill.withPartMarks(marks).withUps(ups);
    }
}
