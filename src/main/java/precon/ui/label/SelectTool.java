package precon.ui.label;

import java.util.List;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import precon.cloud.PointSet;
import precon.picture.Look;
import precon.render.Pick;
import precon.segment.objects.Pieces;
import precon.ui.desk.Desk;
import precon.ui.state.Session;
import precon.ui.state.Values;
import precon.ui.view.MouseTool;
import precon.ui.view.Pointer;

/** Leaves clicks to select, and lights up the object under the pointer, since neighbours' tints can be alike. */
final class SelectTool implements MouseTool {
    private static final double GLOW = 0.35;

    private final Session session;
    private final ObjectProperty<Optional<String>> under = new SimpleObjectProperty<>(Optional.empty());

    SelectTool(Desk desk) {
        session = desk.session();
        desk.sceneView().view().hoverProperty().subscribe(inside -> cancel());
        desk.paint(Values.derived(this::glow, under, session.scene()));
    }

    private List<Look.Patch> glow() {
        return session.scene().getValue().stream()
                .flatMap(scene -> under.get().flatMap(scene::object).filter(object -> !object.isTable()).stream()
                        .flatMap(object -> Pieces.cutFromScan(scene, object).stream()
                                .map(points ->
                                        new Look.Patch(object.name(), PointSet.all(points.size()), 0xFFFFFF, GLOW))))
                .toList();
    }

    @Override
    public void moved(Pointer pointer) {
        under.set(pointer.pick().map(Pick::tag));
    }

    @Override
    public boolean cancel() {
        under.set(Optional.empty());
        return false;
    }

    @Override
    public String hint() {
        return "Click an object to select it, Shift+click for more. Drag to orbit. N names a role; V marks the scene valid, X invalid.";
    }
}
