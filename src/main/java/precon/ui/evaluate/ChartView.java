package precon.ui.evaluate;

import javafx.geometry.VPos;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.text.Font;
import javafx.scene.text.TextAlignment;
import precon.evaluate.Chart;
import precon.export.chart.ChartDrawing;
import precon.export.chart.Pen;
import precon.ui.state.Appearance;
import precon.ui.widget.Easel;
import precon.ui.widget.Widgets;

/** A chart that fills its room, in the window's theme. */
final class ChartView extends Easel {
    private final Chart chart;

    ChartView(Chart chart, Appearance appearance) {
        super(appearance);
        this.chart = chart;
        setMinSize(0, 220);
        setPrefSize(400, 220);
        setAccessibleText(chart.title() + ", as a chart. The table under it has the figures.");
    }

    @Override
    protected void paint(GraphicsContext graphics) {
        double zoom = isPresenting() ? 1.35 : 1;
        graphics.save();
        graphics.scale(zoom, zoom);
        ChartDrawing.Ink ink = isDark() ? ChartDrawing.Ink.DARK : ChartDrawing.Ink.LIGHT;
        ChartDrawing.draw(chart, new CanvasPen(graphics), ink, getWidth() / zoom, 0, getHeight() / zoom);
        graphics.restore();
    }

    private record CanvasPen(GraphicsContext graphics) implements Pen {
        @Override
        public void rectangle(double left, double top, double width, double height, int colour) {
            graphics.setFill(Widgets.colour(colour));
            graphics.fillRect(left, top, width, height);
        }

        @Override
        public void line(double fromX, double fromY, double toX, double toY, double thickness, int colour) {
            graphics.setStroke(Widgets.colour(colour));
            graphics.setLineWidth(thickness);
            graphics.strokeLine(fromX, fromY, toX, toY);
        }

        @Override
        public void dot(double x, double y, double radius, int colour) {
            graphics.setFill(Widgets.colour(colour));
            graphics.fillOval(x - radius, y - radius, 2 * radius, 2 * radius);
        }

        @Override
        public void text(String text, double x, double y, double size, Align align, int colour) {
            graphics.save();
            graphics.setFill(Widgets.colour(colour));
            graphics.setFont(Font.font(size));
            graphics.setTextBaseline(VPos.CENTER);
            graphics.setTextAlign(
                    align == Align.START
                            ? TextAlignment.LEFT
                            : align == Align.END ? TextAlignment.RIGHT : TextAlignment.CENTER);
            graphics.translate(x, y);
            graphics.rotate(align == Align.UPWARDS ? -90 : 0);
            graphics.fillText(text, 0, 0);
            graphics.restore();
        }
    }
}
