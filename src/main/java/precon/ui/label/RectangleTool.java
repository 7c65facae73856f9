package precon.ui.label;

import java.util.List;
import precon.render.select.Stencil;
import precon.ui.view.Pointer;

/** Takes the points inside a dragged rectangle. */
final class RectangleTool extends OutlineTool {
    RectangleTool(Labelling labelling) {
        super(labelling, "rectangle");
    }

    @Override
    public void dragged(Pointer pointer) {
        if (!corners.isEmpty()) {
            Stencil.Spot start = corners.get(0);
            corners.clear();
            corners.addAll(List.of(
                    start,
                    new Stencil.Spot(pointer.x(), start.y()),
                    spot(pointer),
                    new Stencil.Spot(start.x(), pointer.y())));
            draw(corners, pointer);
        }
    }

    @Override
    public String hint() {
        return "Drag over points. Shift makes a new object, Ctrl subtracts. A click selects; Alt+drag orbits.";
    }
}
