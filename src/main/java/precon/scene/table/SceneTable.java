package precon.scene.table;

import java.nio.file.Files;
import java.nio.file.Path;
import precon.scene.Skill;
import precon.work.BadInputException;
import precon.work.Memory;

/** Reads and writes a skill as a scene table. */
public final class SceneTable {
    public static final String NEEDS =
            "needs a header with the columns scene, object, and cloud or size_x, size_y and size_z";

    private SceneTable() {}

    /** The skill is named after the file. Every cloud is read once, so that a bad one is refused here. */
    public static Skill read(Path table) {
        return Memory.reading(table.toString(), () -> new TableReader(table).read());
    }

    /** Writes the clouds too, inside the table's folder. Of the files that exist, only a scene table is replaced. */
    public static void write(Skill skill, Path table) {
        requireReplaceable(table);
        new TableWriter(table).write(skill);
    }

    /** For slow work to ask before it makes the scenes. */
    public static void requireReplaceable(Path table) {
        if (Files.isRegularFile(table) && table.toFile().length() > 0 && !isOne(table)) {
            throw new BadInputException(
                    table + ": exists and is not a scene table. Choose another name, or remove it first.");
        }
    }

    /** Whether the file starts as a scene table does, and not as a cloud in CSV. */
    public static boolean isOne(Path file) {
        return Files.isRegularFile(file) && Sheet.separatorOf(file).isPresent();
    }
}
