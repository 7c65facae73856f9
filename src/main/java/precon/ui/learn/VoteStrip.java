package precon.ui.learn;

import javafx.event.EventHandler;
import javafx.scene.Cursor;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseEvent;
import precon.picture.RegionFigures;
import precon.ui.state.Appearance;
import precon.ui.widget.Easel;
import precon.ui.widget.Widgets;

/** One bar for each tree, tall for valid and short for invalid. A click or an arrow key picks a tree. */
final class VoteStrip extends Easel {
    private final TreeChoice choice;

    VoteStrip(Appearance appearance, TreeChoice choice, Runnable picked) {
        super(appearance);
        this.choice = choice;
        setId("vote-strip");
        setMinSize(100, 24);
        setPrefSize(520, 24);
        setMaxSize(900, 24);
        setFocusTraversable(true);
        setCursor(Cursor.HAND);
        Tooltip.install(
                this,
                Widgets.tooltip(
                        "Each tree's vote on this scene: tall and teal is valid, short and orange invalid. Click one to see it."));
        choice.shown().subscribe(shown -> repaint());
        EventHandler<MouseEvent> pick = mouse -> choice.shown().getValue().ifPresent(shown -> {
            requestFocus();
            int count = shown.votes().size();
            choice.pickTree(Math.max(0, Math.min(count - 1, (int) (mouse.getX() / barWidth(count)))));
            picked.run();
        });
        setOnMousePressed(pick);
        setOnMouseDragged(pick);
        setOnKeyPressed(key -> {
            if (key.getCode() == KeyCode.LEFT || key.getCode() == KeyCode.RIGHT) {
                choice.stepTree(key.getCode() == KeyCode.LEFT ? -1 : 1);
                key.consume();
            }
        });
    }

    private double barWidth(int count) {
        double even = getWidth() / count;
        return even < 3 ? even : Math.min(24, Math.floor(even));
    }

    @Override
    protected void paint(GraphicsContext pen) {
        choice.shown().getValue().ifPresent(shown -> {
            double step = barWidth(shown.votes().size());
            for (int tree = 0; tree < shown.votes().size(); tree++) {
                boolean valid = shown.votes().get(tree);
                pen.setFill(Widgets.colour(RegionFigures.colour(valid)));
                pen.fillRect(tree * step, valid ? 2 : 10, step < 3 ? step : step - 1, valid ? 16 : 8);
            }
            double middle = Math.max(4, (shown.treeIndex() + 0.5) * step - 0.5);
            pen.setFill(ink());
            pen.fillPolygon(new double[] {middle, middle - 4, middle + 4}, new double[] {18.5, 24, 24}, 3);
        });
    }
}
