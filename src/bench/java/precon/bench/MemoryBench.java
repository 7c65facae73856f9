package precon.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import precon.cloud.format.CloudFiles;
import precon.picture.Camera;
import precon.picture.Look;
import precon.picture.Picture;
import precon.picture.ScenePicture;
import precon.render.Renderer;
import precon.render.Screen;
import precon.scene.Scene;
import precon.scene.Skill;
import precon.work.Parallel;
import precon.work.Progress;
import precon.workbench.FindObjects;
import precon.workbench.ReadScenes;

/** Large work within a small heap. It fails by running out of memory. */
public final class MemoryBench {
    private static final Screen SCREEN = new Screen(1280, 800, 1, Screen.Backdrop.DARK, 1, Screen.Quality.COMPLETE);

    private MemoryBench() {}

    public static void main(String[] arguments) throws IOException {
        Path scratch = Files.createTempDirectory("precon-bench");
        try {
            switch (arguments[0]) {
                case "points" -> drawAll(Inputs.projectOfHills(scratch, 20_000_000), "20M points drawn");
                case "scans" -> drawAll(scans(scratch), "300 scans of 640x480 segmented, saved and drawn");
                default -> throw new IllegalArgumentException("There is no part " + arguments[0]);
            }
        } finally {
            Inputs.delete(scratch);
        }
    }

    private static Path scans(Path scratch) {
        List<Scene> scenes = Parallel.map(IntStream.range(0, 300).boxed().toList(), number -> {
            Path file = scratch.resolve("scan" + number + ".pcd");
            CloudFiles.write(Inputs.hills(640 * 480, number), file);
            return Inputs.scanOf(file);
        });
        return Inputs.project(scratch.resolve("project"), Skill.of("scans", FindObjects.in(scenes, Progress.NONE)));
    }

    private static void drawAll(Path project, String title) {
        var renderer = new Renderer();
        Skill skill = ReadScenes.skill(project, null);
        for (Scene scene : skill.scenes()) {
            Picture picture = ScenePicture.of(skill.labelSets(), scene, Look.PLAIN);
            Camera camera = Camera.of(Camera.Preset.OBLIQUE).framing(picture.focus(), 1.6);
            renderer.render(picture, camera, new Screen(1280, 800, 1, Screen.Backdrop.DARK, 1, Screen.Quality.ROUGH));
            renderer.render(picture, camera, SCREEN);
        }
        Stopwatch.print("%s within a heap of %d MB", title, Runtime.getRuntime().maxMemory() >> 20);
    }
}
