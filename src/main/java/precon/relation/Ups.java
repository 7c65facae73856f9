package precon.relation;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import precon.geometry.Axis;
import precon.geometry.Box;
import precon.geometry.Rotation;
import precon.geometry.Vec3;
import precon.scene.Scene;
import precon.scene.SceneObject;
import precon.scene.Shape;
import precon.scene.Skill;

/**
 * Each shape's own up, in its own frame. A solid's or a mesh's is its z axis, but a cloud's frame may be arbitrary.
 *
 * @param known by shape key: what the user chose, or what the scenes show
 * @param stances by role: how its known shapes stand, to guess the up of a new one
 */
public record Ups(Map<String, Vec3> known, Map<String, List<Stance>> stances) {
    public static final Ups OWN_Z = new Ups(Map.of(), Map.of());

    private static final Set<String> MESHES = Set.of("obj", "stl", "off");
    private static final double SAME_WAY = Math.cos(Math.toRadians(15));
    private static final double EXACTLY = Math.cos(Math.toRadians(1));
    private static final int MOST_SIGHTINGS = 100;
    private static final int MOST_STANCES = 8;

    /** The world's up in a shape's frame in one scene. */
    private record Sighting(SceneObject object, Vec3 up, boolean resting) {}

    public Ups {
        if (!known.values().stream().allMatch(up -> up.length() < 1.001)) {
            throw new IllegalArgumentException("an up direction is longer than one");
        }
    }

    static Ups of(Skill skill, double tolerance) {
        var sightings = new LinkedHashMap<String, List<Sighting>>();
        for (Scene scene : skill.scenes()) {
            for (SceneObject object : scene.objects()) {
                if (!hasOwnUp(object.shape())) {
                    List<Sighting> seen =
                            sightings.computeIfAbsent(object.shape().key(), key -> new ArrayList<>());
                    if (seen.size() < MOST_SIGHTINGS) {
                        seen.add(new Sighting(
                                object,
                                object.pose().rotation().inverse().apply(Vec3.UP),
                                rests(object, scene, tolerance)));
                    }
                }
            }
        }
        var known = new TreeMap<String, Vec3>();
        sightings.forEach((key, seen) -> usualUp(seen).ifPresent(up -> known.put(key, up)));
        skill.ups().forEach((key, up) -> known.put(key, up.unit()));

        var stances = new TreeMap<String, List<Stance>>();
        var knownNames = new HashSet<String>();
        sightings.forEach((key, seen) -> {
            SceneObject object = seen.get(0).object();
            Vec3 up = known.get(key);
            if (up != null && !object.role().isEmpty() && !object.isTable()) {
                knownNames.add(object.name());
                List<Stance> kin = stances.computeIfAbsent(object.role(), role -> new ArrayList<>());
                if (kin.size() < MOST_STANCES) {
                    kin.add(Stance.of(object.shape().surface(), up));
                }
            }
        });
        // A frame whose z is always vertical was made so on purpose, unless the cloud is one more view of a known
        // object.
        sightings.forEach((key, seen) -> {
            if (!knownNames.contains(seen.get(0).object().name())
                    && seen.stream().allMatch(one -> one.up().z() > EXACTLY)) {
                known.putIfAbsent(key, Vec3.UP);
            }
        });
        return new Ups(known, stances);
    }

    /** In the object's own frame. */
    public Vec3 of(SceneObject object) {
        Shape shape = object.shape();
        Vec3 up = known.isEmpty() ? null : known.get(shape.key());
        if (up != null) {
            return up;
        }
        return hasOwnUp(shape) ? Vec3.UP : Stance.upOf(object, stances.getOrDefault(object.role(), List.of()));
    }

    public Vec3 inWorld(SceneObject object) {
        return object.pose().rotation().apply(of(object));
    }

    /** The directions that a user may want as an object's up: its own axes, or a cloud's faces and principal axes. */
    public static List<Vec3> choicesFor(Shape shape) {
        return hasOwnUp(shape)
                ? Stream.of(Axis.Z, Axis.X, Axis.Y)
                        .flatMap(axis ->
                                Stream.of(axis.direction(), axis.direction().times(-1)))
                        .toList()
                : Stance.candidates(shape).stream().map(Stance.Candidate::up).toList();
    }

    /** A frame with z along the object's up. An arbitrary frame has no heading either, so it takes the world's. */
    public Rotation frameOf(SceneObject object) {
        Vec3 up = of(object);
        return hasOwnUp(object.shape()) || up.z() > EXACTLY
                ? object.pose().rotation().after(Rotation.between(Vec3.UP, up))
                : Rotation.between(Vec3.UP, inWorld(object));
    }

    private static boolean hasOwnUp(Shape shape) {
        return shape.file()
                .map(file -> MESHES.contains(file.source().extension()))
                .orElse(true);
    }

    /** On the table, on another object, or where there is no table on the ground at z = 0. */
    private static boolean rests(SceneObject object, Scene scene, double tolerance) {
        Box box = Bounds.of(object);
        boolean hasTable = scene.objects().stream().anyMatch(SceneObject::isTable);
        return object.isTable()
                || (!hasTable && box.min().z() <= 0.02 && box.min().z() >= -0.02)
                || scene.objects().stream()
                        .filter(other -> other.isTable() || !hasTable)
                        .anyMatch(other ->
                                Everyday.of(Intervals.of(box, Bounds.of(other), 2 * tolerance)) == Everyday.ON);
    }

    /** The way it most often rests; for what is only ever carried, its round body's base or the way it is mostly held. */
    private static Optional<Vec3> usualUp(List<Sighting> seen) {
        List<Vec3> all = seen.stream().map(Sighting::up).toList();
        List<Vec3> resting = commonest(
                seen.stream().filter(Sighting::resting).map(Sighting::up).toList());
        List<Vec3> held = commonest(all);
        boolean heldOneWay = held.size() >= 3 && 2 * held.size() > all.size();
        // A tool that brushes the table once or twice does not rest there.
        if (!resting.isEmpty() && (!heldOneWay || 3 * resting.size() >= held.size())) {
            return Optional.of(mean(resting));
        }
        Optional<Vec3> ofBody = Stance.ofRoundBody(seen.get(0).object().shape());
        if (ofBody.isPresent() || !heldOneWay) {
            return ofBody;
        }
        Vec3 up = mean(held);
        Vec3 axis = Stance.nearest(seen.get(0).object().shape(), up).up();
        boolean steady = held.stream().allMatch(one -> one.dot(up) > EXACTLY);
        return Optional.of(!steady && axis.dot(up) > SAME_WAY ? axis : up);
    }

    private static List<Vec3> commonest(List<Vec3> directions) {
        return directions.stream()
                .map(centre -> directions.stream()
                        .filter(other -> other.dot(centre) > SAME_WAY)
                        .toList())
                .max(Comparator.comparingInt(List::size))
                .orElse(List.of());
    }

    private static Vec3 mean(List<Vec3> directions) {
        return directions.stream().reduce(Vec3.ZERO, Vec3::plus).unit();
    }
}
