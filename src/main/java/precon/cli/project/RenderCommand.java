package precon.cli.project;

import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import precon.cli.Output;
import precon.cli.ScenesArgument;
import precon.disk.AtomicFile;
import precon.picture.Camera;
import precon.picture.Look;
import precon.render.Screen;
import precon.scene.Skill;
import precon.segment.parts.PartLibrary;
import precon.work.BadInputException;
import precon.workbench.DrawScene;
import precon.workbench.Methods;

@Command(
        name = "render",
        description = "Draw a scene as a PNG file: its parts and contacts and, with a model, the regions that decide.")
public final class RenderCommand implements Runnable {
    private static final int LARGEST_SIDE = 8192;

    @Mixin
    private ScenesArgument scenes = new ScenesArgument();

    @Option(names = "--scene", required = true, paramLabel = "S", description = "The scene's name.")
    private String sceneName = "";

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "PNG",
            description = "The file to write.")
    private Path file = Path.of("");

    @Option(names = "--model", paramLabel = "MODEL", description = "A model file, whose verdict and regions are drawn.")
    private @Nullable Path modelFile;

    @Option(names = "--width", paramLabel = "PIXELS", description = "By default ${DEFAULT-VALUE}.")
    private int width = 1600;

    @Option(names = "--height", paramLabel = "PIXELS", description = "By default ${DEFAULT-VALUE}.")
    private int height = 1000;

    @Option(names = "--view", paramLabel = "VIEW", description = "oblique (the default), top, front or side.")
    private Camera.Preset view = Camera.Preset.OBLIQUE;

    @Option(
            names = {"--colour", "--color"},
            paramLabel = "BY",
            description = "part (the default), rgb, object or height.")
    private Look.Colouring colouring = Look.Colouring.PART;

    @Option(names = "--dark", description = "Draw on a dark backdrop.")
    private boolean dark;

    @Option(names = "--no-captions", description = "Leave out the roles and the verdict.")
    private boolean bare;

    @Mixin
    private Output output = new Output();

    @Override
    public void run() {
        if (Math.min(width, height) < 16 || Math.max(width, height) > LARGEST_SIDE) {
            throw new BadInputException("--width and --height must be from 16 to " + LARGEST_SIDE + ".");
        }
        OutputFile.require(file, "png");
        Skill skill = scenes.skill(PartLibrary.SETTINGS);
        var screen = Screen.still(
                width, height, Math.max(1, width / 1200.0), dark ? Screen.Backdrop.DARK : Screen.Backdrop.LIGHT);
        DrawScene.Drawing drawing = DrawScene.draw(
                skill,
                skill.sceneNamed(sceneName),
                Optional.ofNullable(modelFile).map(Methods::load),
                Look.PLAIN.withColouring(colouring).withCaptions(!bare),
                view,
                screen);
        AtomicFile.write(file, (bare ? new DrawScene.Drawing(drawing.frame(), "") : drawing)::writePng);
        output.print(Map.of("file", file.toString(), "width", width, "height", height), () -> "Wrote " + file + ".");
    }
}
