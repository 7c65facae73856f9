package precon.ui.learn;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import precon.geometry.Axis;
import precon.geometry.Rotation;
import precon.geometry.Vec3;
import precon.picture.Camera;
import precon.picture.Projection;
import precon.project.Edit;
import precon.project.SceneEdits;
import precon.scene.Scene;
import precon.scene.SceneObject;
import precon.scene.Verdict;
import precon.ui.desk.Desk;
import precon.ui.state.Session;
import precon.ui.view.MouseTool;
import precon.ui.view.PictureView;
import precon.ui.view.Pointer;
import precon.ui.widget.Widgets;
import precon.work.Words;

/** Moves, turns or removes objects in a preview of the scene. The saved scene changes only when the user says so. */
final class WhatIf implements MouseTool {
    private static final double RADIANS_PER_PIXEL = 0.012;

    /** An arrow key's step, as a share of the camera's distance. */
    private static final double NUDGE = 0.008;

    private record Grip(Scene before, Set<String> objects, Vec3 point, Pointer start) {}

    private final Session session;
    private final PictureView view;
    private Optional<Grip> grip = Optional.empty();

    WhatIf(Desk desk) {
        session = desk.session();
        view = desk.sceneView().view();
        desk.tool(new SimpleObjectProperty<>(this));
        Label title = Widgets.styled(new Label("What if"), Styles.TEXT_BOLD);
        HBox banner = Widgets.styled(
                Widgets.row(
                        title,
                        Widgets.named(
                                "what-if-reset",
                                Widgets.button("Back", "Go back to the saved scene (Esc)", session::endPreview)),
                        Widgets.named(
                                "what-if-keep",
                                Widgets.button(
                                        "Keep as a new scene",
                                        "Add this arrangement as an unlabelled scene",
                                        this::keep)),
                        Widgets.named(
                                "what-if-apply",
                                Widgets.button(
                                        "Change this scene",
                                        "Put this arrangement in the saved scene's place",
                                        this::apply))),
                "banner");
        banner.visibleProperty().bind(session.preview().map(Optional::isPresent));
        desk.banner(banner);
        desk.active().subscribe((before, active) -> session.endPreview());
    }

    @Override
    public String hint() {
        return "What if: click objects, then drag them. Shift lifts, Ctrl turns, Delete removes. Drag elsewhere to orbit. V marks a scene valid, X invalid.";
    }

    @Override
    public boolean pressed(Pointer pointer) {
        Set<String> selected = session.selection().objects().get();
        grip = pointer.pick()
                .filter(pick -> selected.contains(pick.tag()))
                .flatMap(pick -> session.shownScene()
                        .getValue()
                        .filter(scene -> scene.object(pick.tag())
                                .filter(SceneObject::isTable)
                                .isEmpty())
                        .map(scene -> new Grip(scene, selected, pick.position(), pointer)));
        return grip.isPresent();
    }

    @Override
    public void dragged(Pointer pointer) {
        grip.ifPresent(held -> session.preview(moved(held, pointer)));
    }

    @Override
    public void released(Pointer pointer) {
        // A Shift-click on a selected object takes it out of the selection, as it does without this tool.
        grip.filter(held -> held.start.x() == pointer.x() && held.start.y() == pointer.y() && pointer.shift())
                .flatMap(held -> pointer.pick())
                .ifPresent(pick -> session.selection()
                        .objects()
                        .set(session.selection().objects().get().stream()
                                .filter(name -> !name.equals(pick.tag()))
                                .collect(Collectors.toUnmodifiableSet())));
        grip = Optional.empty();
    }

    @Override
    public boolean key(KeyEvent key) {
        // Elsewhere these keys belong to the list or the slider that has the focus.
        if (session.selection().objects().get().isEmpty() || !(view.isFocused() || key.getCode() == KeyCode.DELETE)) {
            return false;
        }
        if (key.getCode() == KeyCode.DELETE) {
            removeSelected();
            return true;
        }
        if (!key.getCode().isArrowKey() || key.isShortcutDown()) {
            return false;
        }
        Camera camera = view.camera().getValue();
        Vec3 away = key.isShiftDown() ? Vec3.UP : Vec3.UP.cross(camera.right());
        Vec3 way = switch (key.getCode()) {
            case LEFT -> camera.right().times(-1);
            case RIGHT -> camera.right();
            case UP -> away;
            default -> away.times(-1);
        };
        session.shownScene()
                .getValue()
                .ifPresent(scene -> session.preview(
                        scene.shifting(session.selection().objects().get(), way.times(camera.distance() * NUDGE))));
        return true;
    }

    @Override
    public boolean cancel() {
        Optional<Grip> dropped = grip;
        grip = Optional.empty();
        dropped.filter(held -> session.scene().getValue().map(Scene::name).equals(Optional.of(held.before.name())))
                .ifPresent(held -> session.preview(held.before));
        return dropped.isPresent();
    }

    void removeSelected() {
        session.shownScene()
                .getValue()
                .ifPresent(scene -> session.preview(
                        scene.without(session.selection().objects().get())));
    }

    private static Scene moved(Grip grip, Pointer pointer) {
        if (grip.start.shortcut()) {
            var turn = Rotation.about(Vec3.UP, (pointer.x() - grip.start.x()) * RADIANS_PER_PIXEL);
            return grip.before.changing(
                    grip.objects, object -> object.withPose(object.pose().turnedAbout(grip.point, turn)));
        }
        Projection view = grip.start.frame().view();
        Vec3 forward = view.camera().forward();
        // Seen from the side a level plane is a line, so there the drag moves across the view.
        boolean level = !grip.start.shift() && Math.abs(forward.z()) > 0.12;
        Vec3 normal = level ? Vec3.UP : forward.with(Axis.Z, 0);
        Vec3 shift = view.pointOnPlane(pointer.x(), pointer.y(), grip.point, normal)
                .flatMap(to -> view.pointOnPlane(grip.start.x(), grip.start.y(), grip.point, normal)
                        .map(to::minus))
                .orElse(Vec3.ZERO);
        return grip.before.shifting(grip.objects, grip.start.shift() ? Vec3.UP.times(shift.z()) : shift);
    }

    private void keep() {
        session.preview().getValue().ifPresent(variant -> {
            String name = Words.unused(
                    variant.name() + " variant",
                    taken -> session.skill().getValue().scene(taken).isPresent());
            if (session.apply(SceneEdits.add(List.of(variant.withName(name).withVerdict(Verdict.UNLABELLED))))) {
                session.showScene(name);
            }
        });
    }

    private void apply() {
        session.preview()
                .getValue()
                .ifPresent(variant -> session.apply(
                        Edit.ofScene("move objects", variant.name(), scene -> scene.withObjects(variant.objects()))));
    }
}
