package precon.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import precon.cloud.Columns;
import precon.cloud.PointCloud;
import precon.cloud.PointSet;
import precon.cloud.format.CloudFiles;
import precon.geometry.Pose;
import precon.geometry.Vec3;
import precon.picture.Rgb;
import precon.project.PartChanges;
import precon.project.Project;
import precon.project.store.ProjectFolder;
import precon.project.store.ProjectWriter;
import precon.scene.CloudShape;
import precon.scene.Scan;
import precon.scene.Scene;
import precon.scene.SceneObject;
import precon.scene.Skill;
import precon.scene.Verdict;
import precon.segment.parts.PartKind;

/** Made-up inputs of any size. */
final class Inputs {
    private Inputs() {}

    /** A square metre of low hills in scan-line order, with colours and half a millimetre of noise. */
    static PointCloud hills(int size, long seed) {
        int side = (int) Math.ceil(Math.sqrt(size));
        var random = new SplittableRandom(seed);
        Columns points = Columns.of(size, point -> {
            double x = (point % side + random.nextDouble()) / side;
            double y = (Math.floorDiv(point, side) + random.nextDouble()) / side;
            return new Vec3(
                    x, y, Math.max(0, 0.1 * Math.sin(11 * x) * Math.sin(13 * y)) + 0.0005 * random.nextDouble());
        });
        var colours = new int[size];
        Arrays.setAll(colours, point -> Rgb.scale(10 * points.z(point)));
        return new PointCloud(Vec3.ZERO, points).withColours(colours);
    }

    static Scene scanOf(Path file) {
        return new Scene(
                CloudFiles.stem(file),
                Verdict.UNLABELLED,
                List.of(),
                new Scan(CloudFiles.open(file, String.valueOf(file.getFileName())), Pose.IDENTITY));
    }

    static Path project(Path folder, Skill skill) {
        try (var writer = ProjectWriter.claim(new ProjectFolder(folder))) {
            writer.save(Project.of(skill));
        }
        return folder;
    }

    static Path projectOfHills(Path scratch, int size) {
        Path file = scratch.resolve("hills.ply");
        CloudFiles.write(hills(size, 1), file);
        return project(scratch.resolve("project"), Skill.of("hills", List.of(scanOf(file))));
    }

    /** With copies of its scenes' objects in a ring around them, as clutter. */
    static Skill crowded(Skill skill, int objects) {
        return skill.withScenes(skill.scenes().stream()
                .map(scene -> {
                    List<SceneObject> things = scene.objects().stream()
                            .filter(object -> !object.isTable())
                            .toList();
                    var all = new ArrayList<>(scene.objects());
                    while (all.size() < objects) {
                        SceneObject thing = things.get(all.size() % things.size());
                        Vec3 away =
                                new Vec3(Math.cos(all.size()), Math.sin(all.size()), 0).times(0.4 + 0.01 * all.size());
                        all.add(SceneObject.of(
                                "clutter " + all.size(),
                                "",
                                thing.shape(),
                                thing.pose().shiftedBy(away)));
                    }
                    return scene.withObjects(all);
                })
                .toList());
    }

    /** One object, with a part that a first dab has begun. */
    static Skill dabbedHills(Path scratch, int size) {
        Path file = scratch.resolve("hills.ply");
        CloudFiles.write(hills(size, 1), file);
        var shape = new CloudShape(CloudFiles.open(file, "hills.ply"));
        Skill skill = Skill.of(
                "hills",
                List.of(Scene.of(
                        "hills", Verdict.UNLABELLED, List.of(SceneObject.of("hills", "land", shape, Pose.IDENTITY)))));
        return PartChanges.dab(shape.key(), new PartKind("land", "corner", ""), PointSet.all(5), true)
                .change()
                .apply(skill);
    }

    static void delete(Path scratch) throws IOException {
        try (Stream<Path> files = Files.walk(scratch)) {
            for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(file);
            }
        }
    }
}
