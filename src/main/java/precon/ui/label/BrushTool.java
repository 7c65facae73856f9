package precon.ui.label;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.scene.Cursor;
import javafx.scene.image.ImageView;
import javafx.scene.image.PixelWriter;
import javafx.scene.image.WritableImage;
import javafx.scene.shape.Circle;
import precon.geometry.Vec3;
import precon.picture.Projection;
import precon.render.Frame;
import precon.render.Pick;
import precon.render.select.Sweep;
import precon.ui.view.MouseTool;
import precon.ui.view.Pointer;
import precon.ui.widget.Widgets;
import precon.workbench.CorrectObjects;

/** Takes the points in a ball that rolls over the surface under the pointer. */
final class BrushTool implements MouseTool {
    private static final double PIXELS_PER_DAB = 3;

    private final Labelling labelling;
    private final Circle ring = Widgets.styled(new Circle(), "brush-ring");
    private final List<Vec3> dabs = new ArrayList<>();
    private Optional<Stroke> stroke = Optional.empty();
    private Optional<Pointer> last = Optional.empty();

    /** The wet paint is drawn from the frame's depths alone, so it shows at once however large the cloud is. */
    private record Stroke(Pointer start, double radius, WritableImage paint, ImageView sketch, int colour) {}

    BrushTool(Labelling labelling) {
        this.labelling = labelling;
        labelling.brushRadius.subscribe(() -> last.ifPresent(this::moved));
        ring.visibleProperty().bind(labelling.desk.sceneView().view().hoverProperty());
    }

    @Override
    public boolean pressed(Pointer pointer) {
        if (labelling.scan().isEmpty()) {
            return false;
        }
        Projection view = pointer.frame().view();
        var paint = new WritableImage((int) Math.ceil(view.width()), (int) Math.ceil(view.height()));
        var sketch = new ImageView(paint);
        labelling.sheet().getChildren().add(0, sketch);
        int colour = labelling.actionOf(pointer) == CorrectObjects.Action.SUBTRACT ? 0x99F0803C : 0x9956B4E9;
        stroke = Optional.of(new Stroke(pointer, labelling.brushRadius.get(), paint, sketch, colour));
        last = Optional.of(pointer);
        dragged(pointer);
        return true;
    }

    @Override
    public void dragged(Pointer pointer) {
        Pointer from = last.orElse(pointer);
        int steps = 1 + (int) (Math.hypot(pointer.x() - from.x(), pointer.y() - from.y()) / PIXELS_PER_DAB);
        stroke.ifPresent(wet -> {
            for (int step = 1; step <= steps; step++) {
                double share = (double) step / steps;
                pointer.frame()
                        .pickNear(
                                from.x() + share * (pointer.x() - from.x()),
                                from.y() + share * (pointer.y() - from.y()),
                                2)
                        .map(Pick::position)
                        .filter(centre ->
                                dabs.isEmpty() || centre.distanceTo(dabs.get(dabs.size() - 1)) > wet.radius / 4)
                        .ifPresent(centre -> dab(wet, pointer.frame(), centre));
            }
        });
        moved(pointer);
    }

    private void dab(Stroke wet, Frame frame, Vec3 centre) {
        dabs.add(centre);
        Projection view = frame.view();
        Vec3 at = view.project(centre);
        double reach = Sweep.reachOnScreen(view, centre, wet.radius);
        PixelWriter pixels = wet.paint.getPixelWriter();
        int left = (int) Math.max(0, at.x() - reach);
        int right = (int) Math.min(wet.paint.getWidth(), at.x() + reach + 1);
        for (int y = (int) Math.max(0, at.y() - reach); y < Math.min(wet.paint.getHeight(), at.y() + reach); y++) {
            for (int x = left; x < right; x++) {
                if (view.pointAt(x + 0.5, y + 0.5, frame.depthAt(x + 0.5, y + 0.5))
                                .distanceTo(centre)
                        <= wet.radius) {
                    pixels.setArgb(x, y, wet.colour);
                }
            }
        }
    }

    @Override
    public void released(Pointer pointer) {
        List<Vec3> centres = List.copyOf(dabs);
        stroke.ifPresent(wet ->
                labelling.sweep("brush stroke", wet.start, sweep -> sweep.within(centres, wet.radius), wet.sketch));
        stroke = Optional.empty();
        dabs.clear();
    }

    @Override
    public void moved(Pointer pointer) {
        last = Optional.of(pointer);
        Projection view = pointer.frame().view();
        double depth = pointer.pick()
                .map(pick -> view.inView(pick.position()).z())
                .orElse(view.camera().distance());
        ring.setCenterX(pointer.x());
        ring.setCenterY(pointer.y());
        ring.setRadius(view.focal() * labelling.brushRadius.get() / depth);
        if (ring.getParent() == null) {
            labelling.sheet().getChildren().add(ring);
        }
    }

    @Override
    public boolean cancel() {
        boolean underWay = stroke.isPresent();
        stroke.ifPresent(wet -> labelling.sheet().getChildren().remove(wet.sketch));
        labelling.sheet().getChildren().remove(ring);
        stroke = Optional.empty();
        last = Optional.empty();
        dabs.clear();
        return underWay;
    }

    @Override
    public String hint() {
        return "Paint over points; [ and ] change the size. Shift makes a new object, Ctrl subtracts. Alt+drag orbits.";
    }

    @Override
    public Cursor cursor() {
        return Cursor.CROSSHAIR;
    }
}
