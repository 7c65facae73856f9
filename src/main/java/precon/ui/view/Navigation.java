package precon.ui.view;

import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import precon.geometry.Vec3;
import precon.picture.Camera;
import precon.picture.Projection;

/** Shares the mouse between the camera and the tool. */
final class Navigation {
    private static final double RADIANS_PER_PIXEL = 0.007;
    private static final double CLICK_SLACK_PIXELS = 4;
    private static final double KEY_STEP = 0.12;

    private enum Drag {
        NONE,
        UNDECIDED,
        ORBIT,
        PAN,
        TOOL
    }

    private final PictureView view;
    private Consumer<Pointer> click = pointer -> {};
    private Drag drag = Drag.NONE;
    private double lastX;
    private double lastY;
    private double grabbedDepth;

    Navigation(PictureView view) {
        this.view = view;
        view.setOnMousePressed(this::pressed);
        view.setOnMouseDragged(this::dragged);
        view.setOnMouseReleased(this::released);
        view.setOnMouseMoved(event -> pointer(event).ifPresent(tool()::moved));
        view.setOnScroll(this::scrolled);
        view.setOnKeyPressed(this::keyed);
    }

    void onClick(Consumer<Pointer> action) {
        click = action;
    }

    private MouseTool tool() {
        return view.tool().get();
    }

    private Camera camera() {
        return view.camera().getValue();
    }

    private Optional<Pointer> pointer(MouseEvent event) {
        return view.frame()
                .getValue()
                .map(frame -> new Pointer(
                        event.getX(),
                        event.getY(),
                        frame,
                        event.isShiftDown(),
                        event.isShortcutDown(),
                        event.getClickCount()));
    }

    private void pressed(MouseEvent event) {
        view.requestFocus();
        if (drag == Drag.TOOL) {
            tool().cancel();
        }
        lastX = event.getX();
        lastY = event.getY();
        grabbedDepth = depthAt(lastX, lastY);
        if (event.getButton() == MouseButton.SECONDARY) {
            drag = Drag.PAN;
        } else if (event.getButton() != MouseButton.PRIMARY || event.isAltDown()) {
            drag = Drag.ORBIT;
        } else {
            drag = pointer(event).map(tool()::pressed).orElse(false) ? Drag.TOOL : Drag.UNDECIDED;
        }
    }

    private void dragged(MouseEvent event) {
        double dx = event.getX() - lastX;
        double dy = event.getY() - lastY;
        if (drag == Drag.UNDECIDED) {
            if (Math.hypot(dx, dy) < CLICK_SLACK_PIXELS) {
                return;
            }
            drag = Drag.ORBIT;
        }
        if (drag == Drag.TOOL) {
            pointer(event).ifPresent(tool()::dragged);
        } else if (drag == Drag.ORBIT) {
            view.moveCamera(camera().orbited(-dx * RADIANS_PER_PIXEL, dy * RADIANS_PER_PIXEL));
        } else if (drag == Drag.PAN) {
            Projection now = projection();
            view.moveCamera(camera().shiftedBy(now.pointAt(lastX, lastY, grabbedDepth)
                    .minus(now.pointAt(event.getX(), event.getY(), grabbedDepth))));
        }
        lastX = event.getX();
        lastY = event.getY();
    }

    private void released(MouseEvent event) {
        Drag ended = drag;
        drag = Drag.NONE;
        pointer(event).ifPresent(pointer -> {
            if (ended == Drag.TOOL) {
                tool().released(pointer);
            } else if (ended == Drag.UNDECIDED && !tool().clicked(pointer)) {
                click.accept(pointer);
            }
        });
    }

    private void scrolled(ScrollEvent event) {
        Vec3 point = projection().pointAt(event.getX(), event.getY(), depthAt(event.getX(), event.getY()));
        view.moveCamera(camera().zoomedAt(point, Math.exp(-event.getDeltaY() / 280)));
        event.consume();
    }

    private void keyed(KeyEvent key) {
        if (!key.getCode().isArrowKey()) {
            return;
        }
        double across = key.getCode() == KeyCode.LEFT ? 1 : key.getCode() == KeyCode.RIGHT ? -1 : 0;
        double up = key.getCode() == KeyCode.UP ? 1 : key.getCode() == KeyCode.DOWN ? -1 : 0;
        view.moveCamera(
                key.isShortcutDown()
                        ? camera().zoomedAt(camera().target(), 1 - KEY_STEP * up)
                        : camera().orbited(KEY_STEP * across, KEY_STEP * up));
        key.consume();
    }

    private Projection projection() {
        return new Projection(camera(), view.getWidth(), view.getHeight());
    }

    /** By the present camera, which the frame on screen may lag behind. */
    private double depthAt(double x, double y) {
        return view.frame()
                .getValue()
                .flatMap(frame -> frame.pickNear(x, y, 6))
                .map(pick -> projection().inView(pick.position()).z())
                .filter(depth -> depth > 0)
                .orElse(camera().distance());
    }
}
