package precon.evaluate.paper;

import java.util.List;
import java.util.stream.Stream;
import precon.scene.LabelSet;
import precon.scene.Skill;
import precon.work.BadInputException;
import precon.work.Setting;
import precon.work.Words;

/** Reads a list of roles that the user typed. */
final class Roles {
    private Roles() {}

    /** A slip of the keyboard must not change an experiment unnoticed, so every one has to exist. */
    static List<String> in(Setting<String> setting, Skill skill) {
        List<String> named = Stream.of(skill.settings().get(setting).split(",", -1))
                .map(String::strip)
                .filter(name -> !name.isEmpty())
                .toList();
        for (String role : named) {
            if (skill.labelSet(role).isEmpty()) {
                throw new BadInputException("The setting " + setting.name() + " names \"" + role
                        + "\", but the roles are "
                        + Words.list(
                                skill.labelSets().stream().map(LabelSet::name).toList()) + ".");
            }
        }
        return named;
    }
}
