package precon.workbench;

import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import precon.project.Edit;
import precon.project.Project;
import precon.project.store.ProjectFolder;
import precon.project.store.ProjectWriter;
import precon.scene.Skill;
import precon.work.BadInputException;

/** Copies scenes and their clouds into a project, as a new skill. */
public final class ImportSkill {
    private ImportSkill() {}

    /** Makes the project if there is none. Importing the same scenes again changes nothing. */
    public static Skill into(Path projectFolder, Skill read, @Nullable String skillName) {
        Skill skill = skillName == null ? read : read.withName(Edit.freeName("skill", skillName, name -> false));
        var folder = new ProjectFolder(projectFolder);
        try (var writer = ProjectWriter.claim(folder)) {
            if (!folder.exists()) {
                writer.save(Project.of(skill));
                return skill;
            }
            Project project = folder.read();
            Optional<Skill> namesake = project.skill(skill.name());
            if (namesake.isEmpty()) {
                writer.save(project.adding(skill));
            } else if (!namesake.get().equals(skill)) {
                throw new BadInputException(projectFolder + ": already has a skill \"" + skill.name()
                        + "\"; name the new one with --skill");
            }
            return skill;
        }
    }
}
