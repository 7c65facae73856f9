package precon.workbench;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import precon.cloud.CloudRef;
import precon.cloud.PointCloud;
import precon.cloud.format.CloudFile;
import precon.cloud.format.CloudFiles;
import precon.cloud.format.DepthImage;
import precon.cloud.format.Intrinsics;
import precon.label.CloudNames;
import precon.label.Unit;
import precon.work.BadInputException;

/** A scan or a mesh as its file has it, before its unit is settled. */
record ReadScan(Path file, @Nullable Intrinsics intrinsics, PointCloud cloud, Unit suggestedUnit, boolean isModel) {
    /** Lidar formats are metres, at sizes that would suggest another unit. */
    private static final List<String> ALWAYS_METRES = List.of("png", "bin", "las", "laz");

    static ReadScan of(Path file, @Nullable Intrinsics intrinsics) {
        CloudFile content = content(file, intrinsics);
        if (content.points().size() == 0) {
            throw new BadInputException(file + ": has no points");
        }
        boolean isModel = content.isModel();
        Unit suggested = ALWAYS_METRES.contains(CloudFiles.extension(file)) || Files.exists(CloudNames.beside(file))
                ? Unit.M
                : isModel ? Unit.ofModel(content.points()) : Unit.ofScan(content.points());
        return new ReadScan(file, intrinsics, content.surface(), suggested, isModel);
    }

    /** A depth image is in metres, whatever the unit of its batch. */
    static boolean isDepth(Path file) {
        return CloudFiles.extension(file).equals("png");
    }

    PointCloud inMetres(Unit unit) {
        return (isDepth(file) ? Unit.M : unit).toMetres(cloud);
    }

    /** A file in metres is taken as it is; any other gets a copy in metres. */
    CloudRef ref(Unit unit) {
        return unit == Unit.M && !isDepth(file)
                ? CloudFiles.open(file, String.valueOf(file.getFileName()))
                : CloudFiles.remakable(inMetres(unit), again(file, intrinsics, unit), CloudFiles.stem(file) + ".pcd");
    }

    /** Static, so that the reference does not hold on to this cloud. */
    private static Supplier<PointCloud> again(Path file, @Nullable Intrinsics intrinsics, Unit unit) {
        return () -> of(file, intrinsics).inMetres(unit);
    }

    private static CloudFile content(Path file, @Nullable Intrinsics intrinsics) {
        return isDepth(file) ? DepthImage.read(file, intrinsics, null) : CloudFiles.read(file);
    }
}
