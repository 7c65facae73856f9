package precon.cli;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import precon.model.Learner;
import precon.scene.Skill;
import precon.work.Setting;
import precon.work.Settings;
import precon.workbench.ReadScenes;

/** A command's SCENES argument, with the options that choose a skill and change its settings for this run. */
public final class ScenesArgument {
    @Parameters(
            index = "0+",
            paramLabel = "SCENES",
            description = "A project folder, a sample's folder or a scene table.")
    private Path path = Path.of("");

    @Option(names = "--skill", paramLabel = "NAME", description = "The skill, where a project has several.")
    private @Nullable String skillName;

    @Option(names = "--seed", paramLabel = "N", description = "Equal input and seed give equal output.")
    private @Nullable Integer seed;

    @Mixin
    private SetOption changes = new SetOption();

    public Path path() {
        return path;
    }

    /** The skill, with {@code --set} limited to the settings that the command reads. */
    public Skill skill(List<Setting<?>> known) {
        Skill skill = ReadScenes.skill(path, skillName);
        Settings settings = skill.settings();
        if (seed != null) {
            settings = settings.with(Learner.SEED, seed);
        }
        return skill.withSettings(changes.appliedTo(settings, known));
    }
}
