package precon.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Arrays;
import precon.disk.Json;

/** One run of the command line, in this process. */
public record Call(int exit, String out, String err) {
    public static Call precon(Object... arguments) {
        var out = new StringWriter();
        var err = new StringWriter();
        int exit = Cli.run(
                Arrays.stream(arguments).map(String::valueOf).toList(),
                new PrintWriter(out),
                new PrintWriter(err),
                paths -> {});
        return new Call(exit, out.toString(), err.toString());
    }

    public JsonNode json() throws IOException {
        assertThat(exit).as(err).isZero();
        return Json.MAPPER.readTree(out);
    }
}
