package precon.ui;

import atlantafx.base.theme.PrimerDark;
import atlantafx.base.theme.PrimerLight;
import java.util.List;
import java.util.Objects;
import javafx.application.Application;
import javafx.css.PseudoClass;
import javafx.scene.paint.Color;
import precon.ui.state.Appearance;

/** Dresses a window in the light or the dark theme. */
final class Theme {
    private Theme() {}

    static void apply(javafx.scene.Scene scene, Appearance appearance) {
        scene.getStylesheets()
                .add(Objects.requireNonNull(Theme.class.getResource("/precon/theme/precon.css"))
                        .toExternalForm());
        for (String panel : List.of("label", "importing", "parts", "description", "evaluate")) {
            scene.getStylesheets()
                    .add(Objects.requireNonNull(Theme.class.getResource("/precon/theme/" + panel + ".css"))
                            .toExternalForm());
        }
        appearance.dark().subscribe(dark -> {
            Application.setUserAgentStylesheet(
                    (dark ? new PrimerDark() : new PrimerLight()).getUserAgentStylesheetBSS());
            // This shows until the first frame, and in a window that has just grown.
            scene.setFill(Color.web(dark ? "#0d1117" : "#ffffff"));
        });
        appearance
                .presenting()
                .subscribe(large ->
                        scene.getRoot().pseudoClassStateChanged(PseudoClass.getPseudoClass("presenting"), large));
    }
}
