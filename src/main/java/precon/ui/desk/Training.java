package precon.ui.desk;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import precon.explain.Doubts;
import precon.forest.Forest;
import precon.forest.Reading;
import precon.model.Prediction;
import precon.scene.Scene;
import precon.scene.Skill;
import precon.ui.state.Jobs;
import precon.ui.state.Live;
import precon.ui.state.Session;
import precon.ui.state.Values;
import precon.work.Parallel;
import precon.work.Progress;
import precon.workbench.ChosenForest;

/** The forest of the open skill, learned again after every edit unless the user pauses that. */
public final class Training {
    /** A forest with the skill that it learned from, its votes on that skill's scenes by name, and the labels that it disputes. */
    public record Trained(Skill skill, Forest forest, Map<String, Prediction> votes, List<Doubts.Scored> disputed) {}

    /** The forest's view of the scene on screen. */
    public record Judged(Forest forest, Scene scene, Reading reading, Prediction prediction) {}

    /** The training scenes that reach the picked tree node, by how its test divides them. */
    public record Split(String test, List<Scene> passing, List<Scene> failing) {}

    private record Case(Forest forest, Scene scene) {}

    private final BooleanProperty paused = new SimpleBooleanProperty();
    private final ObjectProperty<Optional<Split>> split = new SimpleObjectProperty<>(Optional.empty());
    private final Live<Trained> training;
    private final ObservableValue<Optional<Trained>> latest;
    private final Live<Judged> judging;

    public Training(Session session, Jobs jobs) {
        training = jobs.live(
                "Training the forest",
                Values.derived(
                        () -> Optional.of(
                                ChosenForest.inputOf(session.usableSkill().getValue())),
                        session.usableSkill()),
                Values.derived(() -> !paused.get(), paused),
                Training::train);
        // Another project's or skill's forest is not out of date: it is no forest at all.
        var foreign = new SimpleObjectProperty<>(Optional.<Trained>empty());
        Values.follow(
                () -> foreign.set(
                        training.current().getValue().isPresent()
                                ? Optional.empty()
                                : training.latest().getValue()),
                session.document(),
                session.skill().map(Skill::name));
        latest = Values.derived(
                () -> training.current()
                        .getValue()
                        .or(() -> training.latest()
                                .getValue()
                                .filter(trained -> !foreign.get().equals(Optional.of(trained))
                                        && trained.skill()
                                                .name()
                                                .equals(session.skill()
                                                        .getValue()
                                                        .name()))),
                training.latest(),
                training.current(),
                foreign);
        judging = jobs.live(
                "",
                Values.derived(
                        () -> latest.getValue()
                                .flatMap(trained -> session.arrangement()
                                        .getValue()
                                        .map(scene -> new Case(trained.forest(), scene))),
                        latest,
                        session.arrangement()),
                Values.ALWAYS,
                (asked, progress) -> {
                    Reading reading = asked.forest().read(asked.scene());
                    return new Judged(
                            asked.forest(),
                            asked.scene(),
                            reading,
                            asked.forest().predict(reading));
                });
    }

    private static Trained train(Skill skill, Progress progress) {
        Forest forest = ChosenForest.learn(skill, progress.slice(0, 0.9));
        List<Prediction> predictions = Parallel.map(skill.scenes(), progress.slice(0.9, 1), forest::predict);
        var votes = new HashMap<String, Prediction>();
        for (int index = 0; index < predictions.size(); index++) {
            votes.put(skill.scenes().get(index).name(), predictions.get(index));
        }
        return new Trained(skill, forest, votes, Doubts.contradicted(forest, skill.scenes()));
    }

    /** The newest forest, which may be out of date. */
    public ObservableValue<Optional<Trained>> latest() {
        return latest;
    }

    /** The forest of the skill as it now is; empty while that is being learned. */
    public ObservableValue<Optional<Trained>> current() {
        return training.current();
    }

    public ObservableValue<Boolean> busy() {
        return training.busy();
    }

    /** Why there is no forest, with what to label next. */
    public ObservableValue<String> problem() {
        return training.problem();
    }

    /** Follows the shown scene, previews too, with the newest forest. */
    public Live<Judged> judged() {
        return judging;
    }

    public BooleanProperty paused() {
        return paused;
    }

    public ObjectProperty<Optional<Split>> split() {
        return split;
    }

    /** Starts again after a pause or a Cancel. */
    public void resume() {
        paused.set(false);
        if (current().getValue().isEmpty()) {
            training.retry();
        }
    }
}
