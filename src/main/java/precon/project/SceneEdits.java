package precon.project;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import precon.scene.Scene;
import precon.scene.Skill;
import precon.scene.Verdict;
import precon.work.BadInputException;
import precon.work.Words;

/** Edits to a skill's list of scenes. */
public final class SceneEdits {
    private SceneEdits() {}

    public static Edit mark(Collection<String> sceneNames, Verdict verdict) {
        Set<String> marked = Set.copyOf(sceneNames);
        return Edit.ofEveryScene(
                verdict == Verdict.UNLABELLED ? "clear label" : "mark " + verdict.word(),
                scene -> marked.contains(scene.name()) ? scene.withVerdict(verdict) : scene);
    }

    /** Appends the scenes, numbering any whose name is taken. */
    public static Edit add(List<Scene> added) {
        return new Edit("add " + Words.count(added.size(), "scene"), skill -> {
            requireRoom(skill, added.size());
            var scenes = new ArrayList<>(skill.scenes());
            Set<String> taken = scenes.stream().map(Scene::name).collect(Collectors.toCollection(HashSet::new));
            for (Scene scene : added) {
                String name = Words.unused(scene.name(), taken::contains);
                taken.add(name);
                scenes.add(scene.withName(name));
            }
            return skill.withScenes(scenes);
        });
    }

    /** For slow work to ask before it makes the scenes. */
    public static void requireRoom(Skill skill, int added) {
        if ((long) skill.scenes().size() + added > Skill.MOST_SCENES) {
            throw new BadInputException("The skill \"" + skill.name() + "\" would have more than the limit of "
                    + Words.count(Skill.MOST_SCENES, "scene") + ".");
        }
    }

    public static Edit remove(Collection<String> sceneNames) {
        Set<String> removed = Set.copyOf(sceneNames);
        return new Edit(
                "delete " + Words.count(removed.size(), "scene"),
                skill -> skill.withScenes(skill.scenes().stream()
                        .filter(scene -> !removed.contains(scene.name()))
                        .toList()));
    }

    public static Edit rename(String from, String to) {
        return new Edit("rename scene", skill -> {
            String name = Edit.freeName(
                    "scene",
                    to,
                    wanted -> !wanted.equals(from) && skill.scene(wanted).isPresent());
            return skill.withScenes(skill.scenes().stream()
                    .map(scene -> scene.name().equals(from) ? scene.withName(name) : scene)
                    .toList());
        });
    }
}
