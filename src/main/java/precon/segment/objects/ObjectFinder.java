package precon.segment.objects;

import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import precon.cloud.Columns;
import precon.cloud.PointCloud;
import precon.cloud.PointSet;
import precon.geometry.Box;
import precon.geometry.Pose;
import precon.geometry.Vec3;
import precon.work.Parallel;

/** Divides a single-view scan, in metres and in any frame, into its table, its objects and the rest. */
public final class ObjectFinder {
    public static final int NOTHING = 0;
    public static final int TABLE = 1;
    public static final int FIRST_OBJECT = 2;

    private static final double VOXEL = 0.003;
    private static final double COARSE_VOXEL = 0.006;
    private static final double HEAP_GAP = 0.02;
    private static final double LEAST_AREA = 2.5e-4;
    private static final int POINTS_A_TASK = 1 << 14;
    private static final int LEAST_POINTS = 10;

    private final PointCloud levelled;
    private final Table table;
    private final TableTop top;
    private final int[] labels;

    private ObjectFinder(PointCloud cloud, Table table) {
        this.table = table;
        Pose levelling = table.levelling().after(Pose.at(cloud.origin()));
        var points = new PointCloud(
                Vec3.ZERO,
                Columns.of(
                        cloud.size(), point -> levelling.apply(cloud.offsets().get(point))));
        top = new TableTop(points.offsets(), table);
        levelled = cloud.hasColours()
                ? points.withColours(
                        IntStream.range(0, cloud.size()).map(cloud::colour).toArray())
                : points;
        labels = new int[cloud.size()];
    }

    /** A label for each point; objects count up from the largest. Without a table, all is {@link #NOTHING}. */
    public static int[] labels(PointCloud cloud) {
        Vec3 statedEye = EyeSearch.stated(cloud);
        return Table.find(cloud)
                .map(table ->
                        new ObjectFinder(cloud, table).label(table.levelling().apply(statedEye)))
                .orElseGet(() -> new int[cloud.size()]);
    }

    private int[] label(Vec3 statedEye) {
        Parallel.chunks(labels.length, POINTS_A_TASK, (from, to) -> {
            for (int point = from; point < to; point++) {
                labels[point] = top.isTable(levelled.position(point)) ? TABLE : NOTHING;
            }
        });
        PointSet raised =
                overTheTable(PointSet.where(labels.length, point -> top.mayBeObject(levelled.position(point))));
        if (raised.size() < LEAST_POINTS) {
            return labels;
        }
        PointCloud heaps = levelled.subset(raised);
        var grid = new VoxelGrid(heaps, VOXEL);
        Optional<Vec3> eye = eyeOf(heaps, statedEye);
        var skin = new Skin(grid.means(), eye.orElse(statedEye));
        var patches = new Patches(skin);
        // With no camera to face, normals cannot tell an edge from a crease.
        Bodies bodies = eye.isPresent() ? seenFrom(eye.get(), skin, patches) : Bodies.touching(skin, patches);
        int[] objectOf = number(bodies, skin);
        int[] points = raised.toArray();
        for (int rank = 0; rank < points.length; rank++) {
            if (objectOf[grid.cellOf(rank)] != NOTHING) {
                labels[points[rank]] = objectOf[grid.cellOf(rank)];
            }
        }
        addFeet(skin, patches, objectOf);
        return labels;
    }

    /** Leaves out what stands beside the table, and the specks that noise lifts off it. */
    private PointSet overTheTable(PointSet raised) {
        var grid = new VoxelGrid(levelled.subset(raised), COARSE_VOXEL);
        PointCloud coarse = grid.means();
        int[] heapOf = Clusters.of(coarse, HEAP_GAP);
        var sizes = new int[coarse.size()];
        var over = new int[coarse.size()];
        for (int cell = 0; cell < coarse.size(); cell++) {
            Vec3 at = coarse.position(cell);
            sizes[heapOf[cell]]++;
            over[heapOf[cell]] += table.isUnder(at, HEAP_GAP) && top.heightOf(at) > 1.3 * top.clearanceAt(at) ? 1 : 0;
        }
        int[] points = raised.toArray();
        return PointSet.of(IntStream.range(0, points.length)
                .filter(rank -> over[heapOf[grid.cellOf(rank)]] > 0.1 * sizes[heapOf[grid.cellOf(rank)]])
                .map(rank -> points[rank])
                .toArray());
    }

    private Optional<Vec3> eyeOf(PointCloud heaps, Vec3 statedEye) {
        Box near = heaps.bounds().grownBy(0.15);
        Columns points = levelled.offsets();
        int[] around = new SplittableRandom(1)
                .ints(20_000, 0, labels.length)
                .filter(point ->
                        labels[point] == TABLE && near.contains(points.x(point), points.y(point), points.z(point)))
                .toArray();
        return new EyeSearch(heaps, levelled.subset(PointSet.of(around))).find(statedEye);
    }

    private static Bodies seenFrom(Vec3 eye, Skin skin, Patches patches) {
        var bodies = new Bodies(skin, patches, new Seams(skin, patches, Seams.USUAL).bodies());
        new Hollows(skin).join(bodies);
        var sight = new Sight(skin, eye, patches.tolerance());
        new Occlusions(skin, patches, sight).join(bodies);
        new Scraps(skin).join(bodies);
        new Airborne(skin, sight).join(bodies);
        new Appendages(skin).join(bodies);
        return bodies;
    }

    private int[] number(Bodies bodies, Skin skin) {
        var objectOf = new int[skin.size()];
        int next = FIRST_OBJECT;
        for (Body body : bodies.list()) {
            if (body.size() >= LEAST_POINTS && body.area() >= LEAST_AREA && standsOut(body)) {
                int label = next++;
                body.points().forEach(point -> objectOf[point] = label);
            }
        }
        return objectOf;
    }

    /** Ripples in the table's depth are low and small; a thin object is low, but broad. */
    private boolean standsOut(Body body) {
        double clearances = top.heightOf(body.centre()) / top.clearanceAt(body.centre());
        return clearances > 2 || (clearances > 1.3 && body.area() > 4 * LEAST_AREA);
    }

    /** An object's lowest points are within the table's noise, but lie nearer to the side above them than to the table. */
    private void addFeet(Skin skin, Patches patches, int[] objectOf) {
        Parallel.chunks(labels.length, 16_384, (from, to) -> {
            for (int point = from; point < to; point++) {
                Vec3 at = levelled.position(point);
                double lift = top.heightOf(at) - top.noiseAt(at);
                if (labels[point] == TABLE && lift > 0) {
                    int foot = point;
                    skin.eachWithin(at, top.clearanceAt(at) + skin.spacing(), above -> {
                        Plane side = patches.get(patches.of(above)).plane();
                        if (objectOf[above] != NOTHING
                                && Math.abs(side.normal().dot(at.minus(skin.at(above)))) < lift) {
                            labels[foot] = objectOf[above];
                        }
                    });
                }
            }
        });
    }
}
