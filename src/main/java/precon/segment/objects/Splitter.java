package precon.segment.objects;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import precon.cloud.Columns;
import precon.cloud.KdTree;
import precon.cloud.Nearest;
import precon.cloud.PointCloud;
import precon.cloud.PointSet;
import precon.geometry.Pose;
import precon.geometry.Vec3;
import precon.scene.Scan;

/** Parts some of a scan's points, for a user who knows that they are several things. */
public final class Splitter {
    private static final double VOXEL = 0.003;
    private static final double LEAST_SHARE = 0.04;
    private static final double CLICK_REACH = 0.3;

    private final int[] points;
    private final VoxelGrid grid;
    private final Skin skin;
    private final Patches patches;

    private Splitter(Scan scan, PointSet chosen) {
        points = chosen.toArray();
        PointCloud cloud = scan.cloud().surface().cloud();
        // About the middle of the points, since floats far from zero lose their millimetres.
        Pose levelling = scan.pose()
                .shiftedBy(scan.pose()
                        .apply(cloud.position(points[points.length / 2]))
                        .times(-1));
        var levelled = new PointCloud(
                Vec3.ZERO, Columns.of(points.length, rank -> levelling.apply(cloud.position(points[rank]))));
        grid = new VoxelGrid(levelled, VOXEL);
        Vec3 stated = levelling.apply(EyeSearch.stated(cloud));
        skin = new Skin(
                grid.means(),
                new EyeSearch(levelled, PointCloud.of(List.of())).find(stated).orElse(stated));
        patches = new Patches(skin);
    }

    /** At gaps, or else at creases. The largest piece comes first, and is the only one if there are neither. */
    static List<PointSet> split(Scan scan, PointSet points) {
        var splitter = new Splitter(scan, points);
        List<Body> cores = splitter.cores(Bodies.touching(splitter.skin, splitter.patches));
        if (cores.size() < 2) {
            cores = splitter.cores(splitter.betweenCreases());
        }
        return cores.size() < 2 ? List.of(points) : splitter.around(cores);
    }

    /** Those of the candidates that one point, itself among them, reaches without crossing a gap or a crease. */
    public static PointSet pieceAt(Scan scan, PointSet candidates, int point) {
        Columns all = scan.cloud().surface().cloud().offsets();
        var splitter = new Splitter(
                scan,
                PointSet.of(candidates.stream()
                        .filter(other -> all.get(other).distanceTo(all.get(point)) < CLICK_REACH)
                        .toArray()));
        Bodies bodies = splitter.betweenCreases();
        new Scraps(splitter.skin).join(bodies);
        int clicked = bodies.idAt(splitter.grid.cellOf(Arrays.binarySearch(splitter.points, point)));
        return splitter.pointsIn(cell -> bodies.idAt(cell) == clicked);
    }

    private Bodies betweenCreases() {
        return new Bodies(skin, patches, new Seams(skin, patches, Seams.WARY).bodies());
    }

    private PointSet pointsIn(IntPredicate cells) {
        return PointSet.of(IntStream.range(0, points.length)
                .filter(rank -> cells.test(grid.cellOf(rank)))
                .map(rank -> points[rank])
                .toArray());
    }

    private List<Body> cores(Bodies bodies) {
        return bodies.list().stream()
                .filter(body -> body.size() >= LEAST_SHARE * skin.size())
                .toList();
    }

    /** Every point goes to the nearest core. */
    private List<PointSet> around(List<Body> cores) {
        int[] members = cores.stream().flatMapToInt(Body::points).toArray();
        int[] coreOfMember = IntStream.range(0, cores.size())
                .flatMap(core -> cores.get(core).points().map(point -> core))
                .toArray();
        var tree = new KdTree(Columns.of(members.length, rank -> skin.at(members[rank])));
        var nearest = new Nearest(1);
        var coreOf = new int[skin.size()];
        for (int cell = 0; cell < skin.size(); cell++) {
            Vec3 at = skin.at(cell);
            tree.nearest((float) at.x(), (float) at.y(), (float) at.z(), nearest);
            coreOf[cell] = coreOfMember[nearest.point(0)];
        }
        return IntStream.range(0, cores.size())
                .mapToObj(core -> pointsIn(cell -> coreOf[cell] == core))
                .toList();
    }
}
