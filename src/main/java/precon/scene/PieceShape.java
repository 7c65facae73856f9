package precon.scene;

import java.util.Optional;
import precon.cloud.CloudRef;
import precon.cloud.PointCloud;
import precon.cloud.PointSet;
import precon.cloud.Surface;
import precon.disk.Hash;
import precon.work.BadInputException;
import precon.work.Memo;
import precon.work.Words;

/** An object cut out of a scan. Its own frame is the scan's. */
public record PieceShape(CloudRef scan, PointSet points) implements Shape {
    private static final Memo<PieceShape, Surface> SURFACES = new Memo<>(4096);
    private static final Memo<PieceShape, String> KEYS = new Memo<>(16_384);

    @Override
    public String key() {
        return KEYS.get(this, () -> Hash.of(scan.id() + ":" + points));
    }

    @Override
    public Surface surface() {
        return SURFACES.get(this, () -> {
            PointCloud whole = scan.surface().cloud();
            if (points.end() > whole.size()) {
                throw new BadInputException(scan.name() + ": has " + Words.count(whole.size(), "point")
                        + ", but an object names the point " + (points.end() - 1));
            }
            return new Surface(whole.subset(points));
        });
    }

    @Override
    public Optional<CloudRef> file() {
        return Optional.of(scan);
    }
}
