package precon.physics;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import precon.geometry.Axis;
import precon.geometry.Box;
import precon.geometry.Pose;
import precon.geometry.Rotation;
import precon.geometry.Vec3;
import precon.relation.Describer;
import precon.scene.Scene;
import precon.scene.SceneObject;
import precon.scene.SolidShape;
import precon.symbolic.Gaussian;
import precon.work.BadInputException;
import precon.work.Setting;
import precon.work.Settings;

/** Draws poses to release the subject from. Position and turn are normal; the height of its lowest corner is uniform. */
public final class ReleasePoses {
    public static final Setting<String> CENTRE = numbers(
            "release-centre",
            "Centre, x y (m)",
            "Where releases gather, measured from the destination's centre.",
            "0 0",
            2);
    public static final Setting<String> SPREAD = numbers(
            "release-spread",
            "Spread, x y (m)",
            "The standard deviations of the position. Empty: a quarter of the destination's size.",
            "",
            2);
    public static final Setting<String> HEIGHT = numbers(
            "release-height",
            "Height, from to (m)",
            "The range of the subject's lowest corner over the surface that it should land on.",
            "0 0.08",
            2);
    public static final Setting<String> TURN =
            numbers("release-turn", "Turn, about x y z (°)", "The mean rotation vector, from upright.", "0 0 0", 3);
    public static final Setting<String> TURN_SPREAD = numbers(
            "release-turn-spread",
            "Turn spread, x y z (°)",
            "The standard deviations of the rotation vector.",
            "10 10 10",
            3);
    public static final List<Setting<String>> SETTINGS = List.of(CENTRE, SPREAD, HEIGHT, TURN, TURN_SPREAD);

    private static final int DECIMALS = 5;

    private final Scene pattern;
    private final SceneObject subject;
    private final Rotation upright;
    private final Vec3 centre;
    private final Vec3 spread;
    /** Its x and y are the range's ends. */
    private final Vec3 height;

    private final Vec3 turn;
    private final Vec3 turnSpread;

    /** Everything but the subject stays as it is in the pattern. */
    public ReleasePoses(Scene pattern, Describer describer, Settings settings) {
        this.pattern = pattern;
        subject = only(describer.subject(), "subject", pattern);
        SceneObject destination = only(describer.destination(), "destination", pattern);
        upright = Rotation.between(describer.ups().of(subject), Vec3.UP);
        Vec3 above = destination.bounds().centre().plus(vector(settings, CENTRE, Vec3.ZERO));
        centre = above.with(Axis.Z, surfaceUnder(above, destination));
        spread = vector(settings, SPREAD, destination.bounds().size().times(0.25));
        height = vector(settings, HEIGHT, Vec3.ZERO);
        turn = vector(settings, TURN, Vec3.ZERO);
        turnSpread = vector(settings, TURN_SPREAD, Vec3.ZERO);
    }

    public Scene draw(RandomGenerator random) {
        Vec3 degrees = turn.plus(Gaussian.vector(random).scaledBy(turnSpread));
        Rotation exact = Rotation.ofVector(degrees.times(Math.PI / 180)).after(upright);
        Vec3 part = rounded(new Vec3(exact.x(), exact.y(), exact.z()));
        Rotation rotation = Rotation.normalised(part.x(), part.y(), part.z(), exact.w());
        double lowest = centre.z() + height.x() + random.nextDouble() * (height.y() - height.x());
        Vec3 position = centre.plus(Gaussian.vector(random).scaledBy(spread))
                .with(
                        Axis.Z,
                        lowest
                                - subject.shape()
                                        .bounds(new Pose(Vec3.ZERO, rotation))
                                        .min()
                                        .z());
        return pattern.changing(
                List.of(subject.name()), object -> object.withPose(new Pose(rounded(position), rotation)));
    }

    private static Vec3 rounded(Vec3 v) {
        double scale = Math.pow(10, DECIMALS);
        return new Vec3(
                Math.rint(v.x() * scale) / scale, Math.rint(v.y() * scale) / scale, Math.rint(v.z() * scale) / scale);
    }

    /** The top of the destination's highest material at a place: a container's floor, or a table's top. */
    private static double surfaceUnder(Vec3 place, SceneObject destination) {
        List<Box> material = destination.shape() instanceof SolidShape solid ? solid.material() : List.of();
        return material.stream()
                .map(destination.pose()::apply)
                .filter(box -> box.contains(place.with(Axis.Z, box.min().z())))
                .mapToDouble(box -> box.max().z())
                .max()
                .orElse(destination.bounds().max().z());
    }

    private static SceneObject only(String name, String part, Scene scene) {
        List<SceneObject> found = Describer.called(name, scene);
        if (found.size() != 1) {
            throw new BadInputException("Drawing releases needs one " + part + " in the scene \"" + scene.name()
                    + "\", but it has " + found.size() + (name.isEmpty() ? "." : " called \"" + name + "\"."));
        }
        return found.get(0);
    }

    private static Vec3 vector(Settings settings, Setting<String> setting, Vec3 otherwise) {
        String text = settings.get(setting);
        if (text.isEmpty()) {
            return otherwise;
        }
        double[] values = Arrays.copyOf(
                Stream.of(text.split(" ", -1)).mapToDouble(Double::parseDouble).toArray(), 3);
        return new Vec3(values[0], values[1], values[2]);
    }

    private static Setting<String> numbers(String name, String title, String help, String usual, int count) {
        Pattern shape = Pattern.compile(
                "[-+]?(\\d{1,4}(\\.\\d*)?|\\.\\d+)( [-+]?(\\d{1,4}(\\.\\d*)?|\\.\\d+)){" + (count - 1) + "}");
        return new Setting<>(
                name,
                title,
                help,
                usual,
                List.of(),
                count + " numbers with spaces between them",
                text -> text.isBlank()
                        ? Optional.of(usual)
                        : Optional.of(text.strip().replaceAll(",?\\s+", " ")).filter(shape.asMatchPredicate()));
    }
}
