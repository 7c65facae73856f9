package precon.workbench;

import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import precon.cloud.PointCloud;
import precon.cloud.PointSet;
import precon.geometry.Vec3;
import precon.picture.Look;
import precon.project.Edit;
import precon.render.Pick;
import precon.scene.Scan;
import precon.scene.Scene;
import precon.scene.SceneObject;
import precon.segment.objects.Pieces;
import precon.segment.objects.Splitter;
import precon.work.Words;

/** Corrections by hand to the objects of a scan. */
public final class CorrectObjects {
    private CorrectObjects() {}

    /** What a gesture does with the points that it covers. */
    public enum Action {
        /** Makes an object of them. */
        NEW,
        /** Adds them to the selected object, or makes one if none is selected. */
        ADD,
        /** Takes them out of the selected objects, or out of any if none is selected. */
        SUBTRACT
    }

    /** Objects by name. Hidden ones, which may include {@link Look#BACKDROP}, and locked ones lose no points. */
    public record Scope(Set<String> selected, Set<String> hidden, Set<String> locked) {}

    /** The scene afterwards, the objects to select, and a line for the user. */
    public record Outcome(Scene scene, Set<String> selected, String news) {}

    public static Outcome apply(Scene scene, Action action, PointSet covered, Scope scope) {
        PointSet shown = covered.without(Pieces.pointsOf(
                scene,
                object -> scope.hidden.contains(object.name())
                        || Pieces.inPlace(scene, object).isEmpty()));
        if (scope.hidden.contains(Look.BACKDROP)) {
            shown = shown.intersection(Pieces.pointsOf(scene, object -> true));
        }
        PointSet points = shown.without(Pieces.pointsOf(scene, object -> scope.locked.contains(object.name())));
        Outcome outcome =
                action == Action.SUBTRACT ? subtract(scene, points, scope) : add(scene, action, points, scope);
        if (!outcome.scene.equals(scene)) {
            return outcome;
        }
        return unchanged(
                scene,
                scope,
                points.size() < shown.size()
                        ? "Nothing changed: locked objects keep their points. Shift+L unlocks the selected ones."
                        : "Nothing changed.");
    }

    private static Outcome subtract(Scene scene, PointSet points, Scope scope) {
        Predicate<SceneObject> chosen = object -> scope.selected.isEmpty() || scope.selected.contains(object.name());
        int taken = Pieces.pointsOf(scene, chosen).intersection(points).size();
        return new Outcome(
                Pieces.take(scene, chosen, points), scope.selected, "Subtracted " + Words.count(taken, "point") + ".");
    }

    private static Outcome add(Scene scene, Action action, PointSet points, Scope scope) {
        Optional<String> target = action == Action.NEW ? Optional.empty() : target(scene, scope.selected);
        String name = target.orElseGet(() -> Pieces.freeName(scene));
        int added = points.without(
                        Pieces.pointsOf(scene, object -> object.name().equals(name)))
                .size();
        return new Outcome(
                Pieces.give(scene, name, points),
                Set.of(name),
                target.isPresent()
                        ? "Added " + Words.count(added, "point") + " to " + name + "."
                        : "Made " + name + " of " + Words.count(added, "point") + ".");
    }

    /** The surface under a pick, as far as its gaps and creases, among the points between two heights. */
    public static PointSet pieceAt(Scene scene, Pick pick, double lowest, double highest) {
        Scan scan = Pieces.scanOf(scene);
        PointCloud cloud = scan.cloud().surface().cloud();
        boolean backdrop = pick.tag().equals(Look.BACKDROP);
        PointSet owner = backdrop
                ? PointSet.all(cloud.size()).without(Pieces.pointsOf(scene, object -> true))
                : scene.object(pick.tag())
                        .flatMap(object -> Pieces.inPlace(scene, object))
                        .orElse(PointSet.EMPTY);
        PointSet shown = PointSet.of(owner.stream()
                .filter(point -> {
                    double height = scan.pose().apply(cloud.position(point)).z();
                    return height >= lowest && height <= highest;
                })
                .toArray());
        // By position, since the frame's indices are those of the object as it was drawn.
        Vec3 at = scan.pose().inverse().apply(pick.position());
        return shown.stream()
                .filter(point -> cloud.position(point).distanceTo(at) < 1e-6)
                .mapToObj(point -> Splitter.pieceAt(scan, shown, point))
                .findFirst()
                .orElse(PointSet.EMPTY);
    }

    /** The one of the selected objects that points are added to. */
    public static Optional<String> target(Scene scene, Set<String> selected) {
        return Pieces.mergeOrder(scene, selected).stream()
                .map(SceneObject::name)
                .findFirst();
    }

    public static Outcome merge(Scene scene, Scope scope) {
        List<String> names = Pieces.mergeOrder(scene, scope.selected).stream()
                .map(SceneObject::name)
                .toList();
        if (names.size() < 2) {
            return unchanged(scene, scope, "Select two or more objects of the scan to merge, with Shift+click.");
        }
        return refusal(scene, scope, names.subList(1, names.size()))
                .orElseGet(() -> new Outcome(
                        Pieces.merge(scene, names), Set.of(names.get(0)), "Merged " + Words.list(names) + "."));
    }

    public static Outcome split(Scene scene, Scope scope) {
        return refusal(scene, scope, scope.selected).orElseGet(() -> {
            Scene result = scene;
            for (String name : new TreeSet<>(scope.selected)) {
                result = Pieces.split(result, name);
            }
            Set<String> made = result.objects().stream()
                    .map(SceneObject::name)
                    .filter(name -> scene.object(name).isEmpty())
                    .collect(Collectors.toSet());
            return made.isEmpty()
                    ? unchanged(
                            scene,
                            scope,
                            "There is no gap or crease to split at. Shift+drag a lasso around the piece to cut off.")
                    : new Outcome(result, made, "Split off " + Words.count(made.size(), "object") + ".");
        });
    }

    public static Outcome delete(Scene scene, Scope scope) {
        return refusal(scene, scope, scope.selected)
                .orElseGet(() -> new Outcome(
                        scene.without(scope.selected),
                        Set.of(),
                        "Deleted " + Words.count(scope.selected.size(), "object") + "."));
    }

    private static Optional<Outcome> refusal(Scene scene, Scope scope, Collection<String> losers) {
        return losers.stream()
                .filter(scope.locked::contains)
                .sorted()
                .findFirst()
                .map(name -> unchanged(scene, scope, "Nothing changed: " + name + " is locked. Shift+L unlocks it."));
    }

    private static Outcome unchanged(Scene scene, Scope scope, String why) {
        return new Outcome(scene, scope.selected, why);
    }

    public static Edit rename(String sceneName, String from, String to) {
        return Edit.ofScene("rename object", sceneName, scene -> {
            String name = Edit.freeName(
                    "scene object",
                    to,
                    wanted -> !wanted.equals(from) && scene.object(wanted).isPresent());
            return scene.changing(List.of(from), object -> object.withName(name));
        });
    }

    /** Gives the scene of this name the corrected one's objects, and leaves its label as it is by then. */
    public static Edit edit(String title, Scene corrected) {
        return Edit.ofScene(title, corrected.name(), scene -> scene.withObjects(corrected.objects()));
    }
}
