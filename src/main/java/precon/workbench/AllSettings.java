package precon.workbench;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import precon.model.Learner;
import precon.segment.parts.PartLibrary;
import precon.work.Setting;

/** Every setting that a skill has, under its topic. */
public final class AllSettings {
    private AllSettings() {}

    public static Map<String, List<Setting<?>>> byTopic() {
        var topics = new LinkedHashMap<String, List<Setting<?>>>();
        topics.put("Contacts and parts", PartLibrary.SETTINGS);
        topics.put(
                "Learning",
                Stream.<Setting<?>>concat(Stream.of(ChosenForest.METHOD, Learner.SEED), Methods.settings().stream())
                        .toList());
        return topics;
    }
}
