package precon.cloud;

import java.util.Arrays;

/** Where the points of an organised scan lie in the sensor's image. Pixels count row by row. */
public final class PixelGrid {
    private final int width;
    private final int height;
    private final int[] pixelOfPoint;

    /** Takes over the array, which ascends. */
    public PixelGrid(int width, int height, int[] pixelOfPoint) {
        this.width = width;
        this.height = height;
        this.pixelOfPoint = pixelOfPoint;
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    public int pixelOf(int point) {
        return pixelOfPoint[point];
    }

    /** The point at each pixel, or -1 where the sensor had no reading. */
    public int[] pointsByPixel() {
        var points = new int[width * height];
        Arrays.fill(points, -1);
        for (int point = 0; point < pixelOfPoint.length; point++) {
            points[pixelOfPoint[point]] = point;
        }
        return points;
    }

    PixelGrid subset(PointSet points) {
        return new PixelGrid(width, height, points.stream().map(this::pixelOf).toArray());
    }
}
