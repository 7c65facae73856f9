package precon.forest;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import precon.evaluate.Confusion;
import precon.forest.grow.PreconForest;
import precon.geometry.Axis;
import precon.geometry.Pose;
import precon.geometry.Rotation;
import precon.geometry.Vec3;
import precon.model.Model;
import precon.scene.Scene;
import precon.scene.SceneObject;
import precon.scene.Skill;
import precon.scene.SolidShape;
import precon.scene.Verdict;
import precon.scene.table.SceneTable;
import precon.work.Progress;

/** Scenes for tests: the samples, read once, and a small skill made of boxes. */
public final class Staging {
    private static final Map<String, Skill> TABLES = new ConcurrentHashMap<>();
    private static final Map<String, Forest> FORESTS = new ConcurrentHashMap<>();

    private Staging() {}

    public static Skill sample(String skill, String table) {
        return TABLES.computeIfAbsent(
                skill + "/" + table, name -> SceneTable.read(Path.of("sample-scenes", name + ".csv")));
    }

    public static Forest sampleForest(String skill) {
        return FORESTS.computeIfAbsent(skill, name -> learn(sample(name, "train")));
    }

    public static Forest learn(Skill skill) {
        return new PreconForest().learn(skill, Progress.NONE);
    }

    public static SceneObject box(String name, String role, Vec3 size, Vec3 centre) {
        return SceneObject.of(name, role, SolidShape.box(size), Pose.at(centre));
    }

    /** A plate at the place, with a 4 cm cube this far from resting on its middle, and a sponge off to the side. */
    public static Scene placing(String name, Verdict verdict, Vec3 place, Vec3 cubeOffset) {
        return Scene.of(
                name,
                verdict,
                List.of(
                        box("table", "table", new Vec3(2, 2, 0.02), new Vec3(0, 0, -0.01)),
                        box("plate", "support", new Vec3(0.2, 0.2, 0.02), place.plus(new Vec3(0, 0, 0.01))),
                        box(
                                "cube",
                                "item",
                                Vec3.all(0.04),
                                place.plus(new Vec3(0, 0, 0.04)).plus(cubeOffset)),
                        box("sponge", "", Vec3.all(0.03), place.plus(new Vec3(0.3, 0.25, 0.015)))));
    }

    public static Scene blocked(Scene scene) {
        Vec3 under = scene.object("cube").orElseThrow().centre().with(Axis.Z, 0.035);
        return scene.changing(List.of("sponge"), sponge -> sponge.withPose(Pose.at(under)));
    }

    /** Valid where the cube hovers 4 to 6 cm over the plate's middle. Otherwise it is too high, beside, gone or blocked. */
    public static Skill hovering(int scenes, long seed) {
        var random = new SplittableRandom(seed);
        return Skill.of(
                "hover",
                IntStream.range(0, scenes)
                        .mapToObj(i -> {
                            var place = new Vec3(random.nextDouble(-0.3, 0.3), random.nextDouble(-0.3, 0.3), 0);
                            var offset = new Vec3(
                                    random.nextDouble(-0.02, 0.02),
                                    random.nextDouble(-0.02, 0.02),
                                    random.nextDouble(0.04, 0.06));
                            Scene scene = placing("s" + i, i % 2 == 0 ? Verdict.VALID : Verdict.INVALID, place, offset);
                            Vec3 aside = Rotation.about(Vec3.UP, random.nextDouble(7))
                                    .apply(new Vec3(0.2, 0, 0));
                            return switch (i % 8) {
                                case 1 -> scene.shifting(List.of("cube"), Vec3.UP.times(random.nextDouble(0.1, 0.2)));
                                case 3 -> scene.shifting(List.of("cube"), aside);
                                case 5 -> scene.without(List.of("cube"));
                                case 7 -> blocked(scene);
                                default -> scene;
                            };
                        })
                        .toList());
    }

    public static Skill changing(Skill skill, UnaryOperator<SceneObject> change) {
        return Skill.of(
                skill.name(),
                skill.scenes().stream()
                        .map(scene -> scene.withObjects(
                                scene.objects().stream().map(change).toList()))
                        .toList());
    }

    public static double accuracy(Model model, Skill test) {
        return Confusion.of(model, test.examples()).balancedAccuracy().mean();
    }
}
