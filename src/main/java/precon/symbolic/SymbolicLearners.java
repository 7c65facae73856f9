package precon.symbolic;

import java.util.List;
import java.util.stream.Stream;
import precon.model.Model;
import precon.scene.Skill;

/** The learners of descriptions. */
public final class SymbolicLearners {
    public static final DescriptionLearner RULE = new RuleLearner();
    public static final DescriptionLearner HILL_CLIMBING = new HillClimber();

    /** The paper's four, in the order of its tables. */
    public static final List<DescriptionLearner> OF_THE_PAPER =
            List.of(new DemonstrationLearner(), new OnlineLearner(), HILL_CLIMBING, new HypothesisSearch());

    private SymbolicLearners() {}

    public static List<DescriptionLearner> all() {
        return Stream.concat(Stream.of(RULE), OF_THE_PAPER.stream()).toList();
    }

    /** The skill, set so that hill climbing starts from an earlier model's description. */
    public static Skill warmStarted(Skill skill, Model earlier) {
        return warmStarted(skill, SymbolicModel.from(earlier).description());
    }

    public static Skill warmStarted(Skill skill, Description earlier) {

        return skill.withSettings(skill.settings().with(HillClimber.WARM_START, String.join(" and ", earlier.lines())));
    }
}
