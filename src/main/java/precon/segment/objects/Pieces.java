package precon.segment.objects;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import precon.cloud.PointSet;
import precon.scene.PieceShape;
import precon.scene.Scan;
import precon.scene.Scene;
import precon.scene.SceneObject;
import precon.work.BadInputException;

/** Changes which of a scan's points belong to which of its scene's objects. An object left without points goes. */
public final class Pieces {
    private Pieces() {}

    /** An object's points in the scan, if it was cut from the scan and still lies where it was seen. */
    public static Optional<PointSet> inPlace(Scene scene, SceneObject object) {
        Scan scan = scene.scan();
        return cutFromScan(scene, object)
                .filter(points -> scan != null && object.pose().equals(scan.pose()));
    }

    /** An object's points in the scan, wherever the object is now. */
    public static Optional<PointSet> cutFromScan(Scene scene, SceneObject object) {
        Scan scan = scene.scan();
        return scan != null
                        && object.shape() instanceof PieceShape piece
                        && piece.scan().id().equals(scan.cloud().id())
                ? Optional.of(piece.points())
                : Optional.empty();
    }

    /** The scan's points in these objects. */
    public static PointSet pointsOf(Scene scene, Predicate<SceneObject> chosen) {
        return scene.objects().stream()
                .filter(chosen)
                .flatMap(object -> cutFromScan(scene, object).stream())
                .reduce(PointSet.EMPTY, PointSet::union);
    }

    /** The first of "object 1", "object 2" and so on that the scene does not have. */
    public static String freeName(Scene scene) {
        return IntStream.iterate(1, number -> number + 1)
                .mapToObj(number -> "object " + number)
                .filter(name -> scene.object(name).isEmpty())
                .findFirst()
                .orElseThrow();
    }

    /** Moves the points into the named object, which is made if the scene has none. */
    public static Scene give(Scene scene, String name, PointSet points) {
        if (points.isEmpty()) {
            return scene;
        }
        Scene cleared = take(scene, object -> !object.name().equals(name), points);
        if (scene.object(name).isPresent()) {
            return changing(cleared, object -> object.name().equals(name), own -> own.union(points));
        }
        Scan scan = scanOf(scene);
        var objects = new ArrayList<>(cleared.objects());
        objects.add(SceneObject.of(name, "", new PieceShape(scan.cloud(), points), scan.pose()));
        return cleared.withObjects(objects);
    }

    /** Returns the points from these objects to the backdrop. */
    public static Scene take(Scene scene, Predicate<SceneObject> from, PointSet points) {
        return changing(scene, from, own -> own.without(points));
    }

    /** The merged object is the largest of those with a role, or else the largest. It is in all their label sets. */
    public static Scene merge(Scene scene, Collection<String> names) {
        List<SceneObject> members = mergeOrder(scene, names);
        if (members.size() < 2) {
            return scene;
        }
        String kept = members.get(0).name();
        List<String> roles = members.stream()
                .flatMap(member -> member.roles().stream())
                .distinct()
                .toList();
        return give(scene, kept, pointsOf(scene, members::contains))
                .changing(List.of(kept), object -> object.withRoles(roles));
    }

    /** Those of the named objects that can be merged, the one that remains first. */
    public static List<SceneObject> mergeOrder(Scene scene, Collection<String> names) {
        return scene.objects().stream()
                .filter(object ->
                        names.contains(object.name()) && inPlace(scene, object).isPresent())
                .sorted(Comparator.comparing(
                                (SceneObject object) -> object.roles().isEmpty())
                        .thenComparingInt(
                                object -> -inPlace(scene, object).orElseThrow().size()))
                .toList();
    }

    /** Parts an object at its gaps, or else at its creases. The largest piece keeps the name. */
    public static Scene split(Scene scene, String name) {
        PointSet points =
                scene.object(name).flatMap(object -> inPlace(scene, object)).orElse(PointSet.EMPTY);
        if (points.isEmpty()) {
            return scene;
        }
        Scan scan = scanOf(scene);
        List<PointSet> pieces = Splitter.split(scan, points);
        Scene result = scene;
        for (PointSet piece : pieces.subList(1, pieces.size())) {
            result = give(result, freeName(result), piece);
        }
        return result;
    }

    /** The points with each label, from 0 to the highest. */
    public static List<PointSet> byLabel(int[] labels) {
        List<BitSet> sets = Stream.generate(BitSet::new)
                .limit(Arrays.stream(labels).max().orElse(0) + 1L)
                .toList();
        for (int point = 0; point < labels.length; point++) {
            sets.get(labels[point]).set(point);
        }
        return sets.stream().map(PointSet::of).toList();
    }

    public static Scan scanOf(Scene scene) {
        Scan scan = scene.scan();
        if (scan == null) {
            throw new BadInputException(
                    "The scene \"" + scene.name() + "\" is made of object models, so it has no scan to cut.");
        }
        return scan;
    }

    private static Scene changing(Scene scene, Predicate<SceneObject> chosen, UnaryOperator<PointSet> change) {
        var objects = new ArrayList<SceneObject>();
        for (SceneObject object : scene.objects()) {
            Optional<PointSet> changed =
                    inPlace(scene, object).filter(own -> chosen.test(object)).map(change);
            if (changed.isEmpty() || changed.equals(inPlace(scene, object))) {
                objects.add(object);
            } else if (!changed.get().isEmpty()) {
                objects.add(object.withShape(new PieceShape(scanOf(scene).cloud(), changed.get())));
            }
        }
        return scene.withObjects(objects);
    }
}
