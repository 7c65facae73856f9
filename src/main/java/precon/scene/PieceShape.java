package precon.scene;

import java.util.Optional;
import precon.cloud.CloudRef;
import precon.cloud.PointSet;
import precon.cloud.Surface;
import precon.disk.Hash;
import precon.work.Memo;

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
        return SURFACES.get(this, () -> new Surface(scan.surface().cloud().subset(points)));
    }

    @Override
    public Optional<CloudRef> file() {
        return Optional.of(scan);
    }
}
