package precon.relation;

import java.util.regex.Pattern;
import precon.geometry.Box;
import precon.scene.SceneObject;

/**
 * An object as descriptions see it.
 *
 * @param argument its role, or its name if it has no role of its own
 * @param box along the world's axes
 */
public record Party(String argument, SceneObject object, Box box) {
    /** As an argument, this stands for every object without a role. */
    public static final String CLUTTER = "clutter";

    private static final Pattern PAPERS_ROLES = Pattern.compile("mo|do|oo\\d*");

    /** What to call it in a sentence, where "mo is above do" would not read well. */
    public String spoken() {
        return PAPERS_ROLES.matcher(argument).matches() ? object.name() : argument;
    }

    public boolean answersTo(String name) {
        return argument.equals(name)
                || object.roles().contains(name)
                || (object.roles().isEmpty() && name.equals(CLUTTER));
    }
}
