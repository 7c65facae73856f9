package precon.cli;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Option;
import precon.work.BadInputException;
import precon.work.Setting;
import precon.work.Settings;
import precon.work.Words;

/** A command's {@code --set} option. */
public final class SetOption {
    @Option(
            names = "--set",
            paramLabel = "NAME=VALUE",
            description = "Change a setting for this run; `precon settings` lists them.")
    private Map<String, String> changes = new LinkedHashMap<>();

    /** Refuses a setting that is not among those that the command reads. */
    public Settings appliedTo(Settings given, List<Setting<?>> known) {
        Settings settings = given;
        for (Map.Entry<String, String> change : changes.entrySet()) {
            Setting<?> setting = known.stream()
                    .filter(candidate -> candidate.name().equals(change.getKey()))
                    .findFirst()
                    .orElseThrow(() ->
                            new BadInputException("--set: this command has no setting \"" + change.getKey() + "\"."
                                    + (known.isEmpty()
                                            ? ""
                                            : " It reads "
                                                    + Words.list(known.stream()
                                                            .map(Setting::name)
                                                            .distinct()
                                                            .toList()) + ".")));
            settings = settings.withText(setting, change.getValue());
        }
        return settings;
    }
}
