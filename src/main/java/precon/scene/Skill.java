package precon.scene;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.TreeSet;
import precon.geometry.Vec3;
import precon.work.BadInputException;
import precon.work.Settings;

/**
 * All that the user decided about one skill. Every role that an object names has a label set.
 *
 * @param ups the up directions that the user gave shapes, by their keys, each in its shape's own frame
 */
public record Skill(
        String name,
        List<LabelSet> labelSets,
        List<Scene> scenes,
        List<PartMarks> partMarks,
        Map<String, Vec3> ups,
        Settings settings) {
    /** What a table may hold and an edit may make. A saved project opens even if it has more. */
    public static final int MOST_SCENES = 250_000;

    public Skill {
        scenes = List.copyOf(scenes);
        labelSets = covering(labelSets, scenes);
        partMarks = List.copyOf(partMarks);
        ups = Collections.unmodifiableMap(new TreeMap<>(ups));
    }

    public static Skill of(String name, List<Scene> scenes) {
        return new Skill(name, List.of(), scenes, List.of(), Map.of(), Settings.USUAL);
    }

    public Optional<Scene> scene(String sceneName) {
        return scenes.stream().filter(scene -> scene.name().equals(sceneName)).findFirst();
    }

    public Scene sceneNamed(String sceneName) {
        return scene(sceneName)
                .orElseThrow(
                        () -> new BadInputException("The skill \"" + name + "\" has no scene \"" + sceneName + "\"."
                                + (scenes.isEmpty()
                                        ? ""
                                        : " Its first is \"" + scenes.get(0).name() + "\".")));
    }

    public Optional<LabelSet> labelSet(String setName) {
        return labelSets.stream().filter(set -> set.name().equals(setName)).findFirst();
    }

    public List<Scene> scenesMarked(Verdict verdict) {
        return scenes.stream().filter(scene -> scene.verdict() == verdict).toList();
    }

    /** The valid and the invalid scenes. */
    public List<Scene> examples() {
        return scenes.stream().filter(scene -> scene.verdict().isExample()).toList();
    }

    public Skill withName(String newName) {
        return new Skill(newName, labelSets, scenes, partMarks, ups, settings);
    }

    public Skill withLabelSets(List<LabelSet> newSets) {
        return new Skill(name, newSets, scenes, partMarks, ups, settings);
    }

    public Skill withScenes(List<Scene> newScenes) {
        return new Skill(name, labelSets, newScenes, partMarks, ups, settings);
    }

    /** With this scene in place of the one of its name. */
    public Skill withScene(Scene changed) {
        return withScenes(scenes.stream()
                .map(scene -> scene.name().equals(changed.name()) ? changed : scene)
                .toList());
    }

    public Skill withPartMarks(List<PartMarks> newMarks) {
        return new Skill(name, labelSets, scenes, newMarks, ups, settings);
    }

    public Skill withUps(Map<String, Vec3> newUps) {
        return new Skill(name, labelSets, scenes, partMarks, newUps, settings);
    }

    public Skill withSettings(Settings newSettings) {
        return new Skill(name, labelSets, scenes, partMarks, ups, newSettings);
    }

    private static List<LabelSet> covering(List<LabelSet> given, List<Scene> scenes) {
        var missing = new TreeSet<String>();
        scenes.forEach(scene -> scene.objects().forEach(object -> missing.addAll(object.roles())));
        given.forEach(set -> missing.remove(set.name()));
        var sets = new ArrayList<>(given);
        missing.forEach(role -> sets.add(LabelSet.beside(sets, role)));
        return List.copyOf(sets);
    }
}
