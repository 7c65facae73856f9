package precon.workbench;

import precon.work.BadInputException;
import precon.project.Edit;
import org.jspecify.annotations.Nullable;
import java.util.Optional;
import precon.work.Parallel;
import java.nio.file.Path;
import precon.project.Project;
import precon.project.store.ProjectFolder;
import precon.project.store.ProjectWriter;
import precon.scene.Skill;

/** Copies a scene table and its clouds into a project, as a new skill. */
public final class ImportTable {
    private ImportTable() {}

    /** Makes the project if there is none. Importing the same table again changes nothing. */
    public static Skill into(Path projectFolder, Path table, @Nullable String skillName) {
        Skill read = checked(table);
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
                throw new BadInputException(projectFolder + ": already has a skill \"" + skill.name() + "\"; name the new one with --skill");
            }
            return skill;
        }
    }

    /** The table's skill, once every cloud has been read, so that a damaged one never enters a project. */
    public static Skill checked(Path table) {
        Skill skill = SceneTable.read(table);
        Parallel.map(Project.of(skill).clouds().toList(), cloud -> cloud.surface().size());
        return skill;
    }
}
