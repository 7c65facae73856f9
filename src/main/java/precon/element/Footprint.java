package precon.element;

import java.util.Arrays;
import java.util.List;
import precon.geometry.Box;
import precon.geometry.Pose;
import precon.geometry.Rotation;
import precon.geometry.Vec3;

/** The smallest rectangle under an element, seen from above. Its frame has the rectangle's centre and turn. */
public record Footprint(Pose frame, double halfLength, double halfWidth) {
    private static final int COARSE_TURNS = 9;
    private static final int HALVINGS = 4;

    static Footprint under(List<Vec3> points) {
        var xs = new double[points.size()];
        var ys = new double[points.size()];
        Arrays.setAll(xs, point -> points.get(point).x());
        Arrays.setAll(ys, point -> points.get(point).y());
        double step = Math.PI / 2 / COARSE_TURNS;
        double best = 0;
        double leastArea = Double.POSITIVE_INFINITY;
        for (int turn = 0; turn < COARSE_TURNS; turn++) {
            double area = area(xs, ys, turn * step);
            if (area < leastArea) {
                leastArea = area;
                best = turn * step;
            }
        }
        for (int halving = 0; halving < HALVINGS; halving++) {
            step /= 2;
            for (double turn : new double[] {best - step, best + step}) {
                double area = area(xs, ys, turn);
                if (area < leastArea) {
                    leastArea = area;
                    best = turn;
                }
            }
        }
        Box box = turnedBounds(points, best);
        Rotation turn = Rotation.about(Vec3.UP, best);
        return new Footprint(
                new Pose(turn.apply(box.centre()), turn),
                box.size().x() / 2,
                box.size().y() / 2);
    }

    /** How far inside the nearest edge a point lies; negative outside. */
    public double marginOf(Vec3 point) {
        Vec3 local = frame.inverse().apply(point);
        return Math.min(halfLength - Math.abs(local.x()), halfWidth - Math.abs(local.y()));
    }

    Footprint shiftedBy(Vec3 shift) {
        return new Footprint(frame.shiftedBy(shift), halfLength, halfWidth);
    }

    private static double area(double[] xs, double[] ys, double radians) {
        double cosine = Math.cos(radians);
        double sine = Math.sin(radians);
        return width(xs, ys, cosine, sine) * width(xs, ys, -sine, cosine);
    }

    private static double width(double[] xs, double[] ys, double alongX, double alongY) {
        double low = Double.POSITIVE_INFINITY;
        double high = Double.NEGATIVE_INFINITY;
        for (int point = 0; point < xs.length; point++) {
            double along = alongX * xs[point] + alongY * ys[point];
            if (along < low) {
                low = along;
            }
            if (along > high) {
                high = along;
            }
        }
        return high - low;
    }

    static Box turnedBounds(List<Vec3> points, double radians) {
        double cosine = Math.cos(radians);
        double sine = Math.sin(radians);
        double lowX = Double.POSITIVE_INFINITY;
        double lowY = Double.POSITIVE_INFINITY;
        double lowZ = Double.POSITIVE_INFINITY;
        double highX = Double.NEGATIVE_INFINITY;
        double highZ = Double.NEGATIVE_INFINITY;
        double highY = Double.NEGATIVE_INFINITY;
        for (int i = 0; i < points.size(); i++) {
            Vec3 point = points.get(i);
            double x = cosine * point.x() + sine * point.y();
            double y = cosine * point.y() - sine * point.x();
            lowX = x < lowX ? x : lowX;
            lowY = y < lowY ? y : lowY;
            lowZ = point.z() < lowZ ? point.z() : lowZ;
            highX = x > highX ? x : highX;
            highZ = point.z() > highZ ? point.z() : highZ;
            highY = y > highY ? y : highY;
        }
        return new Box(new Vec3(lowX, lowY, lowZ), new Vec3(highX, highY, highZ));
    }
}
