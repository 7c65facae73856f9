package precon.ui.widget;

import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.layout.Region;
import javafx.scene.paint.Color;
import precon.ui.state.Appearance;
import precon.ui.state.Values;

/** A canvas that fills its place, and is painted again when that or the theme changes. */
public abstract class Easel extends Region {
    private final Canvas canvas = new Canvas();
    private final BooleanProperty dark = new SimpleBooleanProperty();
    private final BooleanProperty presenting = new SimpleBooleanProperty();

    protected Easel(Appearance appearance) {

        canvas.setManaged(false);
        getChildren().add(canvas);
        // Bindings listen weakly, so an easel that is thrown away is not kept alive by the window's appearance.
        dark.bind(appearance.dark());
        presenting.bind(appearance.presenting());
        Values.follow(this::requestLayout, dark, presenting);
    }

    protected abstract void paint(GraphicsContext pen);

    @Override
    protected void layoutChildren() {
        canvas.setWidth(getWidth());
        canvas.setHeight(getHeight());
        repaint();
    }

    protected final void repaint() {
        GraphicsContext pen = canvas.getGraphicsContext2D();
        pen.clearRect(0, 0, canvas.getWidth(), canvas.getHeight());
        paint(pen);
    }

    protected final boolean isDark() {
        return dark.get();
    }

    protected final boolean isPresenting() {
        return presenting.get();
    }

    protected final Color ink() {
        return Color.web(dark.get() ? "#e6edf3" : "#1f2328");
    }

    protected final Color faint() {
        return Color.web(dark.get() ? "#59626d" : "#a5aeb8");
    }

    protected final Color paper() {
        return Color.web(dark.get() ? "#0d1117" : "#ffffff");
    }

    protected final Color accent() {
        return Color.web(dark.get() ? "#58a6ff" : "#0969da");
    }
}
