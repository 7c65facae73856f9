package precon.model;

import java.util.ArrayList;
import java.util.Optional;
import precon.scene.Skill;
import precon.scene.Verdict;
import precon.work.BadInputException;
import precon.work.Words;

/** Says what to label next when a skill's scenes cannot teach a classifier yet. */
public final class TooFewLabels {
    private static final int LEAST_OF_EACH = 2;

    private TooFewLabels() {}

    public static Optional<String> advice(Skill skill) {
        int valid = skill.scenesMarked(Verdict.VALID).size();
        int invalid = skill.scenesMarked(Verdict.INVALID).size();
        var wanted = new ArrayList<String>();
        if (valid < LEAST_OF_EACH) {
            wanted.add(more(valid) + " as valid (the skill can run)");
        }
        if (invalid < LEAST_OF_EACH) {
            wanted.add(more(invalid) + " as invalid (the skill cannot run; near misses teach most)");
        }
        return wanted.isEmpty()
                ? Optional.empty()
                : Optional.of("\"" + skill.name() + "\" has " + valid + " valid and "
                        + Words.count(invalid, "invalid scene") + ", too few to learn from. Label at least "
                        + Words.list(wanted) + ".");
    }

    public static void refuse(Skill skill) {
        advice(skill).ifPresent(advice -> {
            throw new BadInputException(advice);
        });
    }

    private static String more(int labelled) {
        return Words.count(LEAST_OF_EACH - labelled, labelled == 0 ? "scene" : "more scene");
    }
}
