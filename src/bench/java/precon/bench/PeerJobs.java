package precon.bench;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.function.IntToDoubleFunction;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import precon.cloud.Columns;
import precon.cloud.LocalShape;
import precon.cloud.Neighbours;
import precon.cloud.PointCloud;
import precon.cloud.PointSet;
import precon.cloud.Surface;
import precon.cloud.format.CloudFiles;
import precon.geometry.Pose;
import precon.geometry.Vec3;
import precon.picture.Camera;
import precon.picture.Item;
import precon.picture.Picture;
import precon.render.Frame;
import precon.render.Renderer;
import precon.render.Screen;
import precon.scene.Scene;
import precon.scene.Skill;
import precon.scene.Verdict;
import precon.scene.table.SceneTable;
import precon.segment.Contacts;
import precon.segment.objects.Clusters;
import precon.segment.objects.PlaneSearch;
import precon.segment.objects.VoxelGrid;
import precon.segment.parts.MinCut;
import precon.segment.parts.Mixture;
import precon.work.Progress;
import precon.work.Settings;
import precon.work.Words;
import precon.workbench.Methods;

/** The jobs of peers/README.md, through the code that the product uses, with the peers' columns and check values. */
public final class PeerJobs {
    private static final int MOST_PROCESSED_POINTS = 1_000_000;
    private static final Map<String, String> READ_FILES = Map.of(
            "read-ply-ascii",
            "scan-ascii.ply",
            "read-ply-binary",
            "scan-binary.ply",
            "read-pcd-ascii",
            "scan-ascii.pcd",
            "read-pcd-binary",
            "scan-binary.pcd",
            "read-pcd-compressed",
            "scan-compressed.pcd",
            "read-xyz",
            "scan.xyz");

    private final String job;
    private final Path folder;
    private final int size;

    private PeerJobs(String job, Path folder) {
        this.job = job;
        this.folder = folder;
        size = Integer.parseInt(folder.getFileName().toString().replaceAll(".*-", ""));
    }

    public static void main(String[] arguments) throws IOException {
        String job = arguments[1];
        String prefix = job.equals("release-fit") ? "release-" : "cloud-";
        try (Stream<Path> folders = Files.list(Path.of(arguments[0]))) {
            for (PeerJobs jobs : folders.filter(
                            folder -> folder.getFileName().toString().startsWith(prefix))
                    .map(folder -> new PeerJobs(job, folder))
                    .sorted(Comparator.comparingInt(each -> each.size))
                    .toList()) {
                jobs.run();
            }
        }
    }

    private void run() throws IOException {
        if (READ_FILES.containsKey(job)) {
            report(() -> cloud(READ_FILES.get(job)), cloud -> "points=" + cloud.size());
        } else if (job.equals("view")) {
            view();
        } else if (size <= MOST_PROCESSED_POINTS) {
            switch (job) {
                case "voxel", "knn", "normals", "plane" -> onScan(cloud("scan-binary.ply"));
                case "cluster" -> cluster(cloud("objects.ply"));
                case "contacts" -> contacts(cloud("pair-a.ply"), cloud("pair-b.ply"));
                case "mincut" -> minCut(bytes("mincut.i32").asIntBuffer());
                case "gmm" -> mixture(bytes("features.f32").asFloatBuffer());
                case "release-fit" -> releases();
                default -> throw new IllegalArgumentException("No job " + job);
            }
        }
    }

    private void onScan(PointCloud scan) throws IOException {
        switch (job) {
            case "voxel" -> report(() -> new VoxelGrid(scan, 0.005).means(), means -> "points=" + means.size());
            case "knn" ->
                report(
                        () -> Neighbours.of(new Surface(scan), 10),
                        nearest -> "tenth_mm="
                                + 1000
                                        * mean(point ->
                                                scan.position(point).distanceTo(scan.position(nearest.get(point, 9)))));
            case "normals" ->
                report(() -> new LocalShape(new Surface(scan), 20), shape -> {
                    Columns normals = shape.normals();
                    return "abs_nz=" + mean(point -> Math.abs(normals.z(point))) + " curvature="
                            + mean(shape::curvature);
                });
            default ->
                report(
                        () -> PlaneSearch.largest(scan.offsets(), 0.005).orElseThrow(),
                        plane -> "inliers=" + plane.inliers());
        }
    }

    private void cluster(PointCloud objects) throws IOException {
        report(() -> Clusters.of(objects, 0.01), labels -> {
            LongSummaryStatistics sizes = Arrays.stream(labels)
                    .boxed()
                    .collect(Collectors.groupingBy(label -> label, Collectors.counting()))
                    .values()
                    .stream()
                    .mapToLong(count -> count)
                    .filter(count -> count >= 50)
                    .summaryStatistics();
            return "clusters=" + sizes.getCount() + " largest=" + sizes.getMax();
        });
    }

