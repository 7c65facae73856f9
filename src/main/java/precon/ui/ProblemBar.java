package precon.ui;

import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import precon.ui.state.Notices;
import precon.ui.widget.Widgets;

/** Shows the latest problem across the window, until it is dismissed. */
final class ProblemBar {
    private ProblemBar() {}

    static Node of(Notices notices) {
        Label text = Widgets.named("problem-text", Widgets.text(""));
        text.textProperty().bind(notices.problem());
        text.setGraphic(new FontIcon(Feather.ALERT_TRIANGLE));
        text.setGraphicTextGap(8);
        HBox bar =
                Widgets.row(text, Widgets.spacer(), Widgets.iconButton(Feather.X, "Dismiss (Esc)", notices::dismiss));
        return Widgets.shownWhile(text.textProperty().isNotEmpty(), Widgets.styled(bar, "problem-bar"));
    }
}
