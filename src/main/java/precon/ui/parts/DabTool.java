package precon.ui.parts;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.geometry.Point2D;
import javafx.scene.Cursor;
import javafx.scene.layout.Pane;
import javafx.scene.paint.Color;
import javafx.scene.shape.Circle;
import javafx.scene.shape.Polyline;
import precon.picture.Look;
import precon.picture.Projection;
import precon.render.Pick;
import precon.scene.SceneObject;
import precon.ui.view.MouseTool;
import precon.ui.view.PictureView;
import precon.ui.view.Pointer;
import precon.ui.widget.Widgets;
import precon.workbench.DabObject;

/** Dabs the chosen part's object. A drag that starts anywhere else orbits. */
final class DabTool implements MouseTool {
    private final PartEditing editing;
    private final Pane sheet;
    private final Circle ring = Widgets.styled(new Circle(), "dab-ring");
    private final Polyline trail = Widgets.styled(new Polyline(), "dab-trail");
    private final List<DabObject.Dab> dabs = new ArrayList<>();
    private Optional<SceneObject> dabbed = Optional.empty();
    private boolean inside;
    private Point2D last = Point2D.ZERO;

    DabTool(PartEditing editing, PictureView view) {
        this.editing = editing;
        sheet = view.sketch();
        ring.radiusProperty().bind(editing.brushPixels);
        ring.visibleProperty().bind(view.hoverProperty());
        trail.strokeWidthProperty().bind(editing.brushPixels.multiply(2));
    }

    @Override
    public boolean pressed(Pointer pointer) {
        dabbed = pointer.pick().flatMap(pick -> editing.target(pick.tag()));
        if (dabbed.isPresent()) {
            inside = editing.outside.get() == pointer.shift();
            last = new Point2D(pointer.x(), pointer.y());
            trail.setStroke(inside ? Color.WHITE : Color.BLACK);
            sheet.getChildren().add(trail);
            dragged(pointer);
        }
        return dabbed.isPresent();
    }

    @Override
    public void dragged(Pointer pointer) {
        var here = new Point2D(pointer.x(), pointer.y());
        Projection view = pointer.frame().view();
        int steps = 1 + (int) (2 * here.distance(last) / ring.getRadius());
        for (int step = 1; step <= steps; step++) {
            Point2D at = last.interpolate(here, (double) step / steps);
            new Pointer(at.getX(), at.getY(), pointer.frame(), false, false, 0)
                    .pick()
                    .filter(pick -> dabbed.map(SceneObject::name).equals(Optional.of(pick.tag())))
                    .map(Pick::position)
                    .ifPresent(centre -> dabs.add(new DabObject.Dab(
                            centre, ring.getRadius() * view.inView(centre).z() / view.focal())));
        }
        last = here;
        trail.getPoints().addAll(pointer.x(), pointer.y());
        moved(pointer);
    }

    @Override
    public void released(Pointer pointer) {
        dabbed.ifPresent(object ->
                editing.dab(object, List.copyOf(dabs), pointer.frame().view().eye(), inside));
        cancel();
        moved(pointer);
    }

    @Override
    public boolean clicked(Pointer pointer) {
        pointer.pick().map(Pick::tag).filter(tag -> !tag.equals(Look.BACKDROP)).ifPresent(editing::explainMiss);
        return true;
    }

    @Override
    public void moved(Pointer pointer) {
        ring.setCenterX(pointer.x());
        ring.setCenterY(pointer.y());
        if (ring.getParent() == null) {
            sheet.getChildren().add(ring);
        }
    }

    @Override
    public boolean cancel() {
        boolean underWay = dabbed.isPresent();
        dabbed = Optional.empty();
        dabs.clear();
        trail.getPoints().clear();
        sheet.getChildren().removeAll(trail, ring);
        return underWay;
    }

    @Override
    public String hint() {
        return "Click or drag on the object to dab; Shift dabs the other way. Drag beside it to orbit. Esc finishes.";
    }

    @Override
    public Cursor cursor() {
        return Cursor.CROSSHAIR;
    }
}
