package precon.workbench;

import java.nio.file.Files;
import java.nio.file.Path;
import precon.project.store.ProjectFolder;
import precon.work.Words;

/** The user's own folder: it holds the window's preferences, and projects that were given no other place. */
public record Home(Path folder) {
    private static final int LONGEST_NAME = 60;

    /** {@code PRECON_HOME}, or "Precon" in the user's home. */
    public static Home ofUser() {
        String chosen = System.getenv("PRECON_HOME");
        return new Home(
                chosen == null || chosen.isBlank()
                        ? Path.of(System.getProperty("user.home"), "Precon")
                        : Path.of(chosen));
    }

    /** A folder that does not exist yet. The name only suggests what to call it, and never where it is. */
    public ProjectFolder newProjectFolder(String name) {
        String plain = name.substring(0, Math.min(LONGEST_NAME, name.length()))
                .replaceAll("[^\\p{L}\\p{N} _-]+", " ")
                .strip();
        String wanted = plain.isEmpty() ? "Project" : plain;
        return new ProjectFolder(folder.resolve(Words.unused(wanted, taken -> Files.exists(folder.resolve(taken)))));
    }
}
