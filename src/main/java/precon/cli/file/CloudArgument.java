package precon.cli.file;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import precon.cloud.format.CloudFile;
import precon.cloud.format.CloudFiles;
import precon.cloud.format.DepthImage;
import precon.cloud.format.Intrinsics;
import precon.scene.table.SceneTable;
import precon.work.BadInputException;

/** A cloud or mesh file, or a depth image with its camera. */
public final class CloudArgument {
    @Parameters(index = "0", paramLabel = "FILE", description = "A cloud, a mesh or a depth PNG.")
    private Path file = Path.of("");

    @Option(
            names = "--intrinsics",
            paramLabel = "CAMERA",
            description = "For a depth PNG: fx,fy,cx,cy[,units per metre], or a JSON file.")
    private @Nullable String intrinsics;

    @Option(names = "--colour", paramLabel = "IMAGE", description = "For a depth PNG: its registered colour image.")
    private @Nullable Path colour;

    public Path path() {
        return file;
    }

    public CloudFile read() {
        if (CloudFiles.extension(file).equals("png")) {
            return DepthImage.read(file, intrinsics == null ? null : Intrinsics.parse(intrinsics), colour);
        }
        if (CloudFiles.extension(file).equals("csv") && SceneTable.isOne(file)) {
            throw new BadInputException(file + ": is a scene table, but a cloud or a mesh is needed");
        }
        return CloudFiles.read(file);
    }
}
