package precon.symbolic;

import java.util.List;
import java.util.stream.Stream;
import precon.model.Learner;
import precon.model.Provenance;
import precon.relation.Describer;
import precon.scene.Skill;
import precon.work.BadInputException;
import precon.work.Progress;
import precon.work.Setting;
import precon.work.Settings;

/** What the learners of descriptions share: describing the scenes, and wrapping the result as a model. */
public abstract class DescriptionLearner implements Learner {
    private final String method;
    private final List<Setting<?>> settings;

    DescriptionLearner(String method, Setting<?>... own) {
        this.method = method;
        this.settings =
                Stream.concat(Describer.SETTINGS.stream(), Stream.of(own)).toList();
    }

    abstract Description search(Described described, Settings chosen, Progress progress);

    boolean needsFailures() {
        return false;
    }

    @Override
    public final String method() {
        return method;
    }

    @Override
    public final List<Setting<?>> settings() {
        return settings;
    }

    @Override
    public final Class<SymbolicModel> modelType() {
        return SymbolicModel.class;
    }

    @Override
    public final SymbolicModel learn(Skill skill, Progress progress) {
        Described described = Described.of(Describer.of(skill), skill.examples());
        Description description = describe(described, skill.settings(), progress);
        return new SymbolicModel(
                Provenance.of(skill, this), described.describer(), description, Fit.of(description, described));
    }

    /** For scenes that are described already. */
    public final Description describe(Described described, Settings chosen, Progress progress) {
        if (described.valid().stream().allMatch(entry -> entry.situation().isEmpty())) {
            throw new BadInputException(
                    described.valid().isEmpty()
                            ? "Mark at least one scene valid, so that the " + method
                                    + " learner has something to learn from."
                            : "No valid scene holds the subject \""
                                    + described.describer().subject() + "\". Choose another subject.");
        }
        if (needsFailures() && described.examples().stream().allMatch(Described.Entry::isValid)) {
            throw new BadInputException(
                    "Mark at least one scene invalid: the " + method + " learner uses failures too.");
        }
        return search(described, chosen, progress);
    }
}
