package precon.label;

import java.util.Collection;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import precon.geometry.Axis;
import precon.geometry.Box;
import precon.geometry.Pose;
import precon.geometry.Rotation;
import precon.geometry.Vec3;
import precon.scene.Scene;
import precon.scene.SceneObject;
import precon.scene.Shape;
import precon.scene.SolidShape;
import precon.segment.objects.Pieces;
import precon.work.BadInputException;
import precon.work.Words;

/** Makes new scenes of old ones. These read clouds, so not on the window's thread. */
public final class Arranging {
    private static final double CLEARANCE = 0.02;
    private static final int RINGS = 40;
    private static final int PLACES_PER_RING = 12;

    private Arranging() {}

    public static Box bounds(List<SceneObject> objects) {
        return objects.stream().map(SceneObject::bounds).reduce(Box::union).orElse(new Box(Vec3.ZERO, Vec3.ZERO));
    }

    public static Box bounds(Scene scene, Collection<String> names) {
        return bounds(scene.objects().stream()
                .filter(object -> names.contains(object.name()))
                .toList());
    }

    /** A piece's points would show again as its scan's backdrop, so the scene gives up its scan. */
    public static Scene removing(Scene scene, Collection<String> names) {
        boolean cut = scene.objects().stream()
                .anyMatch(object -> names.contains(object.name())
                        && Pieces.cutFromScan(scene, object).isPresent());
        return cut
                ? Scene.of(scene.name(), scene.verdict(), scene.without(names).objects())
                : scene.without(names);
    }

    /** A solid with another length along one of its own axes, and its lowest point where it was. Round ones stay round. */
    public static SceneObject resized(SceneObject object, Axis axis, double metres) {
        if (!(object.shape() instanceof SolidShape solid) || !solid.walls().isEmpty()) {
            throw new BadInputException("Only a box without walls, a cylinder or a ball can be resized.");
        }
        if (!(metres > 0 && metres <= 1000)) {
            throw new BadInputException("A size must be above zero, and at most 1,000 m.");
        }
        Vec3 size = switch (solid.kind()) {
            case BOX -> solid.size().with(axis, metres);
            case CYLINDER ->
                axis == Axis.Z
                        ? solid.size().with(axis, metres)
                        : new Vec3(metres, metres, solid.size().z());
            case SPHERE -> Vec3.all(metres);
        };
        SceneObject changed = object.withShape(new SolidShape(solid.kind(), size, List.of()));
        return changed.withPose(changed.pose()
                .shiftedBy(Vec3.UP.times(
                        object.bounds().min().z() - changed.bounds().min().z())));
    }

    public static Scene turning(Scene scene, Collection<String> names, Vec3 pivot, Rotation turn) {
        return scene.changing(names, object -> object.withPose(object.pose().turnedAbout(pivot, turn)));
    }

    /** The scene with the object last, under a free name, standing as near to the others as there is room. */
    public static Scene adding(Scene scene, SceneObject object) {
        String name = Words.unused(object.name(), wanted -> scene.object(wanted).isPresent());
        Box own = object.bounds();
        Vec3 place = freePlace(scene, own.size());
        SceneObject added = object.withName(name).withPose(object.pose().shiftedBy(place.minus(own.centre())));
        return Dropping.drop(
                scene.withObjects(Stream.concat(scene.objects().stream(), Stream.of(added))
                        .toList()),
                List.of(name));
    }

    /** Searches ever wider rings about the objects that have a role, which are what the user is looking at. */
    private static Vec3 freePlace(Scene scene, Vec3 size) {
        List<SceneObject> others = Things.objectsOf(scene);
        List<SceneObject> named =
                others.stream().filter(other -> !other.roles().isEmpty()).toList();
        Vec3 middle = bounds(!named.isEmpty() ? named : !others.isEmpty() ? others : scene.objects())
                .centre();
        List<Box> taken = others.stream().map(SceneObject::bounds).toList();
        double step = (bounds(others).size().length() + size.length() + CLEARANCE) / RINGS;
        return IntStream.iterate(0, index -> index + 1)
                .mapToObj(index -> middle.plus(Rotation.about(Vec3.UP, 2 * Math.PI * index / PLACES_PER_RING)
                        .apply(new Vec3(0, -step * Math.floorDiv(index, PLACES_PER_RING), 0))))
                .filter(place -> taken.stream()
                        .allMatch(box -> box.gapTo(Box.around(
                                        place.with(Axis.Z, box.centre().z()), size))
                                >= CLEARANCE))
                .findFirst()
                .orElseThrow();
    }

    /** An object model in its own frame, stood upright. */
    public static SceneObject model(String name, Shape shape, Up up) {
        return SceneObject.of(name, "", shape, new Pose(Vec3.ZERO, up.turn()));
    }
}
