package precon.ui.scenes;

import atlantafx.base.theme.Styles;
import java.util.Locale;
import java.util.function.Function;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.image.ImageView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import precon.model.Prediction;
import precon.scene.Scene;
import precon.scene.Verdict;
import precon.ui.widget.Widgets;
import precon.work.Words;

/** A scene's thumbnail, name, label and vote. */
final class SceneCell extends ListCell<SceneRow> {
    private static final double BAR_WIDTH = 44;

    private final Function<Scene, Thumbnails.Subject> subjects;
    private final Thumbnails thumbnails;
    private final ImageView thumbnail = new ImageView();
    private final Label name = new Label();
    private final Label verdict = new Label();
    private final Label vote = Widgets.styled(new Label(), "vote", Styles.TEXT_SMALL);
    private final Region bar = new Region();
    private final HBox track = Widgets.styled(new HBox(bar), "vote-track", "vote");
    private final Label suspect = Widgets.explained(
            Widgets.styled(new Label("", new FontIcon(Feather.ALERT_TRIANGLE)), "suspect"),
            "The trees that never saw this scene contradict its label.");
    private final HBox content;

    SceneCell(Thumbnails thumbnails, Function<Scene, Thumbnails.Subject> subjects) {
        this.thumbnails = thumbnails;
        this.subjects = subjects;
        thumbnail.setFitWidth(Thumbnails.WIDTH);
        thumbnail.setFitHeight(Thumbnails.HEIGHT);
        track.setMinSize(14, 5);
        track.setPrefWidth(BAR_WIDTH);
        track.setMaxHeight(5);
        verdict.setMinWidth(USE_PREF_SIZE);
        vote.setMinWidth(USE_PREF_SIZE);
        var text = new VBox(
                4, Widgets.row(name, Widgets.spacer(), suspect), Widgets.row(verdict, Widgets.spacer(), track, vote));
        text.setAlignment(Pos.CENTER_LEFT);
        HBox.setHgrow(text, Priority.ALWAYS);
        content = new HBox(8, thumbnail, text);
        content.setAlignment(Pos.CENTER_LEFT);
        setPrefWidth(0);
    }

    @Override
    protected void updateItem(@Nullable SceneRow row, boolean empty) {
        super.updateItem(row, empty);
        if (empty || row == null) {
            setGraphic(null);
            return;
        }
        Verdict label = row.scene().verdict();
        name.setText(row.scene().name());
        verdict.setText(label == Verdict.UNLABELLED ? "no label" : label.word());
        verdict.getStyleClass().setAll("label", "chip", label.name().toLowerCase(Locale.ROOT));
        vote.setText(
                row.vote().map(prediction -> Words.percent(prediction.score())).orElse(""));
        track.setVisible(row.vote().isPresent());
        bar.prefWidthProperty()
                .bind(track.widthProperty()
                        .multiply(row.vote().map(Prediction::score).orElse(0.0)));
        bar.getStyleClass()
                .setAll("vote-bar", row.vote().filter(Prediction::valid).isPresent() ? "valid" : "invalid");
        suspect.setVisible(row.contradicted());
        setAccessibleText(name.getText() + ", " + verdict.getText() + ", " + vote.getText());
        thumbnails.show(subjects.apply(row.scene()), thumbnail);
        setGraphic(content);
    }
}
