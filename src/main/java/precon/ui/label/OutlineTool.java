package precon.ui.label;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import javafx.scene.Cursor;
import precon.render.select.Stencil;
import precon.ui.view.MouseTool;
import precon.ui.view.Pointer;

/** A tool that draws an outline over the view, and acts on the points inside it. */
abstract class OutlineTool implements MouseTool {
    static final double CLICK_SLACK = 4;

    final Labelling labelling;
    final List<Stencil.Spot> corners = new ArrayList<>();
    private final String title;
    private javafx.scene.shape.Polygon sketch = new javafx.scene.shape.Polygon();

    OutlineTool(Labelling labelling, String title) {
        this.labelling = labelling;
        this.title = title;
    }

    static Stencil.Spot spot(Pointer pointer) {
        return new Stencil.Spot(pointer.x(), pointer.y());
    }

    /** Starts an outline, if there is a scan to cut. */
    @Override
    public boolean pressed(Pointer pointer) {
        labelling.scan().ifPresent(scan -> corners.add(spot(pointer)));
        return !corners.isEmpty();
    }

    @Override
    public void released(Pointer pointer) {
        finish(pointer);
    }

    final void draw(List<Stencil.Spot> outline, Pointer pointer) {
        sketch.getPoints()
                .setAll(outline.stream()
                        .flatMap(corner -> Stream.of(corner.x(), corner.y()))
                        .toList());
        sketch.getStyleClass()
                .setAll("gesture", labelling.actionOf(pointer).name().toLowerCase(Locale.ROOT));
        if (sketch.getParent() == null) {
            labelling.sheet().getChildren().add(sketch);
        }
    }

    /** An outline with no extent was a click, which selects. */
    final void finish(Pointer pointer) {
        List<Stencil.Spot> outline = List.copyOf(corners);
        if (outline.isEmpty()) {
            return;
        }
        if (outline.stream().allMatch(corner -> corner.distanceTo(outline.get(0)) < CLICK_SLACK)) {
            cancel();
            labelling.desk.sceneView().select(pointer);
            return;
        }
        draw(outline, pointer);
        labelling.sweep(title, pointer, sweep -> sweep.inside(outline), sketch);
        sketch = new javafx.scene.shape.Polygon();
        corners.clear();
    }

    @Override
    public final boolean cancel() {
        boolean underWay = !corners.isEmpty();
        corners.clear();
        labelling.sheet().getChildren().remove(sketch);
        return underWay;
    }

    @Override
    public final Cursor cursor() {
        return Cursor.CROSSHAIR;
    }
}
