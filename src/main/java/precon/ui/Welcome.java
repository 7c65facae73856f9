package precon.ui;

import atlantafx.base.theme.Styles;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import precon.ui.lesson.Lesson;
import precon.ui.state.Jobs;
import precon.ui.widget.Widgets;
import precon.workbench.Sample;

/** The first screen: the samples, a place to drop files, and recent projects. */
final class Welcome extends ScrollPane {
    private static final double CARD_WIDTH = 188;
    private static final double COVER_HEIGHT = 105;

    private final Opener opener;
    private final FlowPane recent = new FlowPane(6, 6);

    Welcome(Jobs jobs, Opener opener) {
        this.opener = opener;
        var cards = new FlowPane(12, 12);
        jobs.run(
                "",
                progress -> Sample.shipped(),
                samples -> samples.forEach(sample -> cards.getChildren().add(card(sample))));
        var lessons = new FlowPane(6, 6, Widgets.styled(new Label("Lessons"), Styles.TITLE_4));
        Arrays.stream(Lesson.values())
                .forEach(lesson -> lessons.getChildren()
                        .add(Widgets.named(
                                "lesson-" + lesson.id(),
                                Widgets.button(
                                        lesson.title(), "A few minutes, step by step", () -> opener.open(lesson)))));
        HBox drop = Widgets.styled(
                Widgets.row(
                        new FontIcon(Feather.DOWNLOAD),
                        Widgets.text("Drop scans, a folder, a scene table or a project anywhere in this window"),
                        Widgets.spacer(),
                        Widgets.styled(
                                Widgets.button("Open files...", "Scans or a scene table", opener::chooseFiles),
                                Styles.ACCENT),
                        Widgets.button("Open folder...", "A project, or a folder of scans", opener::chooseFolder),
                        Widgets.button("New project", "Start with no scenes", opener::startBlank)),
                "drop-zone");
        drop.setSpacing(10);
        recent.managedProperty().bind(recent.visibleProperty());
        var page = new VBox(
                14,
                new VBox(
                        2,
                        Widgets.styled(new Label("Precon"), Styles.TITLE_1),
                        Widgets.styled(
                                Widgets.hint("In which arrangements of objects can a robot run this skill, and why?"),
                                "tagline")),
                drop,
                recent,
                Widgets.row(
                        Widgets.styled(new Label("Samples"), Styles.TITLE_4),
                        Widgets.hint("All are synthetic. Your edits go to a copy.")),
                cards,
                lessons);
        page.setMaxWidth(6 * (CARD_WIDTH + 14) + 38);
        page.setPadding(new Insets(22, 24, 22, 24));
        var centred = new StackPane(page);
        centred.setAlignment(Pos.TOP_CENTER);
        setContent(centred);
        setFitToWidth(true);
        setId("welcome");
    }

    void showRecent(List<Path> projects) {
        recent.setVisible(!projects.isEmpty());
        recent.getChildren().setAll(Widgets.styled(new Label("Recent"), Styles.TITLE_4));
        projects.forEach(folder -> recent.getChildren()
                .add(Widgets.button(
                        String.valueOf(folder.getFileName()), folder.toString(), () -> opener.open(List.of(folder)))));
    }

    private Node card(Sample sample) {
        var cover = new ImageView(new Image(sample.cover().toUri().toString(), true));
        cover.setFitWidth(CARD_WIDTH);
        cover.setFitHeight(COVER_HEIGHT);
        var text = new VBox(
                2,
                Widgets.styled(new Label(sample.title()), Styles.TEXT_BOLD),
                Widgets.styled(Widgets.hint(sample.summary()), Styles.TEXT_SMALL));
        text.setPadding(new Insets(8, 10, 8, 10));
        var content = new VBox(cover, text);
        content.setPrefSize(CARD_WIDTH, COVER_HEIGHT + 80);
        content.setMinSize(USE_PREF_SIZE, USE_PREF_SIZE);
        content.setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
        Button card = Widgets.named(
                "sample-" + sample.folder().getFileName(), Widgets.styled(new Button("", content), "sample-card"));
        card.setContentDisplay(ContentDisplay.GRAPHIC_ONLY);
        card.setAccessibleText(sample.title());
        card.setOnAction(event -> opener.open(sample));
        return card;
    }
}
