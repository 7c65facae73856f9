package precon.ui.label;

import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import precon.render.select.Stencil;
import precon.ui.view.Pointer;

/** Takes the points inside a polygon that is clicked corner by corner. */
final class PolygonTool extends OutlineTool {
    private static final double CLOSING_REACH = 8;

    private Optional<Pointer> last = Optional.empty();

    PolygonTool(Labelling labelling) {
        super(labelling, "polygon");
        // The corners are places on the screen, which mean something else from another camera.
        labelling.desk.sceneView().view().camera().subscribe(moved -> cancel());
    }

    @Override
    public boolean pressed(Pointer pointer) {
        if (labelling.scan().isEmpty()) {
            return false;
        }
        Stencil.Spot here = spot(pointer);
        boolean repeated = !corners.isEmpty() && here.distanceTo(corners.get(corners.size() - 1)) < CLICK_SLACK;
        if (corners.size() >= 3 && (repeated || here.distanceTo(corners.get(0)) < CLOSING_REACH)) {
            finish(pointer);
        } else if (!repeated) {
            corners.add(here);
            moved(pointer);
        }
        return true;
    }

    /** The outline goes on until it is closed. */
    @Override
    public void released(Pointer pointer) {}

    @Override
    public void moved(Pointer pointer) {
        last = Optional.of(pointer);
        if (!corners.isEmpty()) {
            draw(Stream.concat(corners.stream(), Stream.of(spot(pointer))).toList(), pointer);
        }
    }

    @Override
    public boolean key(KeyEvent key) {
        if (corners.isEmpty()) {
            return false;
        }
        if (key.getCode() == KeyCode.ENTER) {
            last.filter(pointer -> corners.size() >= 3)
                    .ifPresent(pointer -> finish(new Pointer(
                            pointer.x(), pointer.y(), pointer.frame(), key.isShiftDown(), key.isShortcutDown(), 1)));
            return true;
        }
        if (key.getCode() == KeyCode.BACK_SPACE
                || key.getCode() == KeyCode.DELETE
                || (key.getCode() == KeyCode.Z && key.isShortcutDown())) {
            corners.remove(corners.size() - 1);
            if (corners.isEmpty()) {
                cancel();
            }
            last.ifPresent(this::moved);
            return true;
        }
        return false;
    }

    @Override
    public String hint() {
        return "Click the corners; Backspace takes one back. Enter or a double click closes, with Shift for a new object or Ctrl to subtract.";
    }
}
