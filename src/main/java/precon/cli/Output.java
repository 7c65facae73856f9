package precon.cli;

import java.io.PrintWriter;
import java.util.List;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;
import precon.disk.Json;

/** A command's standard output: one JSON document with {@code --json}, otherwise text for a person. */
public final class Output {
    @Option(names = "--json", description = "Print one JSON document and nothing else.")
    private boolean json;

    @Spec(Spec.Target.MIXEE)
    private @Nullable CommandSpec command;

    public void print(Object document, Supplier<String> forPeople) {
        PrintWriter out = Objects.requireNonNull(command).commandLine().getOut();
        out.println(json ? Json.text(document) : forPeople.get().stripTrailing());
        out.flush();
    }

    /** Lines up rows of cells; the first row is the header. */
    public static String table(List<List<String>> rows) {
        var widths = new int[rows.stream().mapToInt(List::size).max().orElse(0)];
        for (List<String> row : rows) {
            for (int column = 0; column < row.size(); column++) {
                widths[column] = Math.max(widths[column], row.get(column).length());
            }
        }
        var text = new StringJoiner("\n");
        for (List<String> row : rows) {
            var line = new StringBuilder();
            for (int column = 0; column < row.size(); column++) {
                line.append(row.get(column))
                        .append(" ".repeat(widths[column] - row.get(column).length() + 2));
            }
            text.add(line.toString().stripTrailing());
        }
        return text.toString();
    }
}
