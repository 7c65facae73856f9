package precon.label;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import precon.cloud.PointCloud;
import precon.cloud.Surface;
import precon.geometry.Axis;
import precon.geometry.Box;
import precon.geometry.Spread;
import precon.geometry.Vec3;
import precon.scene.SceneObject;

/** What an object, or several pieces taken as one, looks like: size, shape, colours and height. */
final class Likeness {
    private static final int SAMPLES = 250;
    private static final int HUES = 8;
    private static final int GREYS = 4;

    /** Added to each length, so that noise in a thin thing does not count as a difference. */
    private static final double SLACK = 0.004;

    private static final double FAR = 0.1;
    private static final double AREA_WEIGHT = 0.2;
    private static final double COLOUR_WEIGHT = 1.2;
    private static final double HEIGHT_WEIGHT = 0.4;

    private final List<Vec3> samples;
    private final double area;
    private final double[] colours;
    private final Vec3 spread;
    private final Box bounds;

    private Likeness(List<Vec3> samples, double area, double[] colours) {
        this.samples = samples;
        this.area = area;
        this.colours = colours;
        var moments = new Spread();
        samples.forEach(sample -> moments.add(sample.minus(samples.get(0))));
        Spread.Axes axes = moments.axes();
        spread = new Vec3(Math.sqrt(axes.largest()), Math.sqrt(axes.middle()), Math.sqrt(axes.smallest()));
        bounds = samples.stream()
                .map(sample -> new Box(sample, sample))
                .reduce(Box::union)
                .orElse(new Box(Vec3.ZERO, Vec3.ZERO));
    }

    static Likeness of(SceneObject object) {
        Surface surface = object.shape().surface();
        PointCloud cloud = surface.cloud();
        var random = new SplittableRandom(0);
        int[] chosen = cloud.size() <= SAMPLES
                ? IntStream.range(0, cloud.size()).toArray()
                : random.ints(SAMPLES, 0, cloud.size()).toArray();
        var colours = new double[HUES + GREYS];
        for (int point : chosen) {
            count(cloud.colour(point), 1.0 / chosen.length, colours);
        }
        return new Likeness(
                Arrays.stream(chosen)
                        .mapToObj(point -> object.pose().apply(cloud.position(point)))
                        .toList(),
                cloud.size() * Math.pow(surface.spacing(), 2) + 1e-9,
                colours);
    }

    /** The pieces as one thing, each by its share of the area. */
    static Likeness joined(List<Likeness> pieces) {
        if (pieces.size() == 1) {
            return pieces.get(0);
        }
        double area = pieces.stream().mapToDouble(piece -> piece.area).sum();
        var samples = new ArrayList<Vec3>();
        var colours = new double[HUES + GREYS];
        for (Likeness piece : pieces) {
            double share = piece.area / area;
            int count = (int) Math.ceil(share * SAMPLES);
            for (int i = 0; i < count && !piece.samples.isEmpty(); i++) {
                samples.add(piece.samples.get(i * piece.samples.size() / count));
            }
            Arrays.setAll(colours, bin -> colours[bin] + share * piece.colours[bin]);
        }
        return new Likeness(samples, area, colours);
    }

    /** Near 0 for the same object from the same side, about 1 from another side, and over 2 for unlike things. */
    double distanceTo(Likeness other) {
        double shape = 0;
        for (Axis axis : Axis.values()) {
            shape += Math.abs(Math.log((spread.along(axis) + SLACK) / (other.spread.along(axis) + SLACK)));
        }
        double shared = 0;
        for (int bin = 0; bin < colours.length; bin++) {
            shared += Math.sqrt(colours[bin] * other.colours[bin]);
        }
        double height = Math.min(
                        1, Math.abs(bounds.min().z() - other.bounds.min().z()) / FAR)
                + Math.min(1, Math.abs(bounds.max().z() - other.bounds.max().z()) / FAR);
        return shape
                + AREA_WEIGHT * Math.abs(Math.log(area / other.area))
                + COLOUR_WEIGHT * Math.sqrt(Math.max(0, 1 - shared))
                + HEIGHT_WEIGHT * height;
    }

    /** About the shortest distance between the two, but at most 10 cm. */
    double gapTo(Likeness other) {
        double least = FAR * FAR;
        if (bounds.gapTo(other.bounds) < FAR) {
            for (Vec3 own : samples) {
                for (Vec3 theirs : other.samples) {
                    Vec3 step = own.minus(theirs);
                    least = Math.min(least, step.dot(step));
                }
            }
        }
        return Math.sqrt(least);
    }

    /** Shares a colour among its two nearest hues and, as far as it is dull, its two nearest greys. */
    private static void count(int rgb, double weight, double[] bins) {
        double red = rgb >> 16;
        double green = (rgb >> 8) & 0xFF;
        double blue = rgb & 0xFF;
        double most = Math.max(red, Math.max(green, blue));
        double saturation = (most - Math.min(red, Math.min(green, blue))) / (most + 30);
        double vivid = Math.max(0, Math.min(1, (saturation - 0.15) / 0.2));
        double hue = (Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue) / (2 * Math.PI) + 1) * HUES;
        bins[(int) hue % HUES] += weight * vivid * (1 - hue % 1);
        bins[((int) hue + 1) % HUES] += weight * vivid * (hue % 1);
        double grey = most / 256 * (GREYS - 1);
        bins[HUES + (int) grey] += weight * (1 - vivid) * (1 - grey % 1);
        bins[HUES + (int) grey + 1] += weight * (1 - vivid) * (grey % 1);
    }
}
