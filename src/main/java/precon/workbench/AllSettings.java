package precon.workbench;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import precon.model.Learner;
import precon.physics.ReleasePoses;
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
                Stream.<Setting<?>>concat(
                                Stream.of(ChosenForest.METHOD, Learner.SEED),
                                Methods.forests().stream().flatMap(learner -> learner.settings().stream()))
                        .toList());
        // The typed description has many lines, and an editor of its own.
        topics.put(
                "Descriptions",
                ChosenDescription.SETTINGS.stream()
                        .filter(setting -> !setting.equals(ChosenDescription.TEXT))
                        .toList());
        topics.put(
                "Simulation",
                Stream.<Setting<?>>concat(ReleasePoses.SETTINGS.stream(), Stream.of(SamplePoses.LEAST_VOTE))
                        .toList());
        topics.put(
                "Other methods",
                Methods.settings().stream()
                        .filter(setting -> !setting.equals(ChosenDescription.TEXT))
                        .toList());
        return topics;
    }
}
