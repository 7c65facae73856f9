package precon.symbolic;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import precon.geometry.Pose;
import precon.geometry.Rotation;
import precon.geometry.Vec3;
import precon.relation.Describer;
import precon.scene.Scene;
import precon.scene.SceneObject;
import precon.scene.Skill;
import precon.scene.SolidShape;
import precon.scene.Verdict;
import precon.work.BadInputException;

/**
 * The geometric half of an execution model: a Gaussian kernel density, with Scott's bandwidth, over the poses that one
 * object had relative to the destination in the valid scenes.
 */
public final class PoseDensity {
    private static final int DIMENSIONS = 6;

    private final SceneObject moved;
    private final Pose anchor;
    private final List<Vec3> places = new ArrayList<>();
    private final List<Rotation> turns = new ArrayList<>();
    private final Vec3 placeWidth;
    private final Vec3 turnWidth;

    /** For an object of this scene, which need not be one of the skill's. */
    public PoseDensity(Skill skill, Describer describer, Scene scene, SceneObject moved) {
        this.moved = moved;
        anchor = anchorIn(scene, describer, moved)
                .orElseThrow(() -> new BadInputException("The scene \"" + scene.name() + "\" has no destination"
                        + (describer.destination().isEmpty() ? "" : " \"" + describer.destination() + "\"")
                        + " to place " + moved.name() + " at, besides itself."));
        for (Scene valid : skill.scenesMarked(Verdict.VALID)) {
            for (SceneObject example : Describer.called(moved.role().isEmpty() ? moved.name() : moved.role(), valid)) {
                anchorIn(valid, describer, example).map(Pose::inverse).ifPresent(intoAnchor -> {
                    places.add(intoAnchor.apply(example.centre()));
                    // Another cloud's frame is arbitrary, so its rotation means nothing for this one.
                    if (example.shape().key().equals(moved.shape().key())
                            || (example.shape() instanceof SolidShape && moved.shape() instanceof SolidShape)) {
                        turns.add(intoAnchor.rotation().after(example.pose().rotation()));
                    } else {
                        turns.add(anchor.rotation().inverse().after(moved.pose().rotation()));
                    }
                });
            }
        }
        if (places.size() < 2) {
            throw new BadInputException("New poses need at least two valid scenes with " + moved.name()
                    + " and the destination; there " + (places.size() == 1 ? "is one." : "are none."));
        }
        double scott = Math.pow(places.size(), -1.0 / (DIMENSIONS + 4));
        placeWidth = deviations(places).times(scott);
        Rotation back = turns.get(0).inverse();
        turnWidth = deviations(
                        turns.stream().map(turn -> turn.after(back).vector()).toList())
                .times(scott);
    }

    /** A pose in the world. */
    public Pose draw(RandomGenerator random) {
        int example = random.nextInt(places.size());
        Vec3 centre =
                anchor.apply(places.get(example).plus(Gaussian.vector(random).scaledBy(placeWidth)));
        Rotation rotation = anchor.rotation()
                .after(Rotation.ofVector(Gaussian.vector(random).scaledBy(turnWidth)))
                .after(turns.get(example));
        return new Pose(centre.minus(rotation.apply(moved.shape().centroid())), rotation);
    }

    /** At the destination, or at the subject when it is the destination that moves. */
    private static Optional<Pose> anchorIn(Scene scene, Describer describer, SceneObject moved) {
        return Stream.of(describer.destination(), describer.subject())
                .flatMap(name -> Describer.called(name, scene).stream())
                .filter(object -> !object.name().equals(moved.name()))
                .findFirst()
                .map(object -> new Pose(object.centre(), describer.ups().frameOf(object)));
    }

    private static Vec3 deviations(List<Vec3> values) {
        Vec3 mean = values.stream().reduce(Vec3.ZERO, Vec3::plus).times(1.0 / values.size());
        Vec3 variance = values.stream()
                .map(value -> value.minus(mean).scaledBy(value.minus(mean)))
                .reduce(Vec3.ZERO, Vec3::plus)
                .times(1.0 / (values.size() - 1));
        return new Vec3(Math.sqrt(variance.x()), Math.sqrt(variance.y()), Math.sqrt(variance.z()));
    }
}
