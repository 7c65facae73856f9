package precon.segment.parts;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import precon.cloud.PointSet;
import precon.scene.PartMarks;
import precon.scene.Skill;
import precon.work.Settings;

/** Changes to what a skill says about its parts. Each is quick, and reads no cloud. */
public final class PartEdits {
    private PartEdits() {}

    public static Optional<PartMarks> marks(Skill skill, String shapeKey, PartKind kind) {
        return skill.partMarks().stream()
                .filter(marks -> isOn(marks, shapeKey, kind))
                .findFirst();
    }

    /** The newer dab wins where two overlap. */
    public static Skill dabbing(Skill skill, String shapeKey, PartKind kind, PointSet points, boolean inside) {
        Optional<PartMarks> known = marks(skill, shapeKey, kind);
        PointSet in = known.map(PartMarks::inside).orElse(PointSet.EMPTY).without(points);
        PointSet out = known.map(PartMarks::outside).orElse(PointSet.EMPTY).without(points);
        var changed = new PartMarks(
                shapeKey, kind.role(), kind.name(), inside ? in.union(points) : in, inside ? out : out.union(points));
        var all = new ArrayList<>(skill.partMarks());
        known.ifPresentOrElse(old -> all.set(all.indexOf(old), changed), () -> all.add(changed));
        return skill.withPartMarks(all);
    }

    public static Skill clearingDabs(Skill skill, List<String> shapeKeys, PartKind kind) {
        return skill.withPartMarks(skill.partMarks().stream()
                .filter(marks -> !(isOf(marks, kind) && shapeKeys.contains(marks.shapeKey())))
                .toList());
    }

    /** An empty name removes the part from every object. */
    public static Skill renaming(Skill skill, PartKind kind, String name) {
        Skill changed = skill.withPartMarks(skill.partMarks().stream()
                .map(marks -> isOf(marks, kind) ? named(marks, name) : marks)
                .filter(marks -> !marks.part().isEmpty())
                .toList());
        return kind.partner().isEmpty() ? changed : naming(changed, kind, name);
    }

    /** Names a demonstrated part, and leaves all dabs alone. */
    public static Skill naming(Skill skill, PartKind kind, String name) {
        return skill.withSettings(PartNames.with(skill.settings(), kind.role(), kind.partner(), name));
    }

    /** The demonstrated parts that the user removed, under their usual names. */
    public static List<PartKind> removed(Skill skill) {
        return PartNames.given(skill.settings()).stream()
                .filter(kind -> kind.name().isEmpty())
                .map(kind -> new PartKind(kind.role(), PartNames.usual(kind.partner()), kind.partner()))
                .toList();
    }

    /** Keeps parts' names and dabs with a label set that is about to be renamed. The caller renames the roles. */
    public static Skill renamingRole(Skill skill, String from, String to) {
        UnaryOperator<String> renamed = role -> role.equals(from) ? to : role;
        Settings settings = skill.settings();
        List<PartKind> given = PartNames.given(settings);
        for (PartKind kind : given) {
            settings = PartNames.with(settings, kind.role(), kind.partner(), PartNames.usual(kind.partner()));
        }
        for (PartKind kind : given) {
            settings = PartNames.with(settings, renamed.apply(kind.role()), renamed.apply(kind.partner()), kind.name());
        }
        return skill.withSettings(settings)
                .withPartMarks(skill.partMarks().stream()
                        .map(marks ->
                                marks.part().equals(PartNames.usual(from)) ? named(marks, PartNames.usual(to)) : marks)
                        .toList());
    }

    private static PartMarks named(PartMarks marks, String name) {
        return new PartMarks(marks.shapeKey(), marks.role(), name, marks.inside(), marks.outside());
    }

    private static boolean isOn(PartMarks marks, String shapeKey, PartKind kind) {
        return marks.shapeKey().equals(shapeKey) && isOf(marks, kind);
    }

    private static boolean isOf(PartMarks marks, PartKind kind) {
        return marks.role().equals(kind.role()) && marks.part().equals(kind.name());
    }
}
