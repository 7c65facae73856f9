package precon.workbench;

import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import precon.project.Edit;
import precon.project.Project;
import precon.project.store.ProjectFolder;
import precon.project.store.ProjectWriter;
import precon.scene.Skill;
import precon.scene.table.SceneTable;
import precon.work.BadInputException;

/** Copies a scene table and its clouds into a project, as a new skill. */
public final class ImportTable {
    private ImportTable() {}

    /** Makes the project if there is none. Importing the same table again changes nothing. */
    public static Skill into(Path projectFolder, Path table, @Nullable String skillName) {
        return into(projectFolder, SceneTable.read(table), skillName);
    }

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
