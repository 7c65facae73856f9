package precon.render;

import java.awt.Color;
import java.awt.Font;
import java.awt.FontMetrics;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.Ellipse2D;
import java.awt.geom.RoundRectangle2D;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import javax.imageio.ImageIO;
import precon.picture.Item;

/** A frame with its captions lettered in, as an image file. */
public final class FrameImage {
    private static final int CAPTION_HEIGHT = 22;
    private static final int CAPTION_PADDING = 28;

    private FrameImage() {}

    /** The headline, if not empty, stands at the top left. */
    public static void writePng(Frame frame, String headline, OutputStream out) throws IOException {
        write(frame, headline, "png", out);
    }

    /** A tenth of a PNG's size, for pages with many pictures. */
    public static byte[] jpeg(Frame frame) {
        var bytes = new ByteArrayOutputStream();
        try {
            write(frame, "", "jpeg", bytes);
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return bytes.toByteArray();
    }

    private static void write(Frame frame, String headline, String format, OutputStream out) throws IOException {
        Screen screen = frame.screen();
        var image = new BufferedImage(screen.width(), screen.height(), BufferedImage.TYPE_INT_RGB);
        var pixels = new int[screen.width() * screen.height()];
        frame.pixels().get(pixels);
        image.getRaster().setDataElements(0, 0, screen.width(), screen.height(), pixels);
        if (!headline.isEmpty() || !frame.picture().all(Item.Caption.class).isEmpty()) {
            letter(frame, headline, image.createGraphics());
        }
        ImageIO.setUseCache(false);
        ImageIO.write(image, format, out);
    }

    private static void letter(Frame frame, String headline, Graphics2D graphics) {
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON);
        graphics.scale(frame.screen().scale(), frame.screen().scale());
        graphics.setFont(new Font(Font.SANS_SERIF, Font.PLAIN, 13));
        FontMetrics metrics = graphics.getFontMetrics();
        for (Frame.Placed placed : frame.captions(
                text -> metrics.stringWidth(text) + CAPTION_PADDING,
                CAPTION_HEIGHT,
                headline.isEmpty() ? 0 : 2 * CAPTION_HEIGHT)) {
            String text = placed.caption().text();
            graphics.setColor(new Color(placed.caption().colour()));
            graphics.draw(new java.awt.geom.Line2D.Double(placed.x(), placed.y() - 2, placed.spotX(), placed.spotY()));
            chip(
                    graphics,
                    text,
                    placed.caption().colour(),
                    placed.x() - (metrics.stringWidth(text) + CAPTION_PADDING) / 2.0,
                    placed.y() - CAPTION_HEIGHT);
        }
        if (!headline.isEmpty()) {
            chip(graphics, headline, 0xFFFFFF, 12, 12);
        }
        graphics.dispose();
    }

    private static void chip(Graphics2D graphics, String text, int colour, double left, double top) {
        graphics.setColor(new Color(0xD810141B, true));
        graphics.fill(new RoundRectangle2D.Double(
                left, top, graphics.getFontMetrics().stringWidth(text) + CAPTION_PADDING, CAPTION_HEIGHT - 2, 12, 12));
        graphics.setColor(new Color(colour));
        graphics.fill(new Ellipse2D.Double(left + 7, top + 6, 8, 8));
        graphics.setColor(Color.WHITE);
        graphics.drawString(text, (float) left + 20, (float) top + 14.5f);
    }
}
