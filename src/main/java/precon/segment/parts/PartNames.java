package precon.segment.parts;

import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import precon.disk.Json;
import precon.work.Settings;

/** The names that the user gave to demonstrated parts, kept among a skill's settings. An empty name removes a part. */
final class PartNames {
    private static final String PREFIX = "part-name ";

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

    /** Just the names. */
    static Settings among(Settings settings) {
        var chosen = new TreeMap<>(settings.chosen());
        chosen.keySet().removeIf(key -> !key.startsWith(PREFIX));
        return new Settings(chosen);
    }

    private static String key(String role, String partner) {
        return PREFIX + Json.text(List.of(role, partner));
    }
}
