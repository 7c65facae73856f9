package precon.ui.state;

import javafx.beans.property.BooleanProperty;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleDoubleProperty;
import precon.render.Screen;

/** How the whole window looks. */
public final class Appearance {
    private final BooleanProperty dark = new SimpleBooleanProperty(true);
    private final BooleanProperty presenting = new SimpleBooleanProperty();
    private final DoubleProperty pointSize = new SimpleDoubleProperty(1);

    public BooleanProperty dark() {
        return dark;
    }

    /** Large text and points, and few panels. */
    public BooleanProperty presenting() {
        return presenting;
    }

    /** 1 makes surfaces look solid. */
    public DoubleProperty pointSize() {
        return pointSize;
    }

    public Screen.Backdrop backdrop() {
        return dark.get() ? Screen.Backdrop.DARK : Screen.Backdrop.LIGHT;
    }
}
