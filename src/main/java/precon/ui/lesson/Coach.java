package precon.ui.lesson;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Optional;
import javafx.animation.Animation;
import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import javafx.util.Duration;
import precon.ui.desk.Desk;
import precon.ui.widget.Widgets;
import precon.workbench.Document;

/** The bar that says a lesson's present step, and moves on when the student has done it. */
public final class Coach {
    private record Running(Document document, List<String> paragraphs, Script script, BooleanProperty active) {}

    private final Desk desk;
    private final Label title = Widgets.styled(new Label(), Styles.TEXT_BOLD);
    private final Label count = Widgets.named("lesson-step", Widgets.styled(new Label(), Styles.TEXT_MUTED));
    private final Label text = Widgets.styled(Widgets.text(""), "lesson-text");
    private final Button skip =
            Widgets.named("lesson-skip", Widgets.button("Skip this step", "Go on without doing it", () -> go(1)));
    private final VBox bar = Widgets.named("lesson", Widgets.styled(new VBox(4), "lesson-bar"));
    private final ObjectProperty<Optional<Node>> board = new SimpleObjectProperty<>(Optional.empty());
    private final Timeline watch = new Timeline(new KeyFrame(Duration.millis(150), event -> check()));
    private Optional<Running> running = Optional.empty();
    private int step;

    public Coach(Desk desk) {
        this.desk = desk;
        bar.getChildren()
                .addAll(
                        Widgets.row(
                                title,
                                count,
                                Widgets.spacer(),
                                skip,
                                Widgets.named("lesson-end", Widgets.button("End lesson", "Close this bar", this::end))),
                        text);
        bar.setVisible(false);
        bar.managedProperty().bind(bar.visibleProperty());
        watch.setCycleCount(Animation.INDEFINITE);
        desk.session()
                .document()
                .subscribe(document -> running.filter(lesson -> !lesson.document.equals(document))
                        .ifPresent(lesson -> end()));
    }

    public Node bar() {
        return bar;
    }

    /** What a lesson shows in place of the workspace. */
    public ObservableValue<Optional<Node>> board() {
        return board;
    }

    /** Once the lesson's own project is open. */
    public void start(Lesson lesson) {
        end();
        var active = new SimpleBooleanProperty(true);
        Script script = lesson.script(desk.onlyWhile(active), bar.getScene().getRoot());
        running = Optional.of(new Running(desk.session().document().getValue(), lesson.paragraphs(), script, active));
        title.setText("Lesson " + (lesson.ordinal() + 1) + ": " + lesson.title());
        script.aid().ifPresent(bar.getChildren()::add);
        board.set(script.board());
        bar.setVisible(true);
        step = 0;
        go(0);
        watch.play();
    }

    private void end() {
        watch.stop();
        running.ifPresent(lesson -> lesson.active.set(false));
        running = Optional.empty();
        bar.getChildren().remove(2, bar.getChildren().size());
        bar.setVisible(false);
        board.set(Optional.empty());
    }

    private void check() {
        running.map(lesson -> lesson.script.goals())
                .filter(goals -> step < goals.size() && goals.get(step).getAsBoolean())
                .ifPresent(goals -> go(1));
    }

    private void go(int steps) {
        running.ifPresent(lesson -> {
            int last = lesson.script.goals().size();
            step = Math.min(last, step + steps);
            text.setText(lesson.paragraphs.get(step + 1));
            count.setText(step == last ? "Done" : "Step " + (step + 1) + " of " + last);
            skip.setVisible(step < last);
        });
    }
}
