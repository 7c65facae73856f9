package precon.workbench;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import precon.project.Project;
import precon.project.store.ProjectFolder;
import precon.scene.Skill;
import precon.scene.table.SceneTable;
import precon.work.BadInputException;

/** Reads a project folder, a sample's folder or a scene table, and changes none of them. */
public final class ReadScenes {
    private ReadScenes() {}

    public static Project project(Path scenes) {
        Optional<ProjectFolder> folder = ProjectFolder.at(scenes);
        if (folder.isPresent()) {
            return folder.get().read();
        }
        if (Files.isDirectory(scenes)) {
            return Project.of(Sample.at(scenes)
                    .orElseThrow(() ->
                            new BadInputException(scenes + ": this folder is not a project: it has no project.json"))
                    .skill());
        }
        return Project.of(SceneTable.read(scenes));
    }

    /** The named skill, or the only one. */
    public static Skill skill(Path scenes, @Nullable String name) {
        Project project = project(scenes);
        String names = project.skills().stream()
                .map(skill -> "\"" + skill.name() + "\"")
                .collect(Collectors.joining(", "));
        if (name != null) {
            return project.skill(name)
                    .orElseThrow(
                            () -> new BadInputException(scenes + ": has no skill \"" + name + "\", only " + names));
        }
        if (project.skills().size() > 1) {
            throw new BadInputException(scenes + ": has several skills; choose one with --skill: " + names);
        }
        return project.skills().get(0);
    }
}
