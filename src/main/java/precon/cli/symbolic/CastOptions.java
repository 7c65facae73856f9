package precon.cli.symbolic;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import precon.relation.Describer;
import precon.scene.Skill;

/** The options that choose what descriptions are about. */
final class CastOptions {
    @Option(
            names = "--subject",
            paramLabel = "ROLE",
            description = "Whose predicates to give. By default the skill's, or mo, or a suggestion.")
    private @Nullable String subject;

    @Option(
            names = "--destination",
            paramLabel = "ROLE",
            description = "In whose frame to judge the orientation. By default the skill's, or do, or a suggestion.")
    private @Nullable String destination;

    Skill applyTo(Skill skill) {
        return Describer.recast(skill, subject == null ? "" : subject, destination == null ? "" : destination);
    }
}
