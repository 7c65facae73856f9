package precon.model;

import java.util.List;
import precon.scene.Skill;
import precon.work.Progress;
import precon.work.Setting;

/** One way to learn a skill's preconditions. It may cache, but equal skills always give equal models. */
public interface Learner {
    Setting<Integer> SEED = Setting.whole(
            "seed", "Seed", "Equal scenes, settings and seed give the same model.", 0, 0, Integer.MAX_VALUE);

    /** Its name after {@code --method}. */
    String method();

    /** The settings that it reads from the skill. */
    List<Setting<?>> settings();

    /** The class that Jackson reads its models as. */
    Class<? extends Model> modelType();

    /** Throws {@code BadInputException}, saying what to label next, if the scenes cannot teach anything. */
    Model learn(Skill skill, Progress progress);
}
