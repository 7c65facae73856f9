package precon.export.chart;

/** Draws on some surface. Colours are 0xRRGGBB, and y runs down. */
public interface Pen {
    /** Where a text's place is along it. Across, it is at the text's middle. */
    enum Align {
        START,
        MIDDLE,
        END,
        /** Centred, and read from below. */
        UPWARDS
    }

    void rectangle(double left, double top, double width, double height, int colour);

    void line(double fromX, double fromY, double toX, double toY, double thickness, int colour);

    void dot(double x, double y, double radius, int colour);

    void text(String text, double x, double y, double size, Align align, int colour);
}
