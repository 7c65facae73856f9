package precon.ui.description;

import atlantafx.base.theme.Styles;
import java.util.Locale;
import java.util.Optional;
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
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.util.Duration;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import precon.physics.Dropper;
import precon.physics.Outcome;
import precon.scene.Scene;
import precon.scene.Skill;
import precon.ui.desk.Desk;
import precon.ui.widget.Widgets;
import precon.work.Words;

/** Releases the pose on screen and plays its fall, with a slider through time. */
final class Playback {
    private static final double SLOW_MOTION = 0.5;

    private record Film(Scene start, Outcome outcome) {}

    private final Desk desk;
    private final Slider time = Widgets.named("release-time", new Slider(0, 1, 0));
    private final Label verdict = Widgets.named("release-outcome", Widgets.styled(Widgets.text(""), "rule-verdict"));
    private final ObjectProperty<Optional<Film>> film = new SimpleObjectProperty<>(Optional.empty());
    private final Timeline playing = new Timeline();
    private final Node root;
    private boolean showing;

    Playback(Desk desk) {
        this.desk = desk;
        Button release = Widgets.styled(
                Widgets.named(
                        "release",
                        Widgets.button(
                                "Release",
                                "Let go of the subject as it is now, and watch it fall at half speed.",
                                this::release)),
                Styles.ACCENT);
        release.setGraphic(new FontIcon(Feather.PLAY));
        HBox.setHgrow(time, Priority.ALWAYS);
        Widgets.explained(time, "The time since the release.").setBlockIncrement(Dropper.FRAME_SECONDS);
        time.disableProperty().bind(film.map(Optional::isEmpty));
        time.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> playing.stop());
        time.valueProperty().subscribe((before, after) -> showFrame());
        var seconds = new Label();
        seconds.setMinWidth(Region.USE_PREF_SIZE);
        seconds.textProperty().bind(time.valueProperty().asString(Locale.ROOT, "%.2f s"));
        root = new VBox(6, Widgets.row(release, time, seconds), verdict);
        forget();
        desk.session().shownScene().subscribe((before, after) -> {
            if (!showing) {
                forget();
            }
        });
        desk.active().subscribe((before, active) -> rewind());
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
                .ifPresent(start -> desk.jobs()
                        .run("Dropping", progress -> Dropper.of(skill).film(start), outcome -> {
                            if (desk.active().getValue()
                                    && desk.session().shownScene().getValue().equals(Optional.of(start))) {
                                play(new Film(start, outcome));
                            }
                        }));
    }

    /** Puts back the scene as it was before the fall. */
    void rewind() {
        Optional<Film> last = film.get();
        forget();
        last.ifPresent(known -> desk.session().preview(known.start()));
    }

    private void play(Film next) {
        Outcome outcome = next.outcome();
        verdict.setText((outcome.valid() ? "Succeeds. " : "Fails. ") + Words.capitalised(outcome.reason()));
        verdict.pseudoClassStateChanged(Marks.BROKEN, !outcome.valid());
        verdict.pseudoClassStateChanged(Marks.PICKED, outcome.valid());
        time.setMax(outcome.seconds());
        film.set(Optional.of(next));
        playing.getKeyFrames()
                .setAll(
                        new KeyFrame(Duration.ZERO, new KeyValue(time.valueProperty(), 0)),
                        new KeyFrame(
                                Duration.seconds(outcome.seconds() / SLOW_MOTION),
                                new KeyValue(time.valueProperty(), outcome.seconds())));
        playing.playFromStart();
    }

    private void showFrame() {
        film.get().ifPresent(known -> {
            int frame = Math.min(
                    known.outcome().frames().size() - 1, (int) Math.round(time.getValue() / Dropper.FRAME_SECONDS));
            showing = true;
            desk.session()
                    .preview(
                            frame == 0
                                    ? known.start()
                                    : known.outcome().frames().get(frame));
            showing = false;
        });
    }

    private void forget() {
        playing.stop();
        film.set(Optional.empty());
        time.setValue(0);
        verdict.setText("Lets go of the subject where it is now. The desired effect judges the fall.");
        verdict.pseudoClassStateChanged(Marks.BROKEN, false);
        verdict.pseudoClassStateChanged(Marks.PICKED, false);
    }
}
