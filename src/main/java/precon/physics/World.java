package precon.physics;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.ode4j.ode.DBody;
import org.ode4j.ode.DContact;
import org.ode4j.ode.DContactBuffer;
import org.ode4j.ode.DGeom;
import org.ode4j.ode.DJointGroup;
import org.ode4j.ode.DWorld;
import org.ode4j.ode.OdeConstants;
import org.ode4j.ode.OdeHelper;
import precon.geometry.Box;
import precon.geometry.Pose;
import precon.geometry.Vec3;
import precon.scene.Scene;
import precon.scene.SceneObject;
import precon.scene.SolidShape;
import precon.work.BadInputException;

/** One scene under gravity. Each drop has a world of its own and the exact solver, so that it repeats to the bit. */
final class World {
    static final double STEP_SECONDS = 0.002;

    private static final double GRAVITY = 9.81;
    private static final double DAMPING_PER_SECOND = 0.04;
    /** Of an object that is released without a mass of its own, in kg per cubic metre. */
    private static final double USUAL_DENSITY = 500;
    /** Bodies that sank into each other part this slowly, or they would bounce. */
    private static final double PARTING_SPEED = 0.01;

    private static final double SKIN_METRES = 5e-5;
    private static final int MOST_CONTACTS = 4;
    /** Perfectly hard contacts make stacks tremble. Divided by the mass, so that heavy bodies sink in no further. */
    private static final double SOFTNESS = 3e-4;
    /** Without any, a bottle would circle on its rim for ever. */
    private static final double ROLLING_RESISTANCE_METRES = 0.001;

    private static final int MOST_BODIES = 200;

    static {
        OdeHelper.initODE2(0);
    }

    private final Scene scene;
    private final DWorld world = OdeHelper.createWorld();
    private final DJointGroup joints = OdeHelper.createJointGroup();
    private final DContactBuffer contacts = new DContactBuffer(MOST_CONTACTS);
    private final List<Body> bodies = new ArrayList<>();
    /** For each of the scene's objects, its bodies. */
    private final List<List<Body>> bodiesOf = new ArrayList<>();

    private final List<Body> released = new ArrayList<>();

    World(Scene scene, List<SceneObject> subjects) {
        this.scene = scene;
        world.setGravity(0, 0, -GRAVITY);
        world.setDamping(DAMPING_PER_SECOND * STEP_SECONDS, DAMPING_PER_SECOND * STEP_SECONDS);

        world.setContactMaxCorrectingVel(PARTING_SPEED);
        world.setContactSurfaceLayer(SKIN_METRES);
        world.setAutoDisableLinearThreshold(0.001);
        world.setAutoDisableAngularThreshold(0.005);
        world.setAutoDisableSteps(5);
        world.setAutoDisableFlag(true);
        for (SceneObject object : scene.objects()) {
            List<Body> made = bodies(object, subjects.contains(object));
            bodiesOf.add(made);
            bodies.addAll(made);
            if (subjects.contains(object)) {
                released.addAll(made);
            }
        }
        world.setCFM(SOFTNESS
                / bodies.stream()
                        .map(Body::moving)
                        .filter(Objects::nonNull)
                        .mapToDouble(body -> body.getMass().getMass())
                        .max()
                        .orElse(1));
        if (bodies.size() > MOST_BODIES) {
            throw new BadInputException("The scene \"" + scene.name() + "\" has " + bodies.size()
                    + " bodies; a drop can have " + MOST_BODIES + ".");
        }
    }

    /** The name of an object that a released one reaches into. */
    Optional<String> intersected() {
        for (Body subject : released) {
            for (int index = 0; index < bodiesOf.size(); index++) {
                for (Body other : bodiesOf.get(index)) {
                    if (!released.contains(other)
                            && touch(subject, other, contact -> contact.geom.depth > SKIN_METRES)) {
                        return Optional.of(scene.objects().get(index).name());
                    }
                }
            }
        }
        return Optional.empty();
    }

