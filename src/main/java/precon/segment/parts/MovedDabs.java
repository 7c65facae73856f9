package precon.segment.parts;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import precon.cloud.PointSet;
import precon.scene.PartMarks;
import precon.scene.PieceShape;
import precon.scene.Scene;
import precon.scene.SceneObject;
import precon.scene.Shape;
import precon.scene.Skill;

/** Dabs belong to a shape, and correcting an object cut from a scan gives it a new shape. This takes the dabs along. */
public final class MovedDabs {
    private MovedDabs() {}

    /** The skill after an edit, with the dabs of each piece that the edit recut on the piece that took its place. */
    public static Skill following(Skill before, Skill after) {
        if (after.partMarks().isEmpty() || before.scenes().equals(after.scenes())) {
            return after;
        }
        Skill moved = after;
        for (Scene old : before.scenes()) {
            Scene now = after.scene(old.name()).orElse(old);
            for (SceneObject object : now.equals(old) ? List.<SceneObject>of() : old.objects()) {
                if (object.shape() instanceof PieceShape piece && !isUsed(piece, now)) {
                    for (PartMarks marks : after.partMarks()) {
                        moved = marks.shapeKey().equals(piece.key()) ? moving(moved, marks, piece, now) : moved;
                    }
                }
            }
        }
        return moved;
    }

    private static Skill moving(Skill skill, PartMarks marks, PieceShape from, Scene scene) {
        Optional<PieceShape> heir = scene.membersOf(marks.role()).stream()
                .flatMap(object -> object.shape() instanceof PieceShape piece ? Stream.of(piece) : Stream.empty())
                .filter(piece -> piece.scan().equals(from.scan()) && shared(piece, from) > 0)
                .max(Comparator.comparingInt(piece -> shared(piece, from)));
        if (heir.isEmpty()) {
            return skill;
        }
        var kind = new PartKind(marks.role(), marks.part(), "");
        String key = heir.get().key();
        Skill moved = PartEdits.dabbing(skill, key, kind, onto(heir.get(), from, marks.inside()), true);
        moved = PartEdits.dabbing(moved, key, kind, onto(heir.get(), from, marks.outside()), false);
        var all = new ArrayList<>(moved.partMarks());
        // Marks keep their order, since the first make a part and the later ones correct it.
        PartMarks taken = PartEdits.marks(moved, key, kind).orElseThrow();
        all.remove(taken);
        all.add(all.indexOf(marks), taken);
        if (skill.scenes().stream().noneMatch(other -> isUsed(from, other))) {
            all.remove(marks);
        }
        return moved.withPartMarks(all);
    }

    private static boolean isUsed(Shape shape, Scene scene) {
        return scene.objects().stream().anyMatch(object -> object.shape().equals(shape));
    }

    private static int shared(PieceShape a, PieceShape b) {
        return a.points().intersection(b.points()).size();
    }

    private static PointSet onto(PieceShape to, PieceShape from, PointSet points) {
        int[] inScan = to.points().toArray();
        return PointSet.of(points.stream()
                .filter(point -> point < from.points().size())
                .map(point -> Arrays.binarySearch(inScan, from.points().get(point)))
                .filter(rank -> rank >= 0)
                .toArray());
    }
}
