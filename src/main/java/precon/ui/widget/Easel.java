package precon.ui.widget;

import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.layout.Region;
import javafx.scene.paint.Color;
import precon.ui.state.Appearance;

/** A canvas that fills its place, and is painted again when that or the theme changes. */
public abstract class Easel extends Region {
    private final Canvas canvas = new Canvas();
    private final Appearance appearance;

    protected Easel(Appearance appearance) {
        this.appearance = appearance;
        canvas.setManaged(false);
        getChildren().add(canvas);
        appearance.dark().subscribe((before, dark) -> requestLayout());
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

    protected final Color ink() {
        return Color.web(appearance.dark().get() ? "#e6edf3" : "#1f2328");
    }

    protected final Color faint() {
        return Color.web(appearance.dark().get() ? "#59626d" : "#a5aeb8");
    }

    protected final Color paper() {
        return Color.web(appearance.dark().get() ? "#0d1117" : "#ffffff");
    }

    protected final Color accent() {
        return Color.web(appearance.dark().get() ? "#58a6ff" : "#0969da");
    }
}
