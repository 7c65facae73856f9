package precon.label;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import precon.cloud.Attribute;
import precon.cloud.Columns;
import precon.cloud.PointCloud;
import precon.cloud.PointSet;
import precon.cloud.Surface;
import precon.geometry.Pose;
import precon.geometry.Vec3;
import precon.scene.Scan;
import precon.scene.Scene;
import precon.scene.SceneObject;
import precon.segment.objects.Pieces;
import precon.segment.parts.Part;
import precon.segment.parts.PartLibrary;

/** A scene as one cloud with each point's object and parts, and the names of those. */
public record LabelledCloud(PointCloud cloud, CloudNames names) {
    private static final int TABLE = 1;

    /** A scan keeps its own points, attributes and frame. Any other scene becomes its objects' points in the world. */
    public static LabelledCloud of(Scene scene, PartLibrary library) {
        Scan scan = scene.scan();
        List<PointSet> places = scene.objects().stream()
                .flatMap(object -> Pieces.inPlace(scene, object).stream())
                .toList();
        if (scan != null
                && places.size() == scene.objects().size()
                && places.stream().mapToInt(PointSet::size).sum()
                        == Pieces.pointsOf(scene, object -> true).size()) {
            return labelled(scene, library, scan.cloud().surface().cloud(), scan.pose(), places);
        }
        var runs = new ArrayList<PointSet>();
        int start = 0;
        for (SceneObject object : scene.objects()) {
            int end = start + object.shape().surface().size();
            runs.add(PointSet.all(end).without(PointSet.all(start)));
            start = end;
        }
        return labelled(scene, library, joined(scene.objects()), Pose.IDENTITY, runs);
    }

    private static LabelledCloud labelled(
            Scene scene, PartLibrary library, PointCloud cloud, Pose pose, List<PointSet> places) {
        var objectOf = new int[cloud.size()];
        var partOf = new int[cloud.size()];
        var named = new ArrayList<CloudNames.NamedObject>();
        int table = scene.objects().stream().map(SceneObject::isTable).toList().indexOf(true);
        int lastObject = TABLE;
        int lastPart = 0;
        for (int index = 0; index < places.size(); index++) {
            SceneObject object = scene.objects().get(index);
            int value = index == table ? TABLE : ++lastObject;
            List<Part> parts = library.partsOf(object);
            var values = new LinkedHashMap<List<Part>, Integer>();
            int[] points = places.get(index).toArray();
            for (int rank = 0; rank < points.length; rank++) {
                objectOf[points[rank]] = value;
                List<Part> holding = holding(parts, rank);
                if (!holding.isEmpty()) {
                    int known = values.getOrDefault(holding, 0);
                    partOf[points[rank]] = known > 0 ? known : ++lastPart;
                    values.put(holding, partOf[points[rank]]);
                }
            }
            named.add(new CloudNames.NamedObject(
                    value,
                    object.name(),
                    object.roles(),
                    object.extras(),
                    parts.stream()
                            .map(part -> new CloudNames.NamedPart(
                                    part.role(),
                                    part.name(),
                                    values.entrySet().stream()
                                            .filter(entry -> entry.getKey().contains(part))
                                            .map(Map.Entry::getValue)
                                            .toList()))
                            .toList()));
        }
        Attribute objects = column(cloud, "label", objectOf);
        Attribute parts = column(cloud, "part", partOf);
        return new LabelledCloud(
                cloud.withAttribute(objects).withAttribute(parts),
                new CloudNames(scene.name(), scene.verdict(), pose, objects.name(), parts.name(), named));
    }

    private static List<Part> holding(List<Part> parts, int point) {
        return parts.isEmpty()
                ? parts
                : parts.stream().filter(part -> part.points().contains(point)).toList();
    }

    /** An attribute that the scan came with is never replaced by other values. */
    private static Attribute column(PointCloud cloud, String name, int[] values) {
        boolean taken = cloud.attribute(name)
                .filter(own -> !own.name().equals(name)
                        || !IntStream.range(0, values.length).allMatch(point -> own.value(point, 0) == values[point]))
                .isPresent();
        return Attribute.ofInts(taken ? "precon_" + name : name, values);
    }

    private static PointCloud joined(List<SceneObject> objects) {
        var positions = new ArrayList<Vec3>();
        var normals = new ArrayList<Vec3>();
        IntStream.Builder colours = IntStream.builder();
        for (SceneObject object : objects) {
            Surface surface = object.shape().surface();
            for (int point = 0; point < surface.size(); point++) {
                positions.add(object.pose().apply(surface.cloud().position(point)));
                normals.add(object.pose().rotation().apply(surface.normals().get(point)));
                colours.add(surface.cloud().colour(point));
            }
        }
        return PointCloud.of(positions)
                .withNormals(Columns.of(normals.size(), normals::get))
                .withColours(colours.build().toArray());
    }
}
