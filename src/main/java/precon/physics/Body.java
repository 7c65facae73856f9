package precon.physics;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ode4j.math.DQuaternion;
import org.ode4j.math.DQuaternionC;
import org.ode4j.math.DVector3;
import org.ode4j.math.DVector3C;
import org.ode4j.ode.DBody;
import org.ode4j.ode.DBox;
import org.ode4j.ode.DGeom;
import org.ode4j.ode.DMass;
import org.ode4j.ode.DWorld;
import org.ode4j.ode.OdeHelper;
import precon.geometry.Box;
import precon.geometry.Pose;
import precon.geometry.Rotation;
import precon.geometry.Vec3;
import precon.scene.SceneObject;
import precon.scene.SolidShape;

/** A solid, or one of its separate walls, in the physics engine. */
final class Body {
    /** The engine cannot collide a box that has no thickness. */
    private static final double THINNEST = 1e-4;

    private final SceneObject object;
    private final double friction;
    private final List<DGeom> geoms = new ArrayList<>();
    private final @Nullable DBody moving;
    /** In the object's frame. The engine wants it at a body's origin. */
    private final Vec3 centreOfMass;

    /** A mass of zero fixes it. */
    Body(DWorld world, SceneObject object, SolidShape solid, double mass, double friction) {
        this.object = object;
        this.friction = friction;
        List<Box> boxes = solid.kind() == SolidShape.Kind.BOX ? solid.material() : List.of(solid.outerBox());
        double volume = boxes.stream().mapToDouble(Body::volume).sum();
        centreOfMass = boxes.stream()
                .map(box -> box.centre().times(volume(box) / volume))
                .reduce(Vec3.ZERO, Vec3::plus);
        moving = mass > 0 ? OdeHelper.createBody(world) : null;
        DMass inertia = OdeHelper.createMass();
        for (Box box : boxes) {
            Vec3 size = thickened(box);
            double radius = Math.max(size.x(), size.y()) / 2;
            DGeom geom = switch (solid.kind()) {
                case BOX -> OdeHelper.createBox(size.x(), size.y(), size.z());
                case CYLINDER -> OdeHelper.createCylinder(radius, size.z());
                case SPHERE -> OdeHelper.createSphere(radius);
            };
            geoms.add(geom);
            if (moving == null) {
                geom.setPosition(vector(object.pose().apply(box.centre())));
                geom.setQuaternion(quaternion(object.pose().rotation()));
            } else {
                Vec3 offset = box.centre().minus(centreOfMass);
                DMass share = inertia(solid.kind(), mass * volume(box) / volume, size, radius);
                share.translate(offset.x(), offset.y(), offset.z());
                inertia.add(share);
                geom.setBody(moving);
                if (boxes.size() > 1) {
                    geom.setOffsetPosition(offset.x(), offset.y(), offset.z());
                }
            }
        }
        if (moving != null) {
            inertia.setC(new DVector3());
            moving.setMass(inertia);
            moving.setPosition(vector(object.pose().apply(centreOfMass)));
            moving.setQuaternion(quaternion(object.pose().rotation()));
        }
    }

    /** As it was at the release. */
    SceneObject object() {
        return object;
    }

    double friction() {
        return friction;
    }

    List<DGeom> geoms() {
        return geoms;
    }

    @Nullable
    DBody moving() {
        return moving;
    }

    boolean isRound() {
        return !(geoms.get(0) instanceof DBox);
    }

    boolean isAwake() {
        return moving != null && moving.isEnabled();
    }

    Pose pose() {
        if (moving == null) {
            return object.pose();
        }
        DVector3C at = moving.getPosition();
        DQuaternionC turn = moving.getQuaternion();
        Rotation rotation = Rotation.normalised(turn.get1(), turn.get2(), turn.get3(), turn.get0());
        return new Pose(new Vec3(at.get0(), at.get1(), at.get2()).minus(rotation.apply(centreOfMass)), rotation);
    }

    private static DMass inertia(SolidShape.Kind kind, double mass, Vec3 size, double radius) {
        DMass inertia = OdeHelper.createMass();
        switch (kind) {
            case BOX -> inertia.setBoxTotal(mass, size.x(), size.y(), size.z());
            case CYLINDER -> inertia.setCylinderTotal(mass, 3, radius, size.z());
            case SPHERE -> inertia.setSphereTotal(mass, radius);
        }
        return inertia;
    }

    static double volume(Box box) {
        Vec3 size = thickened(box);
        return size.x() * size.y() * size.z();
    }

    private static Vec3 thickened(Box box) {
        return box.size().max(Vec3.all(THINNEST));
    }

    private static DVector3 vector(Vec3 v) {
        return new DVector3(v.x(), v.y(), v.z());
    }

    private static DQuaternion quaternion(Rotation turn) {
        return new DQuaternion(turn.w(), turn.x(), turn.y(), turn.z());
    }
}
