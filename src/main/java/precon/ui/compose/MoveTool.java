package precon.ui.compose;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import javafx.beans.property.ObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;
import precon.geometry.Axis;
import precon.geometry.Rotation;
import precon.geometry.Vec3;
import precon.label.Arranging;
import precon.project.Edit;
import precon.scene.Scene;
import precon.ui.state.Session;
import precon.ui.view.MouseTool;
import precon.ui.view.Pointer;

/** Drags an object across the table, or the selection by a handle. The scene is previewed until the button is let go. */
final class MoveTool implements MouseTool {
    private static final double SNAP_METRES = 0.01;
    private static final double SNAP_RADIANS = Math.toRadians(15);
    private static final double CLICK_PIXELS = 3;

    private final Session session;
    private final ObservableValue<Optional<Handles>> handles;
    private @Nullable Drag drag;

    /** The pointer is followed on the plane through {@code anchor}, across {@code normal}. Without a grip it slides. */
    private record Drag(
            Scene start, Set<String> moved, Pointer pressed, Optional<Handles.Grip> grip, Vec3 anchor, Vec3 normal) {
        Optional<Vec3> follow(Pointer pointer) {
            return pressed.frame().view().pointOnPlane(pointer.x(), pointer.y(), anchor, normal);
        }

        boolean turns() {
            return grip.filter(Handles.Grip::turns).isPresent();
        }
    }

    MoveTool(Session session, ObservableValue<Optional<Handles>> handles) {
        this.session = session;
        this.handles = handles;
    }

    @Override
    public boolean pressed(Pointer pointer) {
        drag = session.scene()
                .getValue()
                .flatMap(scene -> byHandle(scene, pointer).or(() -> byObject(scene, pointer)))
                .orElse(null);
        return drag != null;
    }

    private Optional<Drag> byHandle(Scene scene, Pointer pointer) {
        return handles.getValue()
                .flatMap(shown -> shown.under(pointer).map(grip -> {
                    Vec3 axis = grip.axis().direction();
                    Vec3 facing = axis.cross(pointer.frame().view().ray(pointer.x(), pointer.y()))
                            .cross(axis)
                            .unit();
                    return new Drag(
                            scene,
                            session.selection().objects().get(),
                            pointer,
                            Optional.of(grip),
                            shown.centre(),
                            grip.turns() ? axis : facing);
                }));
    }

    /** A press with Shift only selects. The table is not dragged, so that a drag on it orbits. */
    private Optional<Drag> byObject(Scene scene, Pointer pointer) {
        return pointer.pick()
                .filter(pick -> !pointer.shift()
                        && !pointer.shortcut()
                        && scene.object(pick.tag())
                                .filter(object -> !object.isTable())
                                .isPresent())
                .map(pick -> {
                    ObjectProperty<Set<String>> selected = session.selection().objects();
                    if (!selected.get().contains(pick.tag())) {
                        selected.set(Set.of(pick.tag()));
                    }
                    return new Drag(scene, selected.get(), pointer, Optional.empty(), pick.position(), Vec3.UP);
                });
    }

    @Override
    public void dragged(Pointer pointer) {
        Drag now = drag;
        if (now == null
                || (session.preview().getValue().isEmpty()
                        && Math.hypot(pointer.x() - now.pressed.x(), pointer.y() - now.pressed.y()) < CLICK_PIXELS)) {
            return;
        }
        now.follow(now.pressed)
                .ifPresent(from ->
                        now.follow(pointer).ifPresent(to -> session.preview(moved(now, from, to, pointer.shift()))));
    }

    private static Scene moved(Drag drag, Vec3 from, Vec3 to, boolean snap) {
        if (drag.turns()) {
            Vec3 before = from.minus(drag.anchor);
            Vec3 after = to.minus(drag.anchor);
            double angle = Math.atan2(before.cross(after).dot(drag.normal), before.dot(after));
            return Arranging.turning(
                    drag.start,
                    drag.moved,
                    drag.anchor,
                    Rotation.about(drag.normal, snapped(angle, SNAP_RADIANS, snap)));
        }
        Vec3 shift = Vec3.ZERO;
        for (Axis axis : drag.grip.map(grip -> List.of(grip.axis())).orElse(List.of(Axis.X, Axis.Y))) {
            shift = shift.with(axis, snapped(to.minus(from).along(axis), SNAP_METRES, snap));
        }
        return drag.start.shifting(drag.moved, shift);
    }

    private static double snapped(double value, double step, boolean snap) {
        return snap ? Math.rint(value / step) * step : value;
    }

    @Override
    public void released(Pointer pointer) {
        Drag ended = drag;
        drag = null;
        if (ended != null) {
            session.preview()
                    .getValue()
                    .ifPresent(result -> session.apply(Edit.ofScene(
                            ended.turns() ? "turn" : "move",
                            result.name(),
                            scene -> scene.withObjects(result.objects()))));
        }
    }

    @Override
    public boolean cancel() {
        boolean underWay = drag != null;
        drag = null;
        if (underWay) {
            session.endPreview();
        }
        return underWay;
    }

    @Override
    public String hint() {
        return "Drag an object across the table, an arrow to move it, or a ring's knob to turn it. Hold Shift while dragging for round steps.";
    }
}