    private void contacts(PointCloud a, PointCloud b) throws IOException {
        report(
                () -> Contacts.of(Settings.USUAL)
                        .between(new Surface(a), PointSet.all(a.size()), Pose.IDENTITY, new Surface(b)),
                touching -> "contacts=" + touching.size());
    }

    private void minCut(IntBuffer file) throws IOException {
        int nodes = file.get(0);
        int edges = file.get(1);
        int[] source =
                IntStream.range(0, nodes).map(node -> file.get(2 + 2 * node)).toArray();
        int[] sink =
                IntStream.range(0, nodes).map(node -> file.get(3 + 2 * node)).toArray();
        List<int[]> columns = IntStream.range(0, 3)
                .mapToObj(column -> IntStream.range(0, edges)
                        .map(edge -> file.get(2 + 2 * nodes + 3 * edge + column))
                        .toArray())
                .toList();
        report(
                () -> MinCut.of(source, sink, columns.get(0), columns.get(1), columns.get(2)),
                cut -> "cut=" + cut.cost() + " foreground=" + cut.sourceSide().size());
    }

    private void mixture(FloatBuffer file) throws IOException {
        var columns = new float[10][size];
        for (int value = 0; value < 10 * size; value++) {
            columns[value % 10][value / 10] = file.get(value);
        }
        int[] all = IntStream.range(0, size).toArray();
        report(
                () -> Mixture.startingFrom(columns, all, 3).fitted(columns, all, 10, 1e-6),
                fitted -> "log_likelihood="
                        + Arrays.stream(fitted.logDensities(columns, all))
                                .average()
                                .orElseThrow());
    }

    private void view() throws IOException {
        if (size < MOST_PROCESSED_POINTS) {
            return;
        }
        PointCloud scan = cloud("scan-binary.pcd");
        Picture picture = Picture.EMPTY.with(
                List.of(new Item.Points("", scan, Pose.IDENTITY, 0, null, scan::colour, null, 1, false)));
        Camera first = Camera.lookingFrom(new Vec3(0, -0.8, 1.35), new Vec3(0, 0, 0.75), Math.PI / 3);
        var screen = new Screen(1280, 800, 1, new Screen.Backdrop(0, 0), 1, Screen.Quality.COMPLETE);
        var renderer = new Renderer();
        IntBuffer pixels = renderer.render(picture, first, screen).pixels();
        long lit = IntStream.range(0, pixels.limit())
                .filter(pixel -> (pixels.get(pixel) & 0xFFFFFF) != 0)
                .count();
        var degrees = new AtomicInteger();
        Stopwatch.Timed<Frame> frame = Stopwatch.best(
                () -> renderer.render(picture, first.orbited(Math.toRadians(degrees.incrementAndGet()), 0), screen));
        print(frame.seconds(), "fps=" + Words.decimal(1 / frame.seconds(), 2) + " lit_pixels=" + lit);
    }

    /** Each run gets new scenes, so that it finds nothing cached and measures them too. */
    private void releases() throws IOException {
        Skill skill = SceneTable.read(folder.resolve("releases.csv"));
        List<Scene> test = SceneTable.read(folder.resolve("more-releases.csv")).scenes();
        report(
                () -> Methods.DEFAULT.learn(
                        skill.withScenes(skill.scenes().stream()
                                .map(scene -> scene.withObjects(new ArrayList<>(scene.objects())))
                                .toList()),
                        Progress.NONE),
                model -> "accuracy="
                        + test.stream()
                                        .filter(scene ->
                                                model.predict(scene).valid() == (scene.verdict() == Verdict.VALID))
                                        .count()
                                / (double) test.size());
    }

    private double mean(IntToDoubleFunction ofPoint) {
        return IntStream.range(0, size).mapToDouble(ofPoint).average().orElseThrow();
    }

    private PointCloud cloud(String name) {
        return CloudFiles.source(folder.resolve(name)).read();
    }

    private ByteBuffer bytes(String name) throws IOException {
        return ByteBuffer.wrap(Files.readAllBytes(folder.resolve(name))).order(ByteOrder.LITTLE_ENDIAN);
    }

    private <T> void report(Supplier<T> work, Function<T, String> check) throws IOException {
        Stopwatch.Timed<T> timed = Stopwatch.best(work);
        print(timed.seconds(), check.apply(timed.result()));
    }

    private void print(double seconds, String check) throws IOException {
        long peakKilobytes = Files.readAllLines(Path.of("/proc/self/status")).stream()
                .filter(line -> line.startsWith("VmHWM"))
                .mapToLong(line -> Long.parseLong(line.replaceAll("\\D", "")))
                .sum();
        Stopwatch.print("%s\tprecon\t%d\t%.6f\t%d\t%s", job, size, seconds, peakKilobytes / 1024, check);
    }
}
