package precon.ui.evaluate;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import precon.scene.Skill;
import precon.workbench.ReadScenes;

/** What to test on: a table, another skill of the project, or with neither the skill's own folds. */
record TestSet(@Nullable Path table, @Nullable Skill skill) {
    static final TestSet NONE = new TestSet(null, null);

    String title() {
        if (table != null) {
            return String.valueOf(table.getFileName());
        }
        return skill == null ? "Its own scenes, in folds" : "The skill " + skill.name();
    }

    @Nullable
    Skill read() {
        return table == null ? skill : ReadScenes.skill(table, null);
    }
}
