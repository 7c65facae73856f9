package precon.workbench;

import java.util.HashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import precon.cloud.PointSet;
import precon.project.Edit;
import precon.scene.Scene;
import precon.scene.SceneObject;
import precon.segment.objects.ObjectFinder;
import precon.segment.objects.Pieces;
import precon.work.Parallel;
import precon.work.Progress;
import precon.work.Words;

/** Cuts the table and the objects out of scenes' scans. */
public final class FindObjects {
    private FindObjects() {}

    /** Whether the scene is a scan that nothing has been cut from, or only its table. */
    public static boolean isRaw(Scene scene) {
        return scene.scan() != null && scene.objects().stream().allMatch(SceneObject::isTable);
    }

    public static Scene in(Scene scene) {
        return in(scene, Set.of());
    }

    /**
     * Objects that are locked, have a role, or were added or moved stay as they are; the others are found anew. The
     * scene is unchanged if its scan has no table.
     */
    public static Scene in(Scene scene, Set<String> locked) {
        List<PointSet> found = Pieces.byLabel(
                ObjectFinder.labels(Pieces.scanOf(scene).cloud().surface().cloud()));
        if (found.size() <= ObjectFinder.TABLE) {
            return scene;
        }
        Scene result = scene.withObjects(scene.objects().stream()
                .filter(object -> locked.contains(object.name())
                        || !object.roles().isEmpty()
                        || Pieces.inPlace(scene, object).isEmpty())
                .toList());
        PointSet taken = Pieces.pointsOf(result, object -> true);
        if (result.objects().stream().noneMatch(SceneObject::isTable)) {
            String name = Words.unused(
                    SceneObject.TABLE, wanted -> scene.object(wanted).isPresent());
            result = Pieces.give(result, name, found.get(ObjectFinder.TABLE).without(taken))
                    .changing(List.of(name), table -> table.withRoles(List.of(SceneObject.TABLE)));
        }
        for (PointSet object : found.subList(ObjectFinder.FIRST_OBJECT, found.size())) {
            PointSet free = object.without(taken);
            // What is left around an object that stays is a fringe, not an object.
            if (free.size() > object.size() / 5) {
                result = Pieces.give(result, Pieces.freeName(result), free);
            }
        }
        return result;
    }

    /** One undo step for many scenes. One whose objects changed while they were being found stays as it is. */
    public static Edit edit(List<Scene> before, List<Scene> found) {
        var indexOf = new HashMap<String, Integer>();
        before.forEach(scene -> indexOf.put(scene.name(), indexOf.size()));
        return Edit.ofEveryScene(
                "find objects",
                scene -> Optional.ofNullable(indexOf.get(scene.name()))
                        .filter(index ->
                                before.get(index).withVerdict(scene.verdict()).equals(scene))
                        .map(index -> scene.withObjects(found.get(index).objects()))
                        .orElse(scene));
    }

    public static List<Scene> in(List<Scene> scenes, Progress progress) {
        return Parallel.map(scenes, progress, FindObjects::in);
    }
}
