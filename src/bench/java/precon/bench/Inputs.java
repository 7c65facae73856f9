package precon.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import precon.cloud.Columns;
import precon.cloud.PointCloud;
import precon.cloud.format.CloudFiles;
import precon.geometry.Pose;
import precon.geometry.Vec3;
import precon.picture.Rgb;
import precon.project.Project;
import precon.project.store.ProjectFolder;
import precon.project.store.ProjectWriter;
import precon.scene.Scan;
import precon.scene.Scene;
import precon.scene.Skill;
import precon.scene.Verdict;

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

    static void delete(Path scratch) throws IOException {
        try (Stream<Path> files = Files.walk(scratch)) {
            for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(file);
            }
        }
    }
}
