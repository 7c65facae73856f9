package precon.export.chart;

import java.util.Locale;
import precon.work.Markup;

/** Draws as SVG elements. */
final class SvgPen implements Pen {
    private final StringBuilder elements = new StringBuilder();

    String document(int width, int height) {
        return format(
                        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" viewBox=\"0 0 %1$d %2$d\""
                                + " font-family=\"sans-serif\">",
                        width, height)
                + elements + "</svg>\n";
    }

    @Override
    public void rectangle(double left, double top, double width, double height, int colour) {
        elements.append(format(
                "<rect x=\"%.1f\" y=\"%.1f\" width=\"%.1f\" height=\"%.1f\" fill=\"#%06x\"/>",
                left, top, width, height, colour));
    }

    @Override
    public void line(double fromX, double fromY, double toX, double toY, double thickness, int colour) {
        elements.append(format(
                "<line x1=\"%.1f\" y1=\"%.1f\" x2=\"%.1f\" y2=\"%.1f\" stroke-width=\"%.1f\" stroke=\"#%06x\"/>",
                fromX, fromY, toX, toY, thickness, colour));
    }

    @Override
    public void dot(double x, double y, double radius, int colour) {
        elements.append(format("<circle cx=\"%.1f\" cy=\"%.1f\" r=\"%.1f\" fill=\"#%06x\"/>", x, y, radius, colour));
    }

    @Override
    public void text(String text, double x, double y, double size, Align align, int colour) {
        elements.append(format(
                "<text transform=\"translate(%.1f %.1f)%s\" y=\"%.1f\" font-size=\"%.1f\" text-anchor=\"%s\" fill=\"#%06x\">%s</text>",
                x,
                y,
                align == Align.UPWARDS ? " rotate(-90)" : "",
                0.35 * size,
                size,
                align == Align.START ? "start" : align == Align.END ? "end" : "middle",
                colour,
                Markup.text(text)));
    }

    @SuppressWarnings("AnnotateFormatMethod")
    private static String format(String line, Object... values) {
        return String.format(Locale.ROOT, line, values) + "\n";
    }
}
