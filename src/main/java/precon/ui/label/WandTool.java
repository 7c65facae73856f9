package precon.ui.label;

import javafx.scene.Cursor;
import precon.ui.view.MouseTool;
import precon.ui.view.Pointer;
import precon.workbench.CorrectObjects;

/** Takes the surface under a click, as far as its gaps and creases. */
final class WandTool implements MouseTool {
    private final Labelling labelling;

    WandTool(Labelling labelling) {
        this.labelling = labelling;
    }

    @Override
    public boolean clicked(Pointer pointer) {
        if (labelling.scan().isEmpty()) {
            return false;
        }
        double lowest = labelling.lowest.get();
        double highest = labelling.highest.get();
        pointer.pick()
                .ifPresent(pick -> labelling.cut(
                        "wand", pointer, scene -> CorrectObjects.pieceAt(scene, pick, lowest, highest), () -> {}));
        return true;
    }

    @Override
    public String hint() {
        return "Click a surface to take it up to its creases. Shift makes a new object, Ctrl subtracts. A drag orbits.";
    }

    @Override
    public Cursor cursor() {
        return Cursor.HAND;
    }
}
