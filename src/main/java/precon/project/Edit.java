package precon.project;

import java.util.Locale;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import precon.scene.Scene;
import precon.scene.Skill;
import precon.work.BadInputException;
import precon.work.Setting;

/**
 * One undoable change to a skill, titled in the user's words, as in "Undo mark valid". The change is quick, and throws
 * {@code BadInputException} if it cannot be made.
 */
public record Edit(String title, UnaryOperator<Skill> change) {

    public static Edit ofScene(String title, String sceneName, UnaryOperator<Scene> change) {
        return new Edit(title, skill -> skill.withScene(change.apply(skill.sceneNamed(sceneName))));
    }

    public static Edit ofEveryScene(String title, UnaryOperator<Scene> change) {
        return new Edit(
                title,
                skill -> skill.withScenes(skill.scenes().stream().map(change).toList()));
    }

    public static Edit set(Setting<?> setting, String text) {
        return new Edit(
                "set " + setting.title().toLowerCase(Locale.ROOT),
                skill -> skill.withSettings(skill.settings().withText(setting, text)));
    }

    /** The name without its surrounding spaces, if it is not empty and not taken. */
    public static String freeName(String kind, String wanted, Predicate<String> taken) {
        String name = wanted.strip();
        if (name.isEmpty()) {
            throw new BadInputException("A " + kind + " needs a name.");
        }
        if (taken.test(name)) {
            throw new BadInputException("There already is a " + kind + " called \"" + name + "\".");
        }
        return name;
    }
}
