package precon.cloud;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import precon.geometry.Box;
import precon.geometry.Pose;
import precon.geometry.Vec3;

/**
 * Finite points as float offsets from a double origin, so that a far-away cloud keeps its millimetres, with whatever
 * else their file held.
 */
public final class PointCloud {
    private final Vec3 origin;
    private final Columns offsets;
    private @Nullable Columns normals;
    private int @Nullable [] colours;
    private @Nullable PixelGrid grid;
    private @Nullable Pose viewpoint;
    private List<Attribute> attributes = List.of();

    public PointCloud(Vec3 origin, Columns offsets) {
        this.origin = origin;
        this.offsets = offsets;
    }

    public static PointCloud of(List<Vec3> points) {
        Vec3 origin = points.isEmpty() ? Vec3.ZERO : originNear(points.get(0));
        return new PointCloud(
                origin, Columns.of(points.size(), i -> points.get(i).minus(origin)));
    }

    /** A round origin for points about this one; zero within 8 units of zero. */
    public static Vec3 originNear(Vec3 point) {
        return new Vec3(Math.rint(point.x() / 16), Math.rint(point.y() / 16), Math.rint(point.z() / 16))
                .times(16)
                .plus(Vec3.ZERO);
    }

    public int size() {
        return offsets.size();
    }

    public Vec3 origin() {
        return origin;
    }

    /** The positions less the origin. */
    public Columns offsets() {
        return offsets;
    }

    public Vec3 position(int point) {
        return origin.plus(offsets.get(point));
    }

    public Vec3 centroid() {
        return origin.plus(offsets.mean());
    }

    public Box bounds() {
        return bounds(Pose.IDENTITY);
    }

    public Box bounds(Pose pose) {
        return offsets.bounds(pose.rotation()).shiftedBy(pose.apply(origin));
    }

    public Optional<Columns> normals() {
        return Optional.ofNullable(normals);
    }

    public boolean hasColours() {
        return colours != null;
    }

    /** 0xRRGGBB; grey in a cloud without colours. */
    public int colour(int point) {
        return colours == null ? 0xB0B4BA : colours[point];
    }

    public Optional<PixelGrid> grid() {
        return Optional.ofNullable(grid);
    }

    /** Where the sensor stood in the cloud's frame, if the file says. */
    public Optional<Pose> viewpoint() {
        return Optional.ofNullable(viewpoint);
    }

    public List<Attribute> attributes() {
        return attributes;
    }

    public Optional<Attribute> attribute(String name) {
        return attributes.stream()
                .filter(column -> column.name().equalsIgnoreCase(name))
                .findFirst();
    }

    public PointCloud withPositions(Vec3 newOrigin, Columns newOffsets) {
        var copy = new PointCloud(newOrigin, newOffsets);
        copy.normals = normals;
        copy.colours = colours;
        copy.grid = grid;
        copy.viewpoint = viewpoint;
        copy.attributes = attributes;
        return copy;
    }

    public PointCloud withNormals(Columns newNormals) {
        PointCloud copy = withPositions(origin, offsets);
        copy.normals = newNormals;
        return copy;
    }

    /** Takes over the array of 0xRRGGBB values. */
    public PointCloud withColours(int[] newColours) {
        PointCloud copy = withPositions(origin, offsets);
        copy.colours = newColours;
        return copy;
    }

    public PointCloud withGrid(PixelGrid newGrid) {
        PointCloud copy = withPositions(origin, offsets);
        copy.grid = newGrid;
        return copy;
    }

    public PointCloud withViewpoint(Pose newViewpoint) {
        PointCloud copy = withPositions(origin, offsets);
        copy.viewpoint = newViewpoint;
        return copy;
    }

    /** Adds the column, in place of any with its name. */
    public PointCloud withAttribute(Attribute added) {
        PointCloud copy = withPositions(origin, offsets);
        copy.attributes = Stream.concat(
                        attributes.stream().filter(column -> !column.name().equals(added.name())), Stream.of(added))
                .toList();
        return copy;
    }

    public PointCloud subset(PointSet points) {
        var part = new PointCloud(origin, offsets.subset(points));
        part.normals = normals == null ? null : normals.subset(points);
        part.colours =
                colours == null ? null : points.stream().map(this::colour).toArray();
        part.grid = grid == null ? null : grid.subset(points);
        part.viewpoint = viewpoint;
        part.attributes =
                attributes.stream().map(column -> column.subset(points)).toList();
        return part;
    }
}
