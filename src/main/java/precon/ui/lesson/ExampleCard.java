package precon.ui.lesson;

import java.util.Optional;
import java.util.function.BiConsumer;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.Cursor;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.input.MouseEvent;
import javafx.scene.paint.Color;
import javafx.scene.text.Font;
import javafx.scene.text.FontWeight;
import javafx.scene.text.TextAlignment;
import precon.explain.FourScenes;
import precon.geometry.Axis;
import precon.geometry.Box;
import precon.geometry.Vec3;
import precon.picture.RegionFigures;
import precon.picture.Rgb;
import precon.ui.state.Appearance;
import precon.ui.widget.Easel;
import precon.ui.widget.Widgets;

/** One of the four scenes from the side, with the picked region. Dragging in it draws a region. */
final class ExampleCard extends Easel {
    private static final int SURFACE = 0x1F8FFF;
    private static final double TITLE_HEIGHT = 26;

    private final FourScenes.Example example;
    private Optional<FourScenes.Candidate> shown = Optional.empty();
    private Vec3 anchor = Vec3.ZERO;

    ExampleCard(Appearance appearance, FourScenes.Example example, BiConsumer<Vec3, Vec3> drawn) {
        super(appearance);
        this.example = example;
        setId("example-" + example.name());
        setMinSize(120, 100);
        setPrefSize(1000, 1000);
        setCursor(Cursor.CROSSHAIR);
        setOnMousePressed(mouse -> anchor = placeOf(mouse));
        setOnMouseDragged(mouse -> drawn.accept(anchor, placeOf(mouse)));
    }

    void show(Optional<FourScenes.Candidate> candidate, boolean inNode) {
        shown = candidate.filter(any -> inNode);
        setOpacity(inNode ? 1 : 0.35);
        repaint();
    }

    private double scale() {
        return Math.min(
                getWidth() / FourScenes.ROOM.size().x(),
                Math.max(1, getHeight() - TITLE_HEIGHT) / FourScenes.ROOM.size().z());
    }

    Point2D pixelOf(Vec3 place) {
        return new Point2D(
                getWidth() / 2 + place.x() * scale(), (getHeight() + TITLE_HEIGHT) / 2 - place.z() * scale());
    }

    private Vec3 placeOf(MouseEvent mouse) {
        Point2D centre = pixelOf(Vec3.ZERO);
        return new Vec3(mouse.getX() - centre.getX(), 0, centre.getY() - mouse.getY()).times(1 / scale());
    }

    @Override
    protected void paint(GraphicsContext pen) {
        pen.setStroke(faint());
        pen.setLineWidth(1);
        pen.strokeRoundRect(0.5, 0.5, getWidth() - 1, getHeight() - 1, 10, 10);
        Box support = Box.around(Vec3.ZERO, example.size());
        double floor = pixelOf(support.min()).getY();
        pen.strokeLine(12, floor, getWidth() - 12, floor);
        fill(pen, support, faint().deriveColor(0, 1, 1, 0.6));
        Vec3 contact = example.contact();
        if (contact != null) {
            fill(pen, Box.around(contact.plus(Vec3.UP.times(0.022)), Vec3.all(0.044)), Widgets.colour(0xB98A4E));
        }
        shown.ifPresent(candidate -> {
            Color colour = Widgets.colour(candidate.onContact() ? Rgb.CONTACT : SURFACE);
            Rectangle2D region = fill(pen, candidate.region(), colour.deriveColor(0, 1, 1, 0.18));
            pen.setStroke(colour);
            pen.setLineWidth(2);
            pen.strokeRect(region.getMinX(), region.getMinY(), region.getWidth(), region.getHeight());
        });
        dot(pen, Vec3.ZERO, ink(), "centre");
        dot(pen, example.surface(), Widgets.colour(SURFACE), "surface");
        if (contact != null) {
            dot(pen, contact, Widgets.colour(Rgb.CONTACT), "");
            pen.fillText(
                    "contact", pixelOf(contact).getX() + 52, pixelOf(contact).getY() - 8);
        }
        pen.setFont(Font.font(null, FontWeight.BOLD, 15));
        pen.setTextAlign(TextAlignment.LEFT);
        pen.setFill(Widgets.colour(RegionFigures.colour(example.valid())));
        pen.fillText(example.name() + (example.valid() ? ": valid" : ": invalid"), 12, 22);
        pen.setTextAlign(TextAlignment.RIGHT);
        pen.setFill(ink());
        shown.ifPresent(candidate -> pen.fillText(candidate.passes(example) ? "yes" : "no", getWidth() - 12, 22));
    }

    private Rectangle2D fill(GraphicsContext pen, Box box, Color colour) {
        Point2D corner = pixelOf(box.min().with(Axis.Z, box.max().z()));
        var area = new Rectangle2D(
                corner.getX(),
                corner.getY(),
                box.size().x() * scale(),
                box.size().z() * scale());
        pen.setFill(colour);
        pen.fillRect(area.getMinX(), area.getMinY(), area.getWidth(), area.getHeight());
        return area;
    }

    private void dot(GraphicsContext pen, Vec3 place, Color colour, String name) {
        Point2D at = pixelOf(place);
        pen.setFill(colour);
        pen.fillOval(at.getX() - 6, at.getY() - 6, 12, 12);
        pen.setFill(ink());
        pen.setFont(Font.font(12));
        pen.setTextAlign(place.equals(Vec3.ZERO) ? TextAlignment.LEFT : TextAlignment.RIGHT);
        pen.fillText(
                name, at.getX() + (place.equals(Vec3.ZERO) ? 10 : -8), at.getY() + (place.equals(Vec3.ZERO) ? 5 : -8));
        pen.setTextAlign(TextAlignment.CENTER);
    }
}
