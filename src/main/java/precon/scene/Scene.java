package precon.scene;

import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import precon.cloud.CloudRef;
import precon.geometry.Vec3;

/** An arrangement of objects. Its name is unique in its skill. */
public record Scene(
        String name,
        Verdict verdict,
        List<SceneObject> objects,
        @Nullable Scan scan) {
    public Scene {
        objects = List.copyOf(objects);
    }

    public static Scene of(String name, Verdict verdict, List<SceneObject> objects) {
        return new Scene(name, verdict, objects, null);
    }

    public Optional<SceneObject> object(String objectName) {
        return objects.stream()
                .filter(object -> object.name().equals(objectName))
                .findFirst();
    }

    /** The members of a label set: none where the object is missing, several for a group. */
    public List<SceneObject> membersOf(String labelSet) {
        return objects.stream()
                .filter(object -> object.roles().contains(labelSet))
                .toList();
    }

    /** The files that it needs, some perhaps more than once. */
    public Stream<CloudRef> clouds() {
        return Stream.concat(
                Stream.ofNullable(scan).map(Scan::cloud),
                objects.stream().flatMap(object -> object.shape().file().stream()));
    }

    public Scene withName(String newName) {
        return new Scene(newName, verdict, objects, scan);
    }

    public Scene withVerdict(Verdict newVerdict) {
        return new Scene(name, newVerdict, objects, scan);
    }

    public Scene withObjects(List<SceneObject> newObjects) {
        return new Scene(name, verdict, newObjects, scan);
    }

    public Scene changing(Collection<String> objectNames, UnaryOperator<SceneObject> change) {
        return withObjects(objects.stream()
                .map(object -> objectNames.contains(object.name()) ? change.apply(object) : object)
                .toList());
    }

    public Scene shifting(Collection<String> objectNames, Vec3 shift) {
        return changing(objectNames, object -> object.withPose(object.pose().shiftedBy(shift)));
    }

    public Scene without(Collection<String> objectNames) {
        return withObjects(objects.stream()
                .filter(object -> !objectNames.contains(object.name()))
                .toList());
    }
}