    void step() {
        // A sleeper that is hit needs its own supports in this very step.
        var done = new boolean[bodies.size()];
        for (int index = nextAwake(done); index >= 0; index = nextAwake(done)) {
            done[index] = true;
            for (int other = 0; other < done.length; other++) {
                if (!done[other]) {
                    join(bodies.get(index), bodies.get(other));
                }
            }
        }
        world.step(STEP_SECONDS);
        joints.empty();
    }

    List<Pose> poses() {
        return bodies.stream().map(Body::pose).toList();
    }

    /** For the eye: each body is an object. */
    Scene bodiesNow() {
        return scene.withObjects(
                bodies.stream().map(body -> body.object().withPose(body.pose())).toList());
    }

    /** For descriptions: an object made of separate walls moves as the wall that has strayed furthest. */
    Scene objectsNow() {
        return scene.withObjects(IntStream.range(0, bodiesOf.size())
                .mapToObj(index -> {
                    SceneObject object = scene.objects().get(index);
                    Body body = Collections.max(
                            bodiesOf.get(index),
                            Comparator.comparingDouble(one -> one.pose()
                                    .position()
                                    .distanceTo(one.object().pose().position())));
                    return body.moving() == null
                            ? object
                            : object.withPose(body.pose()
                                    .after(body.object().pose().inverse())
                                    .after(object.pose()));
                })
                .toList());
    }

    private int nextAwake(boolean[] done) {
        for (int index = 0; index < done.length; index++) {
            if (!done[index] && bodies.get(index).isAwake()) {
                return index;
            }
        }
        return -1;
    }

    private void join(Body awake, Body other) {
        touch(awake, other, contact -> {
            contact.surface.mode = OdeConstants.dContactApprox1
                    | (awake.isRound() || other.isRound() ? OdeConstants.dContactRolling : 0);
            contact.surface.rho = ROLLING_RESISTANCE_METRES;
            contact.surface.mu = Math.sqrt(awake.friction() * other.friction());
            DBody hit = other.moving();
            OdeHelper.createContactJoint(world, joints, contact).attach(awake.moving(), hit);
            if (hit != null && !hit.isEnabled()) {
                hit.enable();
            }
            return false;
        });
    }

    /** Shows the visitor each contact, until it answers true. */
    private boolean touch(Body a, Body b, Predicate<DContact> visitor) {
        for (DGeom one : a.geoms()) {
            for (DGeom other : b.geoms()) {
                int count = one.getAABB().isDisjoint(other.getAABB())
                        ? 0
                        : OdeHelper.collide(one, other, MOST_CONTACTS, contacts.getGeomBuffer());
                for (int index = 0; index < count; index++) {
                    if (visitor.test(contacts.get(index))) {
                        return true;
                    }
                }
            }
        }
        return false;
    }

    private List<Body> bodies(SceneObject object, boolean isReleased) {
        Material material = Material.of(object);
        if (!(object.shape() instanceof SolidShape solid)) {
            if (!object.isTable() || isReleased) {
                throw new BadInputException(
                        "\"" + object.name()
                                + "\" is a point cloud, and only solids can be simulated. Build the case from boxes, cylinders and spheres.");
            }
            return List.of(new Body(
                    world,
                    object,
                    new SolidShape(
                            SolidShape.Kind.BOX,
                            Vec3.ZERO,
                            List.of(object.shape().surface().bounds())),
                    0,
                    material.friction()));
        }
        if (material.wallMasses().isEmpty()) {
            double mass = material.mass() == 0 && isReleased
                    ? USUAL_DENSITY
                            * solid.material().stream()
                                    .mapToDouble(Body::volume)
                                    .sum()
                    : material.mass();
            return List.of(new Body(world, object, solid, mass, material.friction()));
        }
        return IntStream.range(0, solid.walls().size())
                .mapToObj(index -> {
                    Box wall = solid.walls().get(index);
                    SolidShape block = SolidShape.box(wall.size());
                    SceneObject piece = object.withExtras(Map.of())
                            .withName(object.name() + " " + (index + 1))
                            .withShape(block)
                            .withPose(object.pose().after(Pose.at(wall.centre())));
                    return new Body(world, piece, block, material.wallMasses().get(index), material.friction());
                })
                .toList();
    }
}
