package precon.workbench;

import java.util.List;
import java.util.TreeMap;
import java.util.stream.Stream;
import precon.forest.Forest;
import precon.model.Learner;
import precon.scene.Skill;
import precon.work.Progress;
import precon.work.Setting;
import precon.work.Settings;

/** The kind of forest that the window grows for a skill. */
public final class ChosenForest {
    public static final Setting<String> METHOD = Setting.choice(
            "window-forest",
            "Forest",
            "The kind of forest that the window grows: Precon's own, or the first paper's forest or single tree.",
            Methods.DEFAULT.method(),
            Methods.forests().stream().map(Learner::method).toList());

    private ChosenForest() {}

    /** The skill less the settings of descriptions and simulation, so that changing those grows no new forest. */
    public static Skill inputOf(Skill skill) {
        var chosen = new TreeMap<>(skill.settings().chosen());
        Stream.of(ChosenDescription.SETTINGS, SimulateReleases.SETTINGS)
                .flatMap(List::stream)
                .filter(setting -> !setting.equals(Learner.SEED)
                        && !Methods.DEFAULT.settings().contains(setting))
                .forEach(setting -> chosen.remove(setting.name()));
        return skill.withSettings(new Settings(chosen));
    }

    public static Forest learn(Skill skill, Progress progress) {
        return (Forest) Methods.named(skill.settings().get(METHOD)).learn(skill, progress);
    }
}
