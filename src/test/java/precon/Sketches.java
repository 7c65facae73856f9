package precon;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import precon.cloud.CloudRef;
import precon.cloud.Columns;
import precon.cloud.PointCloud;
import precon.cloud.PointSet;
import precon.cloud.format.CloudFiles;
import precon.geometry.Box;
import precon.geometry.Pose;
import precon.geometry.Rotation;
import precon.geometry.Vec3;
import precon.model.Learner;
import precon.project.Project;
import precon.scene.CloudShape;
import precon.scene.PartMarks;
import precon.scene.PieceShape;
import precon.scene.Scan;
import precon.scene.Scene;
import precon.scene.SceneObject;
import precon.scene.Skill;
import precon.scene.SolidShape;
import precon.scene.Verdict;
import precon.work.Settings;

/** Small made-up skills for tests. */
public final class Sketches {
    private Sketches() {}

    public static SceneObject block(String name, String role, Vec3 size, Vec3 centre) {
        return SceneObject.of(name, role, SolidShape.box(size), Pose.at(centre));
    }

    /** A cube that rests on a plate in the even scenes, which are valid, and lies beside it in the odd ones. */
    public static Skill cubeOnPlate(int scenes) {
        var random = new Random(5);
        return Skill.of(
                "stack",
                IntStream.range(0, scenes)
                        .mapToObj(index -> {
                            var plate = new Vec3(0.2 * random.nextDouble(), 0.2 * random.nextDouble(), 0.01);
                            boolean on = index % 2 == 0;
                            var offset = new Vec3(
                                    on ? 0.02 * random.nextDouble() : 0.15 + 0.05 * random.nextDouble(),
                                    0.02 * random.nextDouble(),
                                    on ? 0.035 : 0.015);
                            return Scene.of(
                                    "scene " + index,
                                    on ? Verdict.VALID : Verdict.INVALID,
                                    List.of(
                                            block("plate", "plate", new Vec3(0.16, 0.16, 0.02), plate),
                                            block("cube", "cube", Vec3.all(0.05), plate.plus(offset))));
                        })
                        .toList());
    }

    public static PointCloud randomCloud(long seed, int size) {
        var random = new Random(seed);
        return new PointCloud(
                Vec3.ZERO,
                Columns.of(
                        size,
                        point -> new Vec3(random.nextDouble(), random.nextDouble(), random.nextDouble())
                                .minus(Vec3.all(0.5))));
    }

    /** Has every kind of thing that a project can hold, under awkward names. */
    public static Project everything() {
        CloudRef model = CloudFiles.inMemory(randomCloud(1, 40), "../x/möbel.pcd");
        CloudRef scan = CloudFiles.inMemory(randomCloud(2, 60), "scan.pcd");
        var pose = new Pose(new Vec3(0.1, 1e-9, 5_412_344.9806), Rotation.ofVector(new Vec3(0.3, -1.1, 0.7)));
        var container = new SolidShape(
                SolidShape.Kind.BOX,
                new Vec3(0.3, 0.2, 0.1),
                List.of(new Box(new Vec3(-0.15, -0.1, -0.05), new Vec3(0.15, 0.1, -0.04))));
        var posed = Scene.of(
                "a\"b",
                Verdict.DEMO,
                List.of(
                        new SceneObject(
                                "=1+1", List.of("<b>", "İı"), new CloudShape(model), pose, Map.of("mass", "0,5")),
                        SceneObject.of("bin", "", container, Pose.IDENTITY),
                        SceneObject.of(
                                "can",
                                "item",
                                new SolidShape(SolidShape.Kind.CYLINDER, Vec3.all(0.07), List.of()),
                                pose)));
        var scanned = new Scene(
                "../x",
                Verdict.UNLABELLED,
                List.of(SceneObject.of("piece", "item", new PieceShape(scan, PointSet.parse("3,7-29")), pose)),
                new Scan(scan, pose));
        Skill first = Skill.of("first", List.of(posed, scanned))
                .withPartMarks(List.of(new PartMarks(model.id(), "<b>", "tip", PointSet.of(1, 2), PointSet.of(30))))
                .withUps(Map.of(model.id(), new Vec3(0, 1, 0)))
                .withSettings(Settings.USUAL.with(Learner.SEED, 7));
        return new Project(List.of(first, cubeOnPlate(6)));
    }
}
