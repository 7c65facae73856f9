package precon.solid;

import java.util.Arrays;
import java.util.EnumMap;
import java.util.Map;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.IntStream;
import javafx.scene.shape.MeshView;
import javafx.scene.shape.TriangleMesh;
import org.fxyz3d.shapes.primitives.ConeMesh;
import org.fxyz3d.shapes.primitives.CuboidMesh;
import org.fxyz3d.shapes.primitives.FrustumMesh;
import org.fxyz3d.shapes.primitives.SegmentedSphereMesh;
import org.fxyz3d.shapes.primitives.TorusMesh;
import precon.geometry.Axis;
import precon.geometry.Box;
import precon.geometry.Rotation;
import precon.geometry.Vec3;

/** A form's triangles. FXyz only builds them, so no 3D graphics are needed. */
public final class Triangles {
    /** Held, since a logger that nobody holds forgets its level. JavaFX warns of each mesh where it has no 3D. */
    private static final Logger JAVAFX_LOG = Logger.getLogger("javafx");

    private static final Map<Form, Triangles> MADE = new EnumMap<>(Form.class);

    private final Vec3[] corners;

    private Triangles(Vec3[] corners) {
        this.corners = corners;
    }

    public static synchronized Triangles of(Form form) {
        return MADE.computeIfAbsent(form, Triangles::make);
    }

    public int count() {
        return corners.length / 3;
    }

    /** Corners 0, 1 and 2 run anticlockwise when seen from outside. */
    public Vec3 corner(int triangle, int corner) {
        return corners[3 * triangle + corner];
    }

    private static Triangles make(Form form) {
        JAVAFX_LOG.setLevel(Level.SEVERE);
        var upright = Rotation.about(Axis.X.direction(), -Math.PI / 2);
        return switch (form) {
            case BOX -> fitted(new CuboidMesh(1, 1, 1), Rotation.NONE);
            case CYLINDER -> fitted(new FrustumMesh(1, 1, 1, 2), upright);
            case SPHERE -> fitted(new SegmentedSphereMesh(32, 0, 0, 1, null), Rotation.NONE);
            case CONE -> fitted(new ConeMesh(32, 1, 1), upright);
            case RING -> fitted(new TorusMesh(64, 8, 1, 0.03), Rotation.NONE);
        };
    }

    private static Triangles fitted(MeshView view, Rotation turn) {
        var mesh = (TriangleMesh) view.getMesh();
        float[] points = mesh.getPoints().toArray(null);
        int[] faces = mesh.getFaces().toArray(null);
        int stride = mesh.getVertexFormat().getVertexIndexSize();
        Vec3[] corners = IntStream.range(0, faces.length / stride)
                .map(corner -> 3 * faces[corner * stride])
                .mapToObj(at -> turn.apply(new Vec3(points[at], points[at + 1], points[at + 2])))
                .toArray(Vec3[]::new);
        Box bounds = Arrays.stream(corners)
                .map(corner -> new Box(corner, corner))
                .reduce(Box::union)
                .orElseThrow();
        var scale = new Vec3(
                1 / bounds.size().x(), 1 / bounds.size().y(), 1 / bounds.size().z());
        Arrays.setAll(corners, corner -> corners[corner].minus(bounds.centre()).scaledBy(scale));
        return new Triangles(corners);
    }
}
