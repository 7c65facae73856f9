package precon.relation;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.TreeSet;
import java.util.stream.Stream;
import precon.geometry.Axis;
import precon.geometry.Box;
import precon.geometry.Pose;
import precon.geometry.Rotation;
import precon.geometry.Vec3;
import precon.scene.Scene;
import precon.scene.SceneObject;
import precon.scene.Skill;
import precon.work.Setting;
import precon.work.Settings;
import precon.work.Words;

/** All that it takes to describe a scene. A model keeps its own, so that it sees new scenes as it saw the old. */
public record Describer(String subject, String destination, double toleranceMetres, Ups ups) {
    public static final Setting<String> SUBJECT = Setting.text(
            "subject",
            "Subject",
            "The role or object that descriptions are about. Empty: suggested from the scenes.",
            "");
    public static final Setting<String> DESTINATION = Setting.text(
            "destination",
            "Destination",
            "The role or object in whose frame the subject's orientation is judged. Empty: suggested from the scenes.",
            "");
    public static final List<Setting<?>> SETTINGS = List.of(SUBJECT, DESTINATION, Tolerance.SETTING);

    /** From the skill's settings, with suggestions for what they leave open. It may read clouds. */
    public static Describer of(Skill skill) {
        Cast cast = Cast.of(skill);
        double tolerance = Tolerance.of(skill);
        return new Describer(cast.subject(), cast.destination(), tolerance, Ups.of(skill, tolerance));
    }

    /** The skill with another subject or destination; an empty name changes nothing. Naming one as the other frees the other. */
    public static Skill recast(Skill skill, String subject, String destination) {
        Settings settings = skill.settings();
        String newSubject =
                !subject.isEmpty() ? subject : settings.get(SUBJECT).equals(destination) ? "" : settings.get(SUBJECT);
        String newDestination = !destination.isEmpty()
                ? destination
                : settings.get(DESTINATION).equals(subject) ? "" : settings.get(DESTINATION);
        return skill.withSettings(settings.with(SUBJECT, newSubject).with(DESTINATION, newDestination));
    }

    public String inWords() {
        return "Subject " + (subject.isEmpty() ? "none" : subject) + ", destination "
                + (destination.isEmpty() ? "none" : destination) + ", tolerance " + Words.length(toleranceMetres);
    }

    /** The label sets in use, then the names of objects that have no role of their own. */
    public static List<String> argumentsIn(Skill skill) {
        var roles = new TreeSet<String>();
        var names = new TreeSet<String>();
        for (Scene scene : skill.scenes()) {
            scene.objects().forEach(object -> roles.addAll(object.roles()));
            names.addAll(argumentsIn(scene));
        }
        return Stream.concat(roles.stream(), names.stream()).distinct().toList();
    }

    /** The members of a label set, or else the object of that name. */
    public static List<SceneObject> called(String name, Scene scene) {
        List<SceneObject> members = scene.membersOf(name);
        return members.isEmpty() ? scene.object(name).stream().toList() : members;
    }

    /** Empty if the subject is missing. A group as the subject is the box around it, turned as its first member is. */
    public Optional<Situation> describe(Scene scene) {
        List<SceneObject> subjects = called(subject, scene);
        if (subjects.isEmpty()) {
            return Optional.empty();
        }
        SceneObject first = subjects.get(0);
        Box box = Bounds.of(first);
        var others = new ArrayList<Party>();
        List<String> arguments = argumentsIn(scene);
        for (int index = 0; index < arguments.size(); index++) {
            SceneObject object = scene.objects().get(index);
            if (subjects.contains(object)) {
                box = box.union(Bounds.of(object));
            } else {
                others.add(new Party(arguments.get(index), object, Bounds.of(object)));
            }
        }
        List<SceneObject> destinations = called(destination, scene);
        others.sort(Comparator.comparing((Party other) -> !destinations.contains(other.object()))
                .thenComparing(other -> other.object().roles().isEmpty())
                .thenComparing(Party::argument));
        Vec3 up = frameIn(scene).inverse().apply(ups.inWorld(first));
        return Optional.of(new Situation(
                new Party(subject, first, box),
                up,
                footOf(first).minus(box.centre()),
                List.copyOf(others),
                toleranceMetres,
                null));
    }

    /** The frame in which orientations are judged: the destination's, or without one the world's. */
    public Rotation frameIn(Scene scene) {
        List<SceneObject> destinations = called(destination, scene);
        return destinations.isEmpty() ? Rotation.NONE : ups.frameOf(destinations.get(0));
    }

    private Vec3 footOf(SceneObject object) {
        Rotation standing = Rotation.between(ups.of(object), Vec3.UP);
        Box upright = Bounds.of(object.withPose(new Pose(Vec3.ZERO, standing)));
        return object.pose()
                .apply(standing.inverse()
                        .apply(upright.centre().with(Axis.Z, upright.min().z())));
    }

    /** Each object's role if it alone has that, or else its name, primed where that is another object's role. */
    private static List<String> argumentsIn(Scene scene) {
        var members = new HashMap<String, Integer>();
        var othersRoles = new HashSet<String>();
        for (SceneObject object : scene.objects()) {
            object.roles().forEach(role -> members.merge(role, 1, Integer::sum));
            if (!object.role().equals(object.name())) {
                othersRoles.add(object.role());
            }
        }
        var arguments = new ArrayList<String>(scene.objects().size());
        for (SceneObject object : scene.objects()) {
            if (members.getOrDefault(object.role(), 0) == 1) {
                arguments.add(object.role());
            } else {
                arguments.add(othersRoles.contains(object.name()) ? object.name() + "'" : object.name());
            }
        }
        return arguments;
    }
}
