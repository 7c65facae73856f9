package precon.workbench;

import java.util.List;
import java.util.stream.Stream;
import precon.model.Learner;
import precon.project.Edit;
import precon.scene.Skill;
import precon.symbolic.Described;
import precon.symbolic.Description;
import precon.symbolic.DescriptionParser;
import precon.symbolic.Lexicon;
import precon.symbolic.SymbolicLearners;
import precon.work.Progress;
import precon.work.Setting;

/** The description that stands for a skill: learned by the chosen method, or typed by the user. */
public final class ChosenDescription {
    public static final String TYPED = "typed";

    public static final Setting<String> METHOD = Setting.choice(
            "description-method",
            "Description",
            "How the skill's description comes about: from one of the learners, or as you typed it.",
            SymbolicLearners.RULE.method(),
            Stream.concat(SymbolicLearners.all().stream().map(Learner::method), Stream.of(TYPED))
                    .toList());
    public static final Setting<String> TEXT =
            Setting.text("description", "Typed description", "Your own conditions.", "");

    public static final List<Setting<?>> SETTINGS = Stream.concat(
                    Stream.<Setting<?>>of(METHOD, TEXT),
                    SymbolicLearners.all().stream().flatMap(learner -> learner.settings().stream()))
            .distinct()
            .toList();

    private ChosenDescription() {}

    public static Description of(Skill skill, Described described, Progress progress) {
        String method = skill.settings().get(METHOD);
        return SymbolicLearners.all().stream()
                .filter(learner -> learner.method().equals(method))
                .findFirst()
                .map(learner -> learner.describe(described, skill.settings(), progress))
                .orElseGet(() -> DescriptionParser.parse(
                                skill.settings().get(TEXT), Lexicon.of(skill, described.describer()))
                        .orThrow("The typed description")
                        .description());
    }

    public static Edit typed(String text) {
        return new Edit(
                "edit description",
                skill -> skill.withSettings(skill.settings().with(METHOD, TYPED).with(TEXT, text)));
    }
}
