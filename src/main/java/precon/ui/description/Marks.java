package precon.ui.description;

import javafx.css.PseudoClass;
import javafx.scene.control.Label;
import precon.ui.widget.Widgets;

/** Style classes that come and go. */
final class Marks {
    static final PseudoClass BROKEN = PseudoClass.getPseudoClass("broken");
    static final PseudoClass PICKED = PseudoClass.getPseudoClass("picked");
    static final PseudoClass CONCERNED = PseudoClass.getPseudoClass("concerned");

    private Marks() {}

    /** Hides a label while it has nothing to say. */
    static Label unlessEmpty(Label label) {
        return Widgets.shownWhile(label.textProperty().isNotEmpty(), label);
    }
}
