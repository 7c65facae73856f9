package precon.relation;

import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import precon.geometry.Axis;
import precon.geometry.Box;
import precon.geometry.Pose;
import precon.geometry.Rotation;
import precon.geometry.Vec3;
import precon.physics.Effect;
import precon.scene.Scene;
import precon.scene.SceneObject;
import precon.scene.Skill;
import precon.scene.SolidShape;
import precon.scene.Verdict;
import precon.symbolic.Bound;
import precon.symbolic.Condition;
import precon.symbolic.Description;
import precon.symbolic.OneOf;
import precon.work.Settings;
import precon.workbench.Sample;

/** Small scenes of boxes for tests. */
public final class Arrangements {
    public static final Describer DESCRIBER = new Describer("mo", "do", 0.001, Ups.OWN_Z);

    private Arrangements() {}

    public static SceneObject box(String role, Box box) {
        return SceneObject.of(role, role, SolidShape.box(box.size()), Pose.at(box.centre()));
    }

    public static Box box(double x0, double y0, double z0, double x1, double y1, double z1) {
        return new Box(new Vec3(x0, y0, z0), new Vec3(x1, y1, z1));
    }

    public static Scene scene(SceneObject... objects) {
        return Scene.of("scene", Verdict.UNLABELLED, List.of(objects));
    }

    public static Situation situation(SceneObject... objects) {
        return DESCRIBER.describe(scene(objects)).orElseThrow();
    }

    /** On a coarse grid, so that ends often meet. */
    public static Box gridBox(Random random) {
        Vec3 low = new Vec3(random.nextInt(4), random.nextInt(4), random.nextInt(4));
        return new Box(
                low.times(0.1),
                low.plus(new Vec3(1 + random.nextInt(3), 1 + random.nextInt(3), 1 + random.nextInt(3)))
                        .times(0.1));
    }

    public static Situation anySituation(Random random) {
        SceneObject subject = box("mo", gridBox(random));
        Rotation turn = Rotation.about(Axis.values()[random.nextInt(3)].direction(), random.nextInt(4) * Math.PI / 2);
        return situation(
                subject.withPose(new Pose(subject.pose().position(), turn)),
                box("do", gridBox(random)),
                box("oo1", gridBox(random)));
    }

    /** One to six conditions, most of which hold in the situation. */
    public static Description anyDescription(Random random, Situation near) {
        return new Description(IntStream.rangeClosed(0, random.nextInt(6))
                .<Condition>mapToObj(index -> {
                    if (random.nextInt(5) == 0) {
                        Measure measure = List.of(
                                        Measure.GAP_X,
                                        Measure.GAP_Z,
                                        Measure.HEIGHT,
                                        Measure.OFFSET_Y,
                                        Measure.FOOT_X,
                                        Measure.MARGIN_Y)
                                .get(random.nextInt(6));
                        return new Bound(
                                measure,
                                "mo",
                                "do",
                                random.nextBoolean() ? Double.NEGATIVE_INFINITY : -random.nextInt(300) / 1000.0,
                                random.nextInt(3000) / 10_000.0);
                    }
                    OneOf plain = OneOf.of(
                            near.facts().get(random.nextInt(near.facts().size())));
                    int more = random.nextBoolean()
                            ? 0
                            : random.nextInt(1 << Relation.in(plain.family()).size());
                    return new OneOf(plain.family(), plain.allowed() | more, "mo", plain.other());
                })
                .toList());
    }

    public static Skill shipped(String name) {
        return Sample.read(Path.of("sample-scenes", name)).skill();
    }

    /** A release sample gets the paper's roles, so that one test can serve all four. */
    public static Skill sample(String name) {
        Skill skill = shipped(name);
        if (skill.settings().get(Effect.SETTING).isEmpty()) {
            return skill;
        }
        List<String> own =
                skill.scenes().get(0).objects().stream().map(SceneObject::role).toList();
        UnaryOperator<String> renamed = text -> Pattern.compile("\\b(" + String.join("|", own) + ")\\b")
                .matcher(text)
                .replaceAll(role -> List.of("mo", "do", "oo1", "oo2").get(own.indexOf(role.group())));
        var settings = new TreeMap<>(skill.settings().chosen());
        settings.replaceAll((key, text) -> renamed.apply(text));
        return Skill.of(
                        name,
                        skill.scenes().stream()
                                .map(scene -> scene.withObjects(scene.objects().stream()
                                        .map(object -> object.withRoles(List.of(renamed.apply(object.role()))))
                                        .toList()))
                                .toList())
                .withSettings(new Settings(settings));
    }
}
