package precon.ui.widget;

import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Pane;
import javafx.scene.shape.Rectangle;

/** Rings the focused control from a press of Tab until the next click, since many do not show the focus themselves. */
public final class FocusRing {
    private final Pane root;
    private final Rectangle ring = Widgets.named("focus-ring", new Rectangle());
    private boolean byKeyboard;

    private FocusRing(Pane root) {
        this.root = root;
    }

    /** To the root of a window. */
    public static void addTo(Pane root) {
        new FocusRing(root).install();
    }

    private void install() {
        ring.setManaged(false);
        ring.setMouseTransparent(true);
        ring.setVisible(false);
        ring.setViewOrder(-1);
        root.getChildren().add(ring);
        Scene scene = root.getScene();
        scene.addEventFilter(KeyEvent.KEY_PRESSED, key -> byKeyboard |= key.getCode() == KeyCode.TAB);
        scene.addEventFilter(MouseEvent.MOUSE_PRESSED, press -> {
            byKeyboard = false;
            follow();
        });
        scene.focusOwnerProperty().subscribe(owner -> follow());
        scene.addPostLayoutPulseListener(this::follow);
    }

    private void follow() {
        Node owner = byKeyboard && root.getScene() != null ? root.getScene().getFocusOwner() : null;
        ring.setVisible(owner != null);
        if (owner != null) {
            Bounds place = root.sceneToLocal(owner.localToScene(owner.getLayoutBounds()));
            ring.setX(place.getMinX() - 1);
            ring.setY(place.getMinY() - 1);
            ring.setWidth(place.getWidth() + 2);
            ring.setHeight(place.getHeight() + 2);
        }
    }
}
