package precon.label;

import java.util.List;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import precon.scene.Scene;
import precon.scene.SceneObject;
import precon.scene.table.Cells;

/** What the user has said about an object's role. */
public final class Roles {
    /** The extra column that lists the roles refused for an object, so that they are not proposed again. */
    private static final String RULED_OUT = "not_roles";

    private Roles() {}

    static boolean isOpen(SceneObject object) {
        return object.roles().isEmpty();
    }

    static boolean mayTake(SceneObject object, String role) {
        return isOpen(object) && !isRuledOut(object, role);
    }

    static boolean isRuledOut(SceneObject object, String role) {
        return refused(object).contains(role);
    }

    /** Out of the label set, and not to be proposed for it. */
    private static SceneObject ruledOut(SceneObject object, String role) {
        return withRefused(object, Stream.concat(refused(object).stream(), Stream.of(role)))
                .withRoles(
                        object.roles().stream().filter(own -> !own.equals(role)).toList());
    }

    /** Makes these objects the label set's only members in the scene. They leave the role that they had. */
    public static Scene only(Scene scene, String role, List<String> members) {
        List<String> leaving = scene.membersOf(role).stream()
                .map(SceneObject::name)
                .filter(name -> !members.contains(name))
                .toList();
        return scene.changing(leaving, object -> ruledOut(object, role))
                .changing(
                        members,
                        object -> object.roles().contains(role)
                                ? object
                                : object.withRoles(Stream.concat(
                                                Stream.of(role),
                                                object.roles().stream().skip(1))
                                        .toList()));
    }

    /** No object of the scene has the role, or will be proposed for it. */
    public static Scene missing(Scene scene, String role) {
        return scene.withObjects(scene.objects().stream()
                .map(object -> isOpen(object) || object.roles().contains(role) ? ruledOut(object, role) : object)
                .toList());
    }

    /** The object with a label set's new name, or none, in place of its old one. */
    public static SceneObject replacing(SceneObject object, String from, List<String> to) {
        Function<String, Stream<String>> names = name -> name.equals(from) ? to.stream() : Stream.of(name);
        SceneObject changed = isRuledOut(object, from)
                ? withRefused(object, refused(object).stream().flatMap(names))
                : object;
        return object.roles().contains(from)
                ? changed.withRoles(object.roles().stream().flatMap(names).toList())
                : changed;
    }

    private static SceneObject withRefused(SceneObject object, Stream<String> roles) {
        var extras = new TreeMap<>(object.extras());
        extras.put(RULED_OUT, Cells.list(roles.distinct().toList()));
        extras.remove(RULED_OUT, "");
        return object.withExtras(extras);
    }

    private static List<String> refused(SceneObject object) {
        return Cells.parseList(object.extras().getOrDefault(RULED_OUT, ""));
    }
}
