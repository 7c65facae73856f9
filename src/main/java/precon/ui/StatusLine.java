package precon.ui;

import atlantafx.base.theme.Styles;
import java.util.Optional;
import javafx.animation.Animation;
import javafx.animation.KeyFrame;
import javafx.animation.PauseTransition;
import javafx.animation.Timeline;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.HBox;
import javafx.util.Duration;
import org.controlsfx.control.StatusBar;
import precon.ui.desk.Desk;
import precon.ui.state.Job;
import precon.ui.state.Jobs;
import precon.ui.state.Values;
import precon.ui.view.MouseTool;
import precon.ui.widget.Widgets;

/** The foot of the window: news or the tool's hint, and the progress of long work with its Cancel. */
final class StatusLine extends StatusBar {
    /** Shorter work would only make the bar flicker. */
    private static final double SHOWN_AFTER_SECONDS = 0.3;

    private final Jobs jobs;
    private final Label work = new Label();
    private final ProgressBar bar = Widgets.styled(new ProgressBar(0), Styles.SMALL);
    private final HBox progress = Widgets.row(
            work,
            bar,
            Widgets.named(
                    "cancel-job",
                    Widgets.button("Cancel", "Stop this work", () -> shownJob().ifPresent(Job::cancel))));

    StatusLine(Desk desk, ObservableValue<Boolean> showsView) {
        jobs = desk.jobs();
        var news = new SimpleStringProperty("");
        var fade = new PauseTransition(Duration.seconds(6));
        fade.setOnFinished(event -> news.set(""));
        desk.notices().news().subscribe(text -> {
            news.set(text);
            fade.playFromStart();
        });
        ObservableValue<MouseTool> tool = desk.sceneView().view().tool();
        textProperty()
                .bind(Values.derived(
                        () -> !news.get().isEmpty() || !showsView.getValue()
                                ? news.get()
                                : tool.getValue().hint().isEmpty()
                                        ? "Drag to orbit, right-drag to pan, scroll to zoom. V marks a scene valid, X invalid."
                                        : tool.getValue().hint(),
                        news,
                        tool,
                        showsView));

        setFocusTraversable(false);
        bar.setPrefWidth(140);
        Widgets.whole(progress);
        getRightItems().add(progress);
        progress.managedProperty().bind(progress.visibleProperty());
        var poll = new Timeline(new KeyFrame(Duration.millis(100), event -> showProgress()));
        poll.setCycleCount(Animation.INDEFINITE);
        jobs.running().subscribe(() -> {
            if (jobs.running().stream().allMatch(job -> job.title().isEmpty())) {
                poll.stop();
                showProgress();
            } else {
                poll.play();
            }
        });
        showProgress();
    }

    private Optional<Job> shownJob() {
        return jobs.running().stream()
                .filter(job -> !job.title().isEmpty() && !job.isCancelled() && job.seconds() > SHOWN_AFTER_SECONDS)
                .findFirst();
    }

    private void showProgress() {
        Optional<Job> job = shownJob();
        progress.setVisible(job.isPresent());
        work.setText(job.map(Job::title).orElse(""));
        bar.setProgress(job.map(Job::fraction).orElse(0.0));
    }
}
