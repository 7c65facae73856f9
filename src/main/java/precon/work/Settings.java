package precon.work;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The settings that the user chose, as text by name. All others have their usual values. */
public record Settings(@JsonValue Map<String, String> chosen) {
    public static final Settings USUAL = new Settings(Map.of());

    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    public Settings {
        chosen = Collections.unmodifiableMap(new TreeMap<>(chosen));
    }

    public <T> T get(Setting<T> setting) {
        String text = chosen.get(setting.name());
        return text == null ? setting.usual() : setting.read(text);
    }

    public <T> Settings with(Setting<T> setting, T value) {
        return withText(setting, String.valueOf(value));
    }

    /** Refuses text that the setting cannot read. */
    public Settings withText(Setting<?> setting, String text) {
        var changed = new TreeMap<>(chosen);
        changed.put(setting.name(), String.valueOf(setting.read(text)));
        return new Settings(changed);
    }

    /** Just these settings, with the usual values spelt out: what a cache key or a saved model should hold. */
    public Settings resolved(List<Setting<?>> settings) {
        var values = new TreeMap<String, String>();
        settings.forEach(setting -> values.put(setting.name(), String.valueOf(get(setting))));
        return new Settings(values);
    }
}
