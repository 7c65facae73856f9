package precon.ui.label;

import atlantafx.base.theme.Styles;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import org.controlsfx.control.RangeSlider;
import precon.geometry.Box;
import precon.picture.Picture;
import precon.ui.desk.Desk;
import precon.ui.state.Values;
import precon.ui.view.SceneView;
import precon.ui.widget.Widgets;
import precon.work.Words;

/** A slider with two thumbs that shows only the points between two heights. A thumb at its end clips nothing. */
final class ClipBar {
    private static final double MARGIN = 0.02;

    private final Labelling labelling;
    private final RangeSlider slider = Widgets.named("label-clip", new RangeSlider(0, 1, 0, 1));
    private final Label shown = Widgets.styled(new Label(), Styles.TEXT_MUTED, Styles.TEXT_SMALL);
    private final HBox root;
    private Box range = Picture.EMPTY.focus();

    ClipBar(Labelling labelling) {
        this.labelling = labelling;
        Desk desk = labelling.desk;
        slider.setBlockIncrement(0.02);
        // While it has the focus, the slider keeps every key from the menus.
        slider.addEventFilter(
                MouseEvent.MOUSE_RELEASED, release -> desk.sceneView().view().requestFocus());
        HBox.setHgrow(slider, Priority.ALWAYS);
        shown.setMinWidth(96);
        shown.setAlignment(Pos.CENTER_RIGHT);
        var title = Widgets.whole(new Label("Clip"));
        root = Widgets.row(
                title, Widgets.explained(slider, "Show and take only the points between two heights"), shown);
        Values.follow(this::clip, slider.lowValueProperty(), slider.highValueProperty(), desk.active());
        desk.session().document().subscribe(opened -> {
            slider.setLowValue(0);
            slider.setHighValue(1);
        });
    }

    Node root() {
        return root;
    }

    private void clip() {
        SceneView view = labelling.desk.sceneView();
        // While it clips, the scale stays, so that the same heights hold from scene to scene.
        if (Double.isInfinite(labelling.lowest.get()) && Double.isInfinite(labelling.highest.get())) {
            range = view.view().picture().get().focus().grownBy(MARGIN);
        }
        boolean active = labelling.desk.active().getValue();
        double lowest = active && slider.getLowValue() > 0 ? heightAt(slider.getLowValue()) : Double.NEGATIVE_INFINITY;
        double highest =
                active && slider.getHighValue() < 1 ? heightAt(slider.getHighValue()) : Double.POSITIVE_INFINITY;
        labelling.lowest.set(lowest);
        labelling.highest.set(highest);
        view.clipTo(lowest, highest);
        shown.setText(words(lowest, highest));
    }

    private double heightAt(double share) {
        return range.min().z() + share * range.size().z();
    }

    private static String words(double lowest, double highest) {
        if (Double.isInfinite(lowest)) {
            return Double.isInfinite(highest) ? "all heights" : "under " + Words.length(highest);
        }
        return Double.isInfinite(highest)
                ? "over " + Words.length(lowest)
                : Words.length(lowest) + " to " + Words.length(highest);
    }
}
