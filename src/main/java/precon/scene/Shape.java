package precon.scene;

import java.util.Optional;
import precon.cloud.CloudRef;
import precon.cloud.Surface;
import precon.geometry.Box;
import precon.geometry.Pose;
import precon.geometry.Vec3;

/** What an object looks like in its own frame. */
public sealed interface Shape permits CloudShape, PieceShape, SolidShape {
    /** Equal for equal geometry, in any project and under any file name. Part indices belong to a key. */
    String key();

    /** Points and normals; a solid is sampled. This may read a file, so not on the window's thread. */
    Surface surface();

    /** The box along the world's axes around the posed shape. */
    default Box bounds(Pose pose) {
        return surface().cloud().bounds(pose);
    }

    default Vec3 centroid() {
        return surface().centroid();
    }

    /** The file that the points come from. */
    Optional<CloudRef> file();
}
