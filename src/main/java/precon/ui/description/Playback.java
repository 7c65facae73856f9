package precon.ui.description;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import javafx.animation.KeyFrame;
import javafx.animation.KeyValue;
import javafx.animation.Timeline;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.util.Duration;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import precon.physics.Dropper;
import precon.physics.Material;
import precon.physics.Outcome;
import precon.picture.Item;
import precon.picture.Look;
import precon.picture.ScenePicture;
import precon.relation.Describer;
import precon.scene.Scene;
import precon.scene.SceneObject;
import precon.scene.Skill;
import precon.ui.desk.Desk;
import precon.ui.state.Values;
import precon.ui.widget.Widgets;
import precon.work.Words;

/**
 * Releases the pose on screen and plays its fall, with a slider through time. The fall is only drawn over the scene, so
 * the forest's verdict on the release stays beside what comes of it.
 */
final class Playback {
    private static final double SLOW_MOTION = 0.5;

    /** The frames show the objects that move, which are hidden meanwhile. */
    private record Film(Outcome outcome, Set<String> moving, List<List<Item>> frames) {}

    private final Desk desk;
    private final Slider time = Widgets.named("release-time", new Slider(0, 1, 0));
    private final Label verdict = Widgets.named("release-outcome", Widgets.styled(Widgets.text(""), "rule-verdict"));
    private final ObjectProperty<Optional<Film>> film = new SimpleObjectProperty<>(Optional.empty());
    private final Timeline playing = new Timeline();
    private final Node root;

    Playback(Desk desk, Runnable onRelease) {
        this.desk = desk;
        Button release = Widgets.styled(
                Widgets.named(
                        "release",
                        Widgets.button(
                                "Release",
                                "Let go of the subject as it is now, and watch it fall at half speed.",
                                onRelease)),
                Styles.ACCENT);
        release.setGraphic(new FontIcon(Feather.PLAY));
        HBox.setHgrow(time, Priority.ALWAYS);
        Widgets.explained(time, "The time since the release.").setBlockIncrement(Dropper.FRAME_SECONDS);
        time.disableProperty().bind(film.map(Optional::isEmpty));
        time.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> playing.stop());
        desk.overlay(
                Values.derived(() -> film.get().map(this::frameNow).orElse(List.of()), film, time.valueProperty()));
        var seconds = Widgets.whole(new Label());
        seconds.textProperty().bind(time.valueProperty().asString(Locale.ROOT, "%.2f s"));
        root = new VBox(6, Widgets.row(release, time, seconds), verdict);
        Values.follow(this::rewind, desk.session().shownScene(), desk.active());
    }

    Node root() {
        return root;
    }

    void release() {
        rewind();
        Skill skill = desk.session().usableSkill().getValue();
        desk.session()
                .shownScene()
                .getValue()
                .ifPresent(start -> desk.jobs().run("Dropping", progress -> film(skill, start), made -> {
                    if (desk.active().getValue()
                            && desk.session().shownScene().getValue().equals(Optional.of(start))) {
                        play(made);
                    }
                }));
    }

    private static Film film(Skill skill, Scene start) {
        Dropper dropper = Dropper.of(skill);
        Outcome outcome = dropper.film(start);
        List<SceneObject> released = Describer.called(dropper.describer().subject(), start);
        Map<Boolean, List<String>> names = start.objects().stream()
                .collect(Collectors.partitioningBy(
                        object ->
                                released.contains(object) || Material.of(object).isLoose(),
                        Collectors.mapping(SceneObject::name, Collectors.toList())));
        return new Film(
                outcome,
                Set.copyOf(names.getOrDefault(true, List.of())),
                outcome.frames().stream()
                        .map(frame -> ScenePicture.of(
                                        skill.labelSets(),
                                        frame.without(names.getOrDefault(false, List.of())),
                                        Look.PLAIN)
                                .items()
                                .stream()
                                .filter(Item.Solid.class::isInstance)
                                .toList())
                        .toList());
    }

    private void play(Film next) {
        Outcome outcome = next.outcome();
        verdict.setText((outcome.valid() ? "Succeeds. " : "Fails. ") + Words.capitalised(outcome.reason()));
        verdict.pseudoClassStateChanged(Marks.BROKEN, !outcome.valid());
        verdict.pseudoClassStateChanged(Marks.PICKED, outcome.valid());
        time.setMax(outcome.seconds());
        film.set(Optional.of(next));
        hide(next.moving());
        playing.getKeyFrames()
                .setAll(
                        new KeyFrame(Duration.ZERO, new KeyValue(time.valueProperty(), 0)),
                        new KeyFrame(
                                Duration.seconds(outcome.seconds() / SLOW_MOTION),
                                new KeyValue(time.valueProperty(), outcome.seconds())));
        playing.playFromStart();
    }

    private List<Item> frameNow(Film known) {
        return known.frames()
                .get(Math.min(known.frames().size() - 1, (int) Math.round(time.getValue() / Dropper.FRAME_SECONDS)));
    }

    private void hide(Set<String> objects) {
        desk.session().selection().hidden().set(objects);
    }

    /** Puts back the scene as it was before the fall. */
    void rewind() {
        film.get().ifPresent(last -> hide(Set.of()));
        playing.stop();
        film.set(Optional.empty());
        time.setValue(0);
        verdict.setText("Lets go of the subject where it is now. The desired effect judges the fall.");
        verdict.pseudoClassStateChanged(Marks.BROKEN, false);
        verdict.pseudoClassStateChanged(Marks.PICKED, false);
    }
}
