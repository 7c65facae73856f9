package precon.ui.learn;

import atlantafx.base.theme.Styles;
import java.util.Optional;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import precon.scene.Scene;
import precon.ui.desk.Desk;
import precon.ui.desk.Training;
import precon.ui.state.Values;
import precon.ui.widget.Widgets;

/** The forest's verdict over the 3D view, in words. */
final class VerdictBanner {
    private VerdictBanner() {}

    static void addTo(Desk desk, ObservableValue<Optional<Explained>> explained) {
        var icon = new FontIcon();
        Label text = Widgets.named("verdict", Widgets.styled(Widgets.text(""), "verdict-title"));
        text.setGraphic(icon);
        text.setGraphicTextGap(8);
        Label outdated = Widgets.named(
                "verdict-outdated",
                Widgets.styled(
                        new Label("Out of date: this is from before your last edit."),
                        Styles.WARNING,
                        Styles.TEXT_SMALL));
        Training training = desk.training();
        var banner = Widgets.styled(
                new VBox(
                        text,
                        Widgets.shownWhile(Values.lasting(training.current().map(Optional::isEmpty)), outdated)),
                "banner");
        text.maxWidthProperty().bind(desk.sceneView().widthProperty().subtract(44));
        banner.setMouseTransparent(true);
        Values.follow(
                () -> {
                    Optional<Explained> shown = explained
                            .getValue()
                            .filter(known -> desk.session()
                                    .scene()
                                    .getValue()
                                    .map(Scene::name)
                                    .equals(Optional.of(known.judged().scene().name())));
                    banner.setVisible(shown.isPresent());
                    shown.ifPresent(known -> {
                        boolean valid = known.why().prediction().valid();
                        text.setText(known.headline());
                        icon.setIconCode(valid ? Feather.CHECK_CIRCLE : Feather.X_CIRCLE);
                        Styles.addStyleClass(text, valid ? "valid" : "invalid", "valid", "invalid");
                    });
                },
                explained,
                desk.session().scene());
        desk.banner(banner);
    }
}
