package precon.ui.view;

import java.util.stream.DoubleStream;
import javafx.geometry.VPos;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.scene.text.Font;
import javafx.scene.text.TextAlignment;
import precon.geometry.Axis;
import precon.geometry.Vec3;
import precon.picture.Projection;
import precon.picture.Rgb;
import precon.ui.widget.Widgets;
import precon.work.Words;

/** The world's axes as the camera sees them, and a scale bar. */
final class Compass extends Canvas {

    private static final double CENTRE = 36;
    private static final double ARM = 22;

    Compass(PictureView view) {
        super(230, 2 * CENTRE);
        setMouseTransparent(true);
        view.frame().subscribe(frame -> frame.ifPresent(shown -> draw(shown.view())));
    }

    private void draw(Projection view) {
        GraphicsContext pen = getGraphicsContext2D();
        pen.clearRect(0, 0, getWidth(), getHeight());
        pen.setFont(Font.font(11));
        pen.setTextAlign(TextAlignment.CENTER);
        pen.setTextBaseline(VPos.CENTER);
        pen.setFill(Color.rgb(16, 20, 27, 0.6));
        pen.fillOval(0, 0, 2 * CENTRE, 2 * CENTRE);
        pen.setLineWidth(2);
        for (Axis axis : Axis.values()) {
            Vec3 arm = view.directionInView(axis.direction()).times(ARM);
            Color colour = Widgets.colour(Rgb.ofAxis(axis));
            pen.setStroke(colour);
            pen.setFill(colour);
            pen.strokeLine(CENTRE, CENTRE, CENTRE + arm.x(), CENTRE + arm.y());
            pen.fillText(axis.letter(), CENTRE + 1.3 * arm.x(), CENTRE + 1.3 * arm.y());
        }
        double metresPerPixel = view.camera().distance() / view.focal();
        double decade = Math.pow(10, Math.floor(Math.log10(110 * metresPerPixel)));
        double metres = DoubleStream.of(5, 2, 1)
                .map(step -> step * decade)
                .filter(length -> length <= 110 * metresPerPixel)
                .findFirst()
                .orElse(decade);
        double pixels = metres / metresPerPixel;
        double width = Math.max(pixels, 44) + 16;
        pen.setFill(Color.rgb(16, 20, 27, 0.6));
        pen.fillRoundRect(80, 42, width, 28, 8, 8);
        pen.setFill(Color.WHITE);
        pen.fillRect(80 + (width - pixels) / 2, 62, pixels, 2);
        pen.fillText(Words.length(metres), 80 + width / 2, 52);
    }
}
