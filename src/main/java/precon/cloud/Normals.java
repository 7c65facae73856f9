package precon.cloud;

import java.util.Optional;
import precon.geometry.Spread;
import precon.geometry.Vec3;
import precon.work.Parallel;

/** Unit normals that point out of an object. */
final class Normals {
    private static final int NEIGHBOURS = 20;

    private Normals() {}

    static Columns of(Surface surface) {
        return surface.cloud()
                .normals()
                .map(given -> Columns.of(given.size(), point -> given.get(point).unit()))
                .orElseGet(() -> estimate(surface));
    }

    private static Columns estimate(Surface surface) {
        PointCloud cloud = surface.cloud();
        Columns points = cloud.offsets();
        var normals = new Vec3[points.size()];
        KdTree tree = surface.tree();
        Parallel.chunks(points.size(), 4096, (from, to) -> {
            var nearest = new Nearest(NEIGHBOURS);
            var spread = new Spread();
            for (int point = from; point < to; point++) {
                tree.nearest(points.x(point), points.y(point), points.z(point), nearest);
                spread.clear();
                for (int rank = 0; rank < nearest.count(); rank++) {
                    spread.add(points.get(nearest.point(rank)).minus(points.get(point)));
                }
                normals[point] = spread.axes().normal();
            }
        });
        Vec3 centre = points.mean();
        Optional<Vec3> eye = cloud.viewpoint().map(pose -> pose.position().minus(cloud.origin()));
        return Columns.of(points.size(), point -> {
            Vec3 outwards = eye.isPresent()
                    ? eye.get().minus(points.get(point))
                    : points.get(point).minus(centre);
            return normals[point].times(normals[point].dot(outwards) < 0 ? -1 : 1);
        });
    }
}
