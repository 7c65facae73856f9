package precon.workbench;

import java.util.Collections;
import java.util.List;
import precon.model.Model;
import precon.scene.LabelSet;
import precon.scene.Skill;
import precon.symbolic.SymbolicModel;
import precon.work.BadInputException;
import precon.work.Words;

/** Guards against asking a model about scenes of another skill, all of which it would call invalid. */
public final class ScenesForModel {
    private ScenesForModel() {}

    /** Refuses scenes in which no object at all has a role that the model tests. */
    public static Skill checked(Model model, Skill skill) {
        List<String> wanted = model.roles();
        List<String> given = skill.labelSets().stream().map(LabelSet::name).toList();
        // A description may also call an object by its name.
        boolean named = model instanceof SymbolicModel
                && skill.scenes().stream()
                        .anyMatch(scene -> wanted.stream()
                                .anyMatch(name -> scene.object(name).isPresent()));
        if (!wanted.isEmpty() && !skill.scenes().isEmpty() && !named && Collections.disjoint(wanted, given)) {
            throw new BadInputException("The model tests the roles " + Words.list(wanted) + ", but \"" + skill.name()
                    + "\" has " + (given.isEmpty() ? "no roles" : "only " + Words.list(given))
                    + ". Give its objects the model's roles.");
        }
        return skill;
    }
}
