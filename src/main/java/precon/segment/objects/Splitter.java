package precon.segment.objects;

import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import precon.cloud.Columns;
import precon.cloud.KdTree;
import precon.cloud.Nearest;
import precon.cloud.PointCloud;
import precon.cloud.PointSet;
import precon.geometry.Vec3;
import precon.scene.Scan;

/** Parts one object in two or more, for a user who knows that it is several. */
final class Splitter {
    private static final double VOXEL = 0.003;
    private static final double LEAST_SHARE = 0.04;

    private Splitter() {}

    /** The largest piece first; just one if there is neither a gap nor a crease. */
    static List<PointSet> split(Scan scan, PointSet points) {
        PointCloud cloud = scan.cloud().surface().cloud();
        var grid = new VoxelGrid(cloud.subset(points), VOXEL);
        var skin = new Skin(grid.means(), EyeSearch.stated(cloud).minus(cloud.origin()));
        var patches = new Patches(skin);
        List<Body> cores = cores(Bodies.touching(skin, patches), skin);
        if (cores.size() < 2) {
            cores = cores(new Bodies(skin, patches, new Seams(skin, patches, Seams.WARY).bodies()), skin);
        }
        if (cores.size() < 2) {
            return List.of(points);
        }
        int[] pieceOf = nearestCore(cores, skin);
        List<BitSet> pieces = Stream.generate(BitSet::new).limit(cores.size()).toList();
        int[] indices = points.toArray();
        for (int rank = 0; rank < indices.length; rank++) {
            pieces.get(pieceOf[grid.cellOf(rank)]).set(indices[rank]);
        }
        return pieces.stream().map(PointSet::of).toList();
    }

    private static List<Body> cores(Bodies bodies, Skin skin) {
        return bodies.list().stream()
                .filter(body -> body.size() >= LEAST_SHARE * skin.size())
                .toList();
    }

    private static int[] nearestCore(List<Body> cores, Skin skin) {
        int[] members = cores.stream().flatMapToInt(Body::points).toArray();
        int[] coreOfMember = IntStream.range(0, cores.size())
                .flatMap(core -> cores.get(core).points().map(point -> core))
                .toArray();
        var tree = new KdTree(Columns.of(members.length, rank -> skin.at(members[rank])));
        var nearest = new Nearest(1);
        var pieceOf = new int[skin.size()];
        for (int point = 0; point < skin.size(); point++) {
            Vec3 at = skin.at(point);
            tree.nearest((float) at.x(), (float) at.y(), (float) at.z(), nearest);
            pieceOf[point] = coreOfMember[nearest.point(0)];
        }
        return pieceOf;
    }
}
