package precon;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Runs a test's class in a Java of its own. */
public final class OtherProcess {
    private OtherProcess() {}

    public static List<String> command(String javaOption, Class<?> main, Object... arguments) {
        return Stream.concat(
                        Stream.of(
                                Path.of(System.getProperty("java.home"), "bin", "java")
                                        .toString(),
                                "-XX:TieredStopAtLevel=1",
                                javaOption,
                                "-cp",
                                System.getProperty("java.class.path"),
                                main.getName()),
                        Stream.of(arguments).map(String::valueOf))
                .toList();
    }

    /** The lines that it printed, on either stream. */
    public static List<String> output(List<String> command) throws IOException {
        try (BufferedReader said =
                new ProcessBuilder(command).redirectErrorStream(true).start().inputReader(StandardCharsets.UTF_8)) {
            return said.lines().toList();
        }
    }
}
