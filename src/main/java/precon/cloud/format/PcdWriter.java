package precon.cloud.format;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import precon.cloud.Attribute;
import precon.cloud.PixelGrid;
import precon.cloud.PointCloud;
import precon.geometry.Pose;
import precon.geometry.Rotation;
import precon.geometry.Vec3;

/** Writes binary PCD, which holds all that a cloud knows: its image grid and viewpoint too. */
final class PcdWriter {
    private PcdWriter() {}

    static void write(CloudFile file, OutputStream out) throws IOException {
        PointCloud cloud = file.points();
        var columns = new ArrayList<>(OutColumn.positions(cloud));
        cloud.normals().ifPresent(normals -> columns.addAll(OutColumn.vectors("normal_", normals)));
        if (cloud.hasColours()) {
            columns.add(
                    new OutColumn("rgb", Attribute.Type.FLOAT32, 1, (point, row) -> row.putInt(cloud.colour(point))));
        }
        columns.addAll(OutColumn.attributes(cloud));
        int width = cloud.grid().map(PixelGrid::width).orElse(cloud.size());
        int height = cloud.grid().map(PixelGrid::height).orElse(1);
        Vec3 place = cloud.viewpoint().orElse(Pose.IDENTITY).position();
        Rotation turn = cloud.viewpoint().orElse(Pose.IDENTITY).rotation();
        String header = "# .PCD v0.7 - Point Cloud Data file format\n"
                + (cloud.viewpoint().isPresent() ? PcdReader.KNOWN_VIEWPOINT + "\n" : "")
                + "VERSION 0.7\n"
                + line("FIELDS", columns.stream().map(OutColumn::name))
                + line("SIZE", columns.stream().map(column -> column.type().bytes()))
                + line("TYPE", columns.stream().map(column -> PcdReader.typeLetter(column.type())))
                + line("COUNT", columns.stream().map(OutColumn::count))
                + "WIDTH " + width + "\nHEIGHT " + height + "\n"
                + line("VIEWPOINT", Stream.of(place.x(), place.y(), place.z(), turn.w(), turn.x(), turn.y(), turn.z()))
                + "POINTS " + width * height + "\nDATA binary\n";
        out.write(header.getBytes(StandardCharsets.UTF_8));
        Optional<int[]> byPixel = cloud.grid().map(PixelGrid::pointsByPixel);
        OutColumn.writeRows(columns, width * height, row -> byPixel.isPresent() ? byPixel.get()[row] : row, out);
    }

    private static String line(String key, Stream<?> values) {
        return values.map(String::valueOf).collect(Collectors.joining(" ", key + " ", "\n"));
    }
}
