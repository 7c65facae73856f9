package precon.evaluate.paper;

import java.util.List;
import java.util.stream.Stream;

/** Reads a list that the user typed. */
final class Names {
    private Names() {}

    static List<String> in(String text) {
        return Stream.of(text.split(",", -1))
                .map(String::strip)
                .filter(name -> !name.isEmpty())
                .toList();
    }
}
