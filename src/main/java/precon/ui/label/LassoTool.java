package precon.ui.label;

import precon.ui.view.Pointer;

/** Takes the points inside a line drawn by hand. */
final class LassoTool extends OutlineTool {
    LassoTool(Labelling labelling) {
        super(labelling, "lasso");
    }

    @Override
    public void dragged(Pointer pointer) {
        if (!corners.isEmpty()) {
            corners.add(spot(pointer));
            draw(corners, pointer);
        }
    }

    @Override
    public String hint() {
        return "Drag around points. Shift makes a new object, Ctrl subtracts. A click selects; Alt+drag orbits.";
    }
}
