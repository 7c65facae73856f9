package precon.ui.description;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.layout.FlowPane;
import precon.model.Learner;
import precon.picture.DescriptionFigures;
import precon.picture.Item;
import precon.picture.ScenePicture;
import precon.project.SceneEdits;
import precon.scene.Scene;
import precon.scene.Skill;
import precon.ui.desk.Desk;
import precon.ui.desk.Training;
import precon.ui.widget.Widgets;
import precon.work.Settings;
import precon.workbench.SamplePoses;

/** Suggests new poses for the subject, and shows them see-through. */
final class Ghosts {
    private static final int COUNT = 12;

    private record Suggested(List<Scene> scenes, List<Item> items) {}

    private final Desk desk;
    private final DescriptionModel model;
    private final ObjectProperty<Optional<Suggested>> suggested = new SimpleObjectProperty<>(Optional.empty());
    private final Runnable rewind;
    private final Node root;
    private int presses;

    Ghosts(Desk desk, DescriptionModel model, Runnable rewind) {
        this.desk = desk;
        this.model = model;
        this.rewind = rewind;
        ObservableValue<Boolean> any = suggested.map(Optional::isPresent);
        root = new FlowPane(
                6,
                4,
                Widgets.named(
                        "suggest-poses",
                        Widgets.button(
                                "Suggest poses",
                                "Draw poses from the density of the successes that the rule and the forest both accept. Selected objects move along with the subject.",
                                this::suggest)),
                Widgets.shownWhile(
                        any,
                        Widgets.named(
                                "keep-poses",
                                Widgets.button("Add as scenes", "Add each ghost as an unlabelled scene.", this::keep))),
                Widgets.shownWhile(any, Widgets.button("Clear", "Remove the ghosts.", this::clear)));
        desk.overlay(suggested.map(known -> known.map(Suggested::items).orElse(List.of())));
        desk.session().scene().subscribe((before, after) -> clear());
    }

    Node root() {
        return root;
    }

    void suggest() {
        rewind.run();
        Optional<DescriptionModel.Rule> rule = model.rule().getValue();
        Optional<Training.Trained> trained = desk.training().latest().getValue();
        Optional<Scene> open = desk.session().scene().getValue();
        if (rule.isEmpty() || trained.isEmpty() || open.isEmpty()) {
            desk.notices()
                    .warn("New poses need a scene, a description and a forest. "
                            + (rule.isEmpty()
                                            ? model.ruleProblem()
                                            : desk.training().problem())
                                    .getValue());
            return;
        }
        Analysis analysis = rule.get().analysis();
        Scene scene = desk.session().shownScene().getValue().orElseThrow();
        List<String> moved = Stream.concat(
                        Stream.of(analysis.describer().subject()),
                        desk.session().selection().objects().get().stream().sorted())
                .toList();
        // Each press shows other poses.
        Settings settings = analysis.skill().settings();
        Skill reseeded =
                analysis.skill().withSettings(settings.with(Learner.SEED, settings.get(Learner.SEED) ^ presses++));
        desk.jobs()
                .run(
                        "Sampling poses",
                        progress -> {
                            List<Scene> scenes = SamplePoses.of(
                                            reseeded,
                                            analysis.describer(),
                                            rule.get().description(),
                                            trained.get().forest(),
                                            scene,
                                            moved,
                                            COUNT,
                                            progress)
                                    .stream()
                                    .map(SamplePoses.Proposal::scene)
                                    .toList();
                            return new Suggested(
                                    scenes,
                                    scenes.stream()
                                            .flatMap(posed -> posed.objects().stream())
                                            .filter(object -> !scene.objects().contains(object))
                                            .flatMap(object ->
                                                    ScenePicture.ghost(object, DescriptionFigures.RULE, 0.25).stream())
                                            .toList());
                        },
                        found -> {
                            if (desk.session().scene().getValue().equals(open)) {
                                suggested.set(Optional.of(found));
                            }
                        });
    }

    private void keep() {
        suggested.get().ifPresent(known -> {
            desk.session().apply(SceneEdits.add(known.scenes()));
            model.light(
                    "Suggested poses",
                    desk.session().skill().getValue().scenes().stream()
                            .skip(desk.session().skill().getValue().scenes().size()
                                    - known.scenes().size())
                            .map(Scene::name)
                            .collect(Collectors.toSet()));
        });
        clear();
    }

    void clear() {
        suggested.set(Optional.empty());
    }
}
