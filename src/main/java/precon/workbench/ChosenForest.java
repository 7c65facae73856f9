package precon.workbench;

import precon.forest.Forest;
import precon.model.Learner;
import precon.scene.Skill;
import precon.work.Progress;
import precon.work.Setting;

/** The kind of forest that the window grows for a skill. */
public final class ChosenForest {
    public static final Setting<String> METHOD = Setting.choice(
            "window-forest",
            "Forest",
            "The kind of forest that the window grows: Precon's own, or the first paper's forest or single tree.",
            Methods.DEFAULT.method(),
            Methods.forests().stream().map(Learner::method).toList());

    private ChosenForest() {}

    public static Forest learn(Skill skill, Progress progress) {
        return (Forest) Methods.named(skill.settings().get(METHOD)).learn(skill, progress);
    }
}
