package precon.project;

import java.util.List;
import precon.cloud.PointSet;
import precon.segment.parts.PartEdits;
import precon.segment.parts.PartKind;
import precon.work.Words;

/** Edits to a skill's parts. */
public final class PartChanges {
    private PartChanges() {}

    public static Edit dab(String shapeKey, PartKind kind, PointSet points, boolean inside) {
        return new Edit(
                (inside ? "dab inside " : "dab outside ") + kind.name(),
                skill -> PartEdits.dabbing(skill, shapeKey, kind, points, inside));
    }

    public static Edit clearDabs(List<String> shapeKeys, PartKind kind) {
        return new Edit("clear the dabs of " + kind.name(), skill -> PartEdits.clearingDabs(skill, shapeKeys, kind));
    }

    public static Edit rename(PartKind kind, String wanted, List<PartKind> all) {
        return new Edit("rename " + kind.name(), skill -> {
            String name =
                    Edit.freeName("part", wanted, taken -> !taken.equals(kind.name()) && isTaken(kind, taken, all));
            return PartEdits.renaming(skill, kind, name);
        });
    }

    public static Edit remove(PartKind kind) {
        return new Edit("remove " + kind.name(), skill -> PartEdits.renaming(skill, kind, ""));
    }

    /** Brings back a demonstrated part. */
    public static Edit restore(PartKind kind, List<PartKind> all) {
        String name = Words.unused(kind.name(), taken -> isTaken(kind, taken, all));
        return new Edit("restore " + name, skill -> PartEdits.naming(skill, kind, name));
    }

    private static boolean isTaken(PartKind kind, String name, List<PartKind> all) {
        return all.stream()
                .anyMatch(other ->
                        other.role().equals(kind.role()) && other.name().equals(name));
    }
}
