package precon.cli.project;

import java.util.List;

/** The commands about projects and pictures. */
public final class ProjectCommands {
    private ProjectCommands() {}

    public static List<Object> all() {
        return List.of(
                new ImportCommand(),
                new ExportCommand(),
                new RenderCommand(),
                new ReportCommand(),
                new SettingsCommand());
    }
}
