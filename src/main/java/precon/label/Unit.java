package precon.label;

import java.util.stream.IntStream;
import precon.cloud.Columns;
import precon.cloud.PointCloud;
import precon.geometry.Axis;
import precon.geometry.Box;
import precon.geometry.Pose;
import precon.geometry.Vec3;

/** A file's unit of length. */
public enum Unit {
    M("metres", 1),
    CM("centimetres", 0.01),
    MM("millimetres", 0.001),
    IN("inches", 0.0254);

    private static final int SAMPLES = 2000;

    /** Only map coordinates are this far from their origin, and they are metres. */
    private static final double MAP_DISTANCE = 50_000;

    private final String title;
    private final double metres;

    Unit(String title, double metres) {
        this.title = title;
        this.metres = metres;
    }

    /** The unit that makes a scan the size of a table or a room. */
    public static Unit ofScan(PointCloud cloud) {
        return cloud.origin().length() > MAP_DISTANCE ? M : bySpan(cloud, 25, 350);
    }

    /** The unit that makes a model the size of something that a robot handles. */
    public static Unit ofModel(PointCloud cloud) {
        return bySpan(cloud, 3, 20);
    }

    private static Unit bySpan(PointCloud cloud, double mostMetres, double mostCentimetres) {
        double span = bulk(cloud).size().length();
        return span < mostMetres ? M : span < mostCentimetres ? CM : MM;
    }

    /** The box of the cloud without its outermost points, which may be strays. */
    private static Box bulk(PointCloud cloud) {
        Vec3 low = cloud.origin();
        Vec3 high = low;
        for (Axis axis : cloud.size() == 0 ? new Axis[0] : Axis.values()) {
            double[] sorted = IntStream.iterate(
                            0, point -> point < cloud.size(), point -> point + 1 + cloud.size() / SAMPLES)
                    .mapToDouble(point -> cloud.position(point).along(axis))
                    .sorted()
                    .toArray();
            low = low.with(axis, sorted[sorted.length / 50]);
            high = high.with(axis, sorted[sorted.length - 1 - sorted.length / 50]);
        }
        return new Box(low, high);
    }

    public String title() {
        return title;
    }

    public PointCloud toMetres(PointCloud cloud) {
        if (this == M) {
            return cloud;
        }
        Vec3 origin = PointCloud.originNear(cloud.origin().times(metres));
        PointCloud scaled = cloud.withPositions(
                origin,
                Columns.of(
                        cloud.size(),
                        point -> cloud.position(point).times(metres).minus(origin)));
        return cloud.viewpoint()
                .map(view -> scaled.withViewpoint(new Pose(view.position().times(metres), view.rotation())))
                .orElse(scaled);
    }
}
