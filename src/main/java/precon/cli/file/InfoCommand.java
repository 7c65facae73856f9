package precon.cli.file;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import precon.cli.Output;
import precon.cloud.Attribute;
import precon.cloud.PointCloud;
import precon.cloud.format.CloudFile;
import precon.cloud.format.LabelColumns;
import precon.geometry.Axis;
import precon.geometry.Box;
import precon.geometry.Vec3;
import precon.work.Words;

@Command(name = "info", description = "Describe a cloud or a mesh, in the file's own units and frame.")
public final class InfoCommand implements Runnable {
    @Mixin
    private CloudArgument input = new CloudArgument();

    @Mixin
    private Output output = new Output();

    /** A cloud without points has no centroid and no bounds. */
    record Info(
            int points,
            int skipped,
            int triangles,
            @Nullable Vec3 centroid,
            @Nullable Vec3 min,
            @Nullable Vec3 max,
            boolean colours,
            boolean normals,
            boolean labels,
            boolean organised,
            List<String> attributes) {}

    @Override
    public void run() {
        CloudFile file = input.read();
        PointCloud cloud = file.points();
        Box bounds = cloud.bounds();
        boolean empty = cloud.size() == 0;
        var info = new Info(
                cloud.size(),
                file.skipped(),
                file.triangleCount(),
                empty ? null : cloud.centroid(),
                empty ? null : bounds.min(),
                empty ? null : bounds.max(),
                cloud.hasColours(),
                cloud.normals().isPresent(),
                LabelColumns.usual(cloud).isPresent(),
                cloud.grid().isPresent(),
                cloud.attributes().stream().map(Attribute::name).toList());
        output.print(
                info,
                () -> Output.table(List.of(
                        List.of("Points", String.valueOf(info.points)),
                        List.of("Skipped", info.skipped + (info.skipped > 0 ? " (NaN, infinity or no reading)" : "")),
                        List.of("Triangles", String.valueOf(info.triangles)),
                        List.of("Centroid", text(info.centroid)),
                        List.of("Min", text(info.min)),
                        List.of("Max", text(info.max)),
                        List.of("Colours", info.colours ? "yes" : "no"),
                        List.of("Normals", info.normals ? "yes" : "no"),
                        List.of(
                                "Labels",
                                LabelColumns.usual(cloud).map(Attribute::name).orElse("no")),
                        List.of(
                                "Organised",
                                cloud.grid()
                                        .map(grid -> grid.width() + " x " + grid.height())
                                        .orElse("no")),
                        List.of(
                                "Attributes",
                                info.attributes.isEmpty() ? "none" : String.join(", ", info.attributes)))));
    }

    private static String text(@Nullable Vec3 point) {
        return point == null
                ? "none"
                : Stream.of(Axis.values())
                        .map(axis -> Words.decimal(point.along(axis), 6))
                        .collect(Collectors.joining("  "));
    }
}
