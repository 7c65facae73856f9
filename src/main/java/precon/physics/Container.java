package precon.physics;

import java.util.List;
import precon.geometry.Axis;
import precon.geometry.Box;
import precon.geometry.Vec3;
import precon.scene.SceneObject;
import precon.scene.SolidShape;
import precon.work.BadInputException;
import precon.work.Words;

/** A box made hollow: a floor and four walls, open at the top. */
public final class Container {
    private Container() {}

    public static boolean canBe(SceneObject object) {
        return object.shape() instanceof SolidShape solid
                && solid.kind() == SolidShape.Kind.BOX
                && Material.cell(object, Material.WALL_MASSES).isEmpty();
    }

    /** That of its floor, in metres; empty if it is not hollow. */
    public static String thicknessOf(SceneObject object) {
        return object.shape() instanceof SolidShape solid && !solid.walls().isEmpty()
                ? Words.decimal(solid.walls().get(0).size().z(), 6)
                : "";
    }

    /** With walls as thick as the text says, or solid again if it is blank or zero. */
    public static SceneObject hollowed(SceneObject object, String metres) {
        if (!canBe(object) || !(object.shape() instanceof SolidShape solid)) {
            return object;
        }
        double thickness = metres.isBlank() ? 0 : Material.number(object, "wall thickness", metres);
        Box outer = solid.outerBox();
        Vec3 low = outer.grownBy(-thickness).min();
        Vec3 high = outer.grownBy(-thickness).max().with(Axis.Z, outer.max().z());
        if (thickness > 0 && (low.x() >= high.x() || low.y() >= high.y() || low.z() >= high.z())) {
            throw new BadInputException(
                    "Walls of " + Words.length(thickness) + " leave no room inside \"" + object.name() + "\".");
        }
        Vec3 foot = outer.min().with(Axis.Z, low.z());
        return object.withShape(new SolidShape(
                solid.kind(),
                solid.size(),
                thickness == 0
                        ? List.of()
                        : List.of(
                                new Box(outer.min(), outer.max().with(Axis.Z, low.z())),
                                new Box(foot, outer.max().with(Axis.X, low.x())),
                                new Box(foot.with(Axis.X, high.x()), outer.max()),
                                new Box(foot.with(Axis.X, low.x()), high.with(Axis.Y, low.y())),
                                new Box(low.with(Axis.Y, high.y()), outer.max().with(Axis.X, high.x())))));
    }
}
