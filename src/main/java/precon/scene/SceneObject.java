package precon.scene;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import precon.geometry.Box;
import precon.geometry.Pose;
import precon.geometry.Vec3;

/**
 * A posed object.
 *
 * @param name unique in its scene
 * @param roles the label sets that it is in, its role first; none for clutter
 * @param extras the further columns of its table row, such as a mass
 */
public record SceneObject(String name, List<String> roles, Shape shape, Pose pose, Map<String, String> extras) {
    /** The role of the support, which counts for contacts only. */
    public static final String TABLE = "table";

    public SceneObject {
        roles = List.copyOf(roles);
        extras = extras.isEmpty() ? Map.of() : Collections.unmodifiableMap(new TreeMap<>(extras));
    }

    /** An empty role makes clutter. */
    public static SceneObject of(String name, String role, Shape shape, Pose pose) {
        return new SceneObject(name, role.isEmpty() ? List.of() : List.of(role), shape, pose, Map.of());
    }

    /** Empty for clutter. */
    public String role() {
        return roles.isEmpty() ? "" : roles.get(0);
    }

    public boolean isTable() {
        return role().equalsIgnoreCase(TABLE);
    }

    /** In the world. */
    public Box bounds() {
        return shape.bounds(pose);
    }

    /** The mean of its points, in the world. */
    public Vec3 centre() {
        return pose.apply(shape.centroid());
    }

    public SceneObject withName(String newName) {
        return new SceneObject(newName, roles, shape, pose, extras);
    }

    public SceneObject withRoles(List<String> newRoles) {
        return new SceneObject(name, newRoles, shape, pose, extras);
    }

    public SceneObject withShape(Shape newShape) {
        return new SceneObject(name, roles, newShape, pose, extras);
    }

    public SceneObject withPose(Pose newPose) {
        return new SceneObject(name, roles, shape, newPose, extras);
    }

    public SceneObject withExtras(Map<String, String> newExtras) {
        return new SceneObject(name, roles, shape, pose, newExtras);
    }
}
