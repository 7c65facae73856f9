package precon.label;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import precon.cloud.PointSet;
import precon.label.Things.Thing;
import precon.scene.LabelSet;
import precon.scene.Scene;
import precon.scene.SceneObject;
import precon.scene.Skill;
import precon.work.Parallel;

/** How the objects of each role look, and how far from one another they lie, in the scenes where they are named. */
final class RoleExamples {
    /** Enough to cover the kinds of object in a skill, and few enough that thousands of scenes stay quick. */
    private static final int MOST_SCENES = 60;

    private final Map<String, List<Likeness>> looks = new LinkedHashMap<>();
    private final List<Likeness> clutter = new ArrayList<>();
    private final Map<List<String>, List<Double>> gaps = new HashMap<>();
    private final Set<String> groups = new HashSet<>();

    RoleExamples(Skill skill) {
        var chosen = new LinkedHashSet<Scene>();
        for (LabelSet set : skill.labelSets()) {
            List<Scene> named = skill.scenes().stream()
                    .filter(scene -> !members(scene, set.name()).isEmpty())
                    .toList();
            if (!named.isEmpty()) {
                looks.put(set.name(), new ArrayList<>());
                IntStream.iterate(0, index -> index < named.size(), index -> index + 1 + named.size() / MOST_SCENES)
                        .mapToObj(named::get)
                        .forEach(chosen::add);
            }
        }
        Parallel.map(List.copyOf(chosen), Things::of);
        chosen.forEach(this::learn);
    }

    /** The indices, among a scene's things, of those whose first role this is. */
    static BitSet members(Scene scene, String role) {
        List<SceneObject> objects = Things.objectsOf(scene);
        return PointSet.where(objects.size(), index -> objects.get(index).role().equals(role))
                .toBits();
    }

    List<String> roles() {
        return List.copyOf(looks.keySet());
    }

    boolean isGroup(String role) {
        return groups.contains(role);
    }

    double distanceToRole(Likeness likeness, String role) {
        return nearest(likeness, looks.getOrDefault(role, List.of()));
    }

    double distanceToClutter(Likeness likeness) {
        return nearest(likeness, clutter);
    }

    /** How far a gap between two roles is from the usual one, in metres. */
    double oddness(String role, String other, double gap) {
        List<Double> seen = gaps.getOrDefault(List.of(role, other), List.of());
        return seen.stream()
                .mapToDouble(usual -> Math.abs(usual - gap))
                .average()
                .orElse(0);
    }

    private void learn(Scene scene) {
        Things things = Things.of(scene);
        List<SceneObject> objects = Things.objectsOf(scene);
        List<String> present =
                roles().stream().filter(role -> !members(scene, role).isEmpty()).toList();
        for (String role : present) {
            List<Thing> joined = things.joined(members(scene, role));
            joined.forEach(thing -> Objects.requireNonNull(looks.get(role)).add(thing.likeness()));
            if (joined.size() > 1) {
                groups.add(role);
            }
            for (String other : present) {
                gaps.computeIfAbsent(List.of(role, other), unused -> new ArrayList<>())
                        .add(things.gap(members(scene, role), members(scene, other)));
            }
        }
        for (int index = 0; index < objects.size(); index++) {
            SceneObject object = objects.get(index);
            // An unnamed object is clutter only if there is no role left for it to take.
            if (Roles.isOpen(object)
                    && roles().stream().allMatch(role -> present.contains(role) || Roles.isRuledOut(object, role))) {
                clutter.add(things.single(index).likeness());
            }
        }
    }

    private static double nearest(Likeness likeness, List<Likeness> examples) {
        return examples.stream().mapToDouble(likeness::distanceTo).min().orElse(Double.POSITIVE_INFINITY);
    }
}
