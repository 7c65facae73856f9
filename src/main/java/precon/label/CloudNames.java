package precon.label;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import precon.cloud.Attribute;
import precon.cloud.CloudRef;
import precon.cloud.PointCloud;
import precon.cloud.PointSet;
import precon.cloud.format.CloudFiles;
import precon.disk.VersionedJson;
import precon.geometry.Pose;
import precon.geometry.Rotation;
import precon.geometry.Vec3;
import precon.scene.PartMarks;
import precon.scene.PieceShape;
import precon.scene.Scan;
import precon.scene.Scene;
import precon.scene.SceneObject;
import precon.scene.Verdict;
import precon.work.BadInputException;

/**
 * The file beside a labelled cloud that says what its labels mean.
 *
 * @param pose takes the cloud's frame to the world
 * @param objectColumn the attribute that holds each point's object; 0 is none
 * @param partColumn the attribute that holds each point's parts; 0 is none
 */
public record CloudNames(
        String scene, Verdict label, Pose pose, String objectColumn, String partColumn, List<NamedObject> objects) {
    private static final VersionedJson FORMAT = new VersionedJson("labels", 1);

    public record NamedObject(
            int value, String name, List<String> roles, Map<String, String> extras, List<NamedPart> parts) {
        public NamedObject {
            Objects.requireNonNull(name);
            roles = List.copyOf(roles);
            extras = Map.copyOf(extras);
            parts = List.copyOf(parts);
        }
    }

    /** Parts may overlap, and each overlap has a value of its own, so a part may have several. */
    public record NamedPart(String role, String name, List<Integer> values) {
        public NamedPart {
            Objects.requireNonNull(role);
            Objects.requireNonNull(name);
            values = List.copyOf(values);
        }
    }

    /** A scene, with marks that pin its parts to the very points that they had. */
    public record Restored(Scene scene, List<PartMarks> marks) {}

    public CloudNames {
        Rotation turn = pose.rotation();
        pose = new Pose(pose.position(), Rotation.normalised(turn.x(), turn.y(), turn.z(), turn.w()));
        objects = List.copyOf(objects);
        Stream.of(label, objectColumn, partColumn).forEach(Objects::requireNonNull);
        if (scene.isBlank()
                || !Double.isFinite(pose.apply(Vec3.all(1)).length())
                || objects.stream().map(NamedObject::name).distinct().count() < objects.size()) {
            throw new IllegalArgumentException(
                    "it needs a scene's name, a pose, and a name of its own for each object");
        }
    }

    public static Path beside(Path cloud) {
        return cloud.resolveSibling(CloudFiles.stem(cloud) + ".labels.json");
    }

    public static Optional<CloudNames> of(Path cloud) {
        return Optional.of(beside(cloud)).filter(Files::isRegularFile).map(file -> FORMAT.read(file, CloudNames.class));
    }

    public void writeBeside(Path cloud) {
        FORMAT.write(beside(cloud), this);
    }

    public Restored restore(CloudRef file) {
        PointCloud cloud = file.surface().cloud();
        Attribute objectOf = column(file, objectColumn);
        var found = new ArrayList<SceneObject>();
        var marks = new ArrayList<PartMarks>();
        for (NamedObject object : objects) {
            PointSet points = PointSet.where(cloud.size(), point -> objectOf.value(point, 0) == object.value);
            if (points.isEmpty()) {
                continue;
            }
            var shape = new PieceShape(file, points);
            found.add(new SceneObject(object.name, object.roles, shape, pose, object.extras));
            for (NamedPart part : object.parts) {
                Attribute partOf = column(file, partColumn);
                PointSet inside = PointSet.where(
                        points.size(), rank -> part.values.contains((int) partOf.value(points.get(rank), 0)));
                marks.add(new PartMarks(
                        shape.key(),
                        part.role,
                        part.name,
                        inside,
                        PointSet.all(points.size()).without(inside)));
            }
        }
        return new Restored(new Scene(scene, label, found, new Scan(file, pose)), marks);
    }

    private static Attribute column(CloudRef file, String name) {
        return file.surface()
                .cloud()
                .attribute(name)
                .orElseThrow(() -> new BadInputException(
                        file.name() + ": has no attribute \"" + name + "\", which its .labels.json names"));
    }
}
