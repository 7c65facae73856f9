package precon.ui.scenes;

import atlantafx.base.theme.Styles;
import java.util.Locale;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.image.ImageView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import precon.model.Prediction;
import precon.scene.Verdict;
import precon.ui.widget.LateCell;
import precon.ui.widget.Widgets;
import precon.work.Words;

/** A scene's thumbnail, name, label and vote. */
final class SceneCard implements LateCell.Content<SceneRow> {
    private static final double BAR_WIDTH = 44;

    private final Thumbnails thumbnails;
    private final ImageView thumbnail = new ImageView();
    private final Label name = new Label();
    private final Label verdict = Widgets.styled(new Label(), "chip");
    private final Label vote = Widgets.styled(new Label(), "vote", Styles.TEXT_SMALL);
    private final Region bar = Widgets.styled(new Region(), "vote-bar");
    private final HBox track = Widgets.styled(new HBox(bar), "vote-track", "vote");
    private final Label suspect = Widgets.explained(
            Widgets.styled(new Label("", new FontIcon(Feather.ALERT_TRIANGLE)), "suspect"),
            "The trees that never saw this scene contradict its label.");
    private final HBox root;

    SceneCard(Thumbnails thumbnails) {
        this.thumbnails = thumbnails;
        thumbnail.setFitWidth(Thumbnails.WIDTH);
        thumbnail.setFitHeight(Thumbnails.HEIGHT);
        track.setMinSize(14, 5);
        track.setPrefWidth(BAR_WIDTH);
        track.setMaxHeight(5);
        var text = new VBox(
                4,
                Widgets.row(name, Widgets.spacer(), suspect),
                Widgets.row(Widgets.whole(verdict), Widgets.spacer(), track, Widgets.whole(vote)));
        text.setAlignment(Pos.CENTER_LEFT);
        HBox.setHgrow(text, Priority.ALWAYS);
        root = new HBox(8, thumbnail, text);
        root.setAlignment(Pos.CENTER_LEFT);
    }

    @Override
    public Node root() {
        return root;
    }

    @Override
    public void show(SceneRow row) {
        Verdict label = row.scene().verdict();
        name.setText(row.scene().name());
        verdict.setText(label == Verdict.UNLABELLED ? "no label" : label.word());
        Widgets.restyle(verdict, "label", "chip", label.name().toLowerCase(Locale.ROOT));
        vote.setText(
                row.vote().map(prediction -> Words.percent(prediction.score())).orElse(""));
        track.setVisible(row.vote().isPresent());
        bar.prefWidthProperty()
                .bind(track.widthProperty()
                        .multiply(row.vote().map(Prediction::score).orElse(0.0)));
        Widgets.restyle(bar, "vote-bar", row.vote().filter(Prediction::valid).isPresent() ? "valid" : "invalid");
        suspect.setVisible(row.contradicted());
        root.setAccessibleText(name.getText() + ", " + verdict.getText() + ", " + vote.getText());
        thumbnails.show(new Thumbnails.Subject(row.labelSets(), row.scene(), row.backdrop()), thumbnail);
    }
}
