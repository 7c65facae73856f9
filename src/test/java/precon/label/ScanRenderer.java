package precon.label;

import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import precon.cloud.Columns;
import precon.cloud.PixelGrid;
import precon.cloud.PointCloud;
import precon.cloud.Surface;
import precon.cloud.format.Intrinsics;
import precon.disk.AtomicFile;
import precon.disk.Json;
import precon.geometry.Pose;
import precon.geometry.Rotation;
import precon.geometry.Vec3;
import precon.scene.Scene;
import precon.scene.SceneObject;

/** Shows a scene of object models as a depth camera would: one side, with noise, missing readings and a floor. */
public final class ScanRenderer {
    public static final int WIDTH = 640;
    public static final int HEIGHT = 480;
    public static final Intrinsics CAMERA = new Intrinsics(620, 620, 319.5, 239.5, 1000);

    /** Across the table from the robot, a little to one side, looking down at about 45 degrees. */
    public static final Pose USUAL_VIEW = lookingAt(new Vec3(0.5, -0.3, 0.68), new Vec3(-0.02, 0, 0.04));

    private static final double FLOOR_HEIGHT = -0.72;
    private static final double FARTHEST = 2.2;
    private static final Vec3 LIGHT = new Vec3(0.3, -0.2, 0.9).unit();

    private final Pose view;
    private final double[] depth = new double[WIDTH * HEIGHT];
    private final double[] facing = new double[depth.length];
    private final int[] colour = new int[depth.length];
    private final int[] object = new int[depth.length];

    public ScanRenderer(Scene scene, Pose view, long seed) {
        this.view = view;
        drawFloor();
        for (int index = 0; index < scene.objects().size(); index++) {
            draw(scene.objects().get(index), index);
        }
        addNoise(new SplittableRandom(seed));
    }

    public static Pose lookingAt(Vec3 eye, Vec3 target) {
        Vec3 forward = target.minus(eye).unit();
        return new Pose(eye, Rotation.ofAxes(forward.cross(Vec3.UP).unit(), forward));
    }

    /** The index of the scene's object that a pixel shows, or -1. */
    public int objectAt(int pixel) {
        return object[pixel];
    }

    /** In the camera's frame. */
    public PointCloud cloud() {
        int[] pixels = IntStream.range(0, depth.length)
                .filter(pixel -> depth[pixel] > 0)
                .toArray();
        return new PointCloud(
                        Vec3.ZERO, Columns.of(pixels.length, i -> ray(pixels[i]).times(depth[pixels[i]])))
                .withColours(Arrays.stream(pixels).map(pixel -> colour[pixel]).toArray())
                .withGrid(new PixelGrid(WIDTH, HEIGHT, pixels))
                .withViewpoint(Pose.IDENTITY);
    }

    /** Writes depth/NAME.png, color/NAME.jpg and camera.json. */
    public void writeImages(Path folder, String name) {
        var depths = new BufferedImage(WIDTH, HEIGHT, BufferedImage.TYPE_USHORT_GRAY);
        depths.getRaster()
                .setSamples(
                        0,
                        0,
                        WIDTH,
                        HEIGHT,
                        0,
                        Arrays.stream(depth)
                                .mapToInt(metres -> (int) Math.round(metres * CAMERA.unitsPerMetre()))
                                .toArray());
        var colours = new BufferedImage(WIDTH, HEIGHT, BufferedImage.TYPE_INT_RGB);
        colours.setRGB(0, 0, WIDTH, HEIGHT, colour, 0, WIDTH);
        AtomicFile.write(folder.resolve("depth/" + name + ".png"), out -> ImageIO.write(depths, "png", out));
        AtomicFile.write(folder.resolve("color/" + name + ".jpg"), out -> ImageIO.write(colours, "jpg", out));
        AtomicFile.writeText(
                folder.resolve("camera.json"),
                Json.text(Map.of(
                                "fx",
                                CAMERA.fx(),
                                "fy",
                                CAMERA.fy(),
                                "cx",
                                CAMERA.cx(),
                                "cy",
                                CAMERA.cy(),
                                "units_per_metre",
                                CAMERA.unitsPerMetre()))
                        + "\n");
    }

