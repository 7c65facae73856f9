package precon.segment.parts;

import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import precon.work.Settings;

/** The names that the user gave to demonstrated parts, kept among a skill's settings. An empty name removes a part. */
final class PartNames {
    private static final String PREFIX = "part-name";

    private PartNames() {}

    static String usual(String partner) {
        return partner + " side";
    }

    static Optional<PartKind> kind(Settings settings, String role, String partner) {
        String name = settings.chosen().getOrDefault(key(role, partner), usual(partner));
        return name.isEmpty() ? Optional.empty() : Optional.of(new PartKind(role, name, partner));
    }

    static Settings with(Settings settings, String role, String partner, String name) {
        var chosen = new TreeMap<>(settings.chosen());
        if (name.equals(usual(partner))) {
            chosen.remove(key(role, partner));
        } else {
            chosen.put(key(role, partner), name);
        }
        return new Settings(chosen);
    }

    /** Every part that has a name of its own, or none. */
    static List<PartKind> given(Settings settings) {
        var given = new ArrayList<PartKind>();
        settings.chosen().forEach((key, name) -> {
            String[] words = key.split(" ", -1);
            if (words.length == 3 && words[0].equals(PREFIX)) {
                given.add(new PartKind(decoded(words[1]), name, decoded(words[2])));
            }
        });
        return given;
    }

    /** Just the names. */
    static Settings among(Settings settings) {
        var chosen = new TreeMap<>(settings.chosen());
        chosen.keySet().removeIf(key -> !key.startsWith(PREFIX + " "));
        return new Settings(chosen);
    }

    private static String key(String role, String partner) {
        return String.join(" ", PREFIX, encoded(role), encoded(partner));
    }

    private static String encoded(String role) {
        return URLEncoder.encode(role, StandardCharsets.UTF_8);
    }

    private static String decoded(String word) {
        return URLDecoder.decode(word, StandardCharsets.UTF_8);
    }
}
