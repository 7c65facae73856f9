package precon.ui.description;

import javafx.scene.control.Label;
import javafx.scene.layout.Pane;
import javafx.scene.paint.Color;
import javafx.scene.shape.Rectangle;
import precon.geometry.Axis;
import precon.geometry.Box;
import precon.geometry.Vec3;
import precon.relation.Family;
import precon.ui.widget.Widgets;

/** Two boxes seen on one plane, or their intervals along one axis. */
final class ProjectionView extends Pane {
    private static final double MARGIN = 7;
    private static final double BAR = 6;
    private static final double THINNEST = 2;

    private final Family family;
    private final Rectangle other = new Rectangle();
    private final Rectangle subject = new Rectangle();
    private final Label across;
    private final Label upwards;
    private Box subjectBox = Box.around(Vec3.ZERO, Vec3.ZERO);
    private Box otherBox = subjectBox;

    ProjectionView(Family family) {
        this.family = family;
        getStyleClass().add(family.isPlane() ? "projection" : "intervals");
        across = Widgets.styled(new Label(acrossAxis().letter() + (family.isPlane() ? "→" : "")), "axis-letter");
        upwards =
                Widgets.styled(new Label(family.isPlane() ? "↑" + upwardsAxis().letter() : ""), "axis-letter");
        getChildren().addAll(other, subject, across, upwards);
        getChildren().forEach(child -> child.setManaged(false));
        setPrefSize(60, family.isPlane() ? 72 : 22);
        setMinHeight(USE_PREF_SIZE);
    }

    void show(Box newSubject, Color subjectColour, Box newOther, Color otherColour) {
        subjectBox = newSubject;
        otherBox = newOther;
        paint(subject, subjectColour);
        paint(other, otherColour);
        requestLayout();
    }

    private void paint(Rectangle rectangle, Color colour) {
        rectangle.setFill(colour.deriveColor(0, 1, 1, family.isPlane() ? 0.3 : 0.85));
        rectangle.setStroke(family.isPlane() ? colour : Color.TRANSPARENT);
    }

    /** Up is up on both upright planes. */
    private Axis acrossAxis() {
        return family == Family.ZX ? Axis.X : family.axes().get(0);
    }

    private Axis upwardsAxis() {
        return family == Family.XY ? Axis.Y : Axis.Z;
    }

    @Override
    protected void layoutChildren() {
        across.autosize();
        upwards.autosize();
        across.relocate(
                getWidth() - across.getWidth() - 2,
                family.isPlane() ? getHeight() - across.getHeight() : (getHeight() - across.getHeight()) / 2);
        upwards.relocate(2, 0);
        Box both = subjectBox.union(otherBox);
        Vec3 size = both.size().max(Vec3.all(1e-9));
        double width = getWidth() - (family.isPlane() ? 0 : across.getWidth());
        double scale = (width - 2 * MARGIN) / size.along(acrossAxis());
        if (family.isPlane()) {
            scale = Math.min(scale, (getHeight() - 2 * MARGIN) / size.along(upwardsAxis()));
        }
        place(subject, subjectBox.shiftedBy(both.centre().times(-1)), scale, width, getHeight() / 2 - BAR - 1);
        place(other, otherBox.shiftedBy(both.centre().times(-1)), scale, width, getHeight() / 2 + 1);
    }

    private void place(Rectangle rectangle, Box centred, double scale, double width, double barTop) {
        rectangle.setX(width / 2 + scale * centred.min().along(acrossAxis()));
        rectangle.setWidth(Math.max(THINNEST, scale * centred.size().along(acrossAxis())));
        rectangle.setY(
                family.isPlane() ? getHeight() / 2 - scale * centred.max().along(upwardsAxis()) : barTop);
        rectangle.setHeight(
                family.isPlane() ? Math.max(THINNEST, scale * centred.size().along(upwardsAxis())) : BAR);
    }
}
