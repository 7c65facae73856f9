package precon.cli.project;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import precon.cli.Output;
import precon.workbench.AllSettings;

@Command(name = "settings", description = "List the settings that --set and the window can change.")
public final class SettingsCommand implements Runnable {
    @Mixin
    private Output output = new Output();

    private record Entry(String name, String topic, String usual, String allowed, String help) {}

    @Override
    public void run() {
        var entries = new LinkedHashMap<String, Entry>();
        AllSettings.byTopic()
                .forEach((topic, settings) -> settings.forEach(setting -> entries.putIfAbsent(
                        setting.name(),
                        new Entry(
                                setting.name(),
                                topic,
                                String.valueOf(setting.usual()),
                                setting.allowed(),
                                setting.help()))));
        output.print(
                Map.of("settings", entries.values()),
                () -> entries.values().stream()
                        .map(entry -> entry.name + "=" + entry.usual + "  (" + entry.allowed + ")\n    " + entry.help)
                        .collect(Collectors.joining("\n")));
    }
}