    private static Vec3 ray(int pixel) {
        return CAMERA.point(pixel % WIDTH, Math.floorDiv(pixel, WIDTH), 1);
    }

    private void drawFloor() {
        for (int pixel = 0; pixel < depth.length; pixel++) {
            double down = -view.rotation().apply(ray(pixel)).z();
            depth[pixel] = down > 0 ? (view.position().z() - FLOOR_HEIGHT) / down : Double.POSITIVE_INFINITY;
            facing[pixel] = down / ray(pixel).length();
            colour[pixel] = 0x4A4D52;
            object[pixel] = -1;
        }
    }

    /** Each point is a disc across its normal, just wide enough to meet its neighbours. */
    private void draw(SceneObject drawn, int index) {
        Surface surface = drawn.shape().surface();
        Pose toCamera = view.inverse().after(drawn.pose());
        double radius = surface.spacing() * 0.95;
        Columns normals = surface.normals();
        for (int point = 0; point < surface.size(); point++) {
            Vec3 centre = toCamera.apply(surface.cloud().position(point));
            Vec3 normal = toCamera.rotation().apply(normals.get(point));
            if (centre.z() > 0.1 && normal.dot(centre) < 0) {
                double light = 0.7
                        + 0.3
                                * Math.max(
                                        0,
                                        drawn.pose()
                                                .rotation()
                                                .apply(normals.get(point))
                                                .dot(LIGHT));
                drawDisc(centre, normal, radius, shaded(surface.cloud().colour(point), light), index);
            }
        }
    }

    private void drawDisc(Vec3 centre, Vec3 normal, double radius, int shade, int index) {
        int column = (int) Math.round(CAMERA.cx() + CAMERA.fx() * centre.x() / centre.z());
        int row = (int) Math.round(CAMERA.cy() + CAMERA.fy() * centre.y() / centre.z());
        int reach = (int) (1.2 * CAMERA.fx() * radius / centre.z()) + 1;
        for (int y = Math.max(0, row - reach); y <= Math.min(HEIGHT - 1, row + reach); y++) {
            for (int x = Math.max(0, column - reach); x <= Math.min(WIDTH - 1, column + reach); x++) {
                Vec3 ray = CAMERA.point(x, y, 1);
                double along = normal.dot(centre) / normal.dot(ray);
                int pixel = y * WIDTH + x;
                if (along < depth[pixel] && ray.times(along).distanceTo(centre) <= radius) {
                    depth[pixel] = along;
                    facing[pixel] = -normal.dot(ray) / ray.length();
                    colour[pixel] = shade;
                    object[pixel] = index;
                }
            }
        }
    }

    /** Noise grows with the square of the distance; slanted surfaces and depth edges lose readings. */
    private void addNoise(SplittableRandom random) {
        double[] exact = depth.clone();
        for (int pixel = 0; pixel < depth.length; pixel++) {
            boolean atEdge = pixel > 0 && exact[pixel] - exact[pixel - 1] > 0.03;
            boolean lost = exact[pixel] > FARTHEST
                    || facing[pixel] < 0.1 + 0.15 * random.nextDouble()
                    || random.nextDouble() < (atEdge ? 0.7 : 0.002);
            double noisy = exact[pixel] + random.nextGaussian() * (0.0003 + 0.0007 * exact[pixel] * exact[pixel]);
            double step = exact[pixel] > 1.4 ? 0.008 : 0.001;
            depth[pixel] = lost ? 0 : Math.round(noisy / step) * step;
            colour[pixel] = shaded(colour[pixel], 1 + 0.015 * random.nextGaussian());
        }
    }

    private static int shaded(int rgb, double light) {
        int shade = 0;
        for (int shift = 16; shift >= 0; shift -= 8) {
            shade |= (int) Math.min(255, ((rgb >> shift) & 0xFF) * light) << shift;
        }
        return shade;
    }
}
