package precon.project.store;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import precon.cloud.CloudRef;
import precon.cloud.PointSet;
import precon.geometry.Pose;
import precon.geometry.Rotation;
import precon.geometry.Vec3;
import precon.project.Project;
import precon.scene.CloudShape;
import precon.scene.LabelSet;
import precon.scene.PartMarks;
import precon.scene.PieceShape;
import precon.scene.Scan;
import precon.scene.Scene;
import precon.scene.SceneObject;
import precon.scene.Shape;
import precon.scene.Skill;
import precon.scene.SolidShape;
import precon.scene.Verdict;
import precon.work.Settings;

/** The project file's content. Clouds and shapes are listed once, and named by their places in those lists. */
record ProjectJson(List<CloudJson> clouds, List<ShapeJson> shapes, List<SkillJson> skills) {
    private static final Pattern CLOUD_FILE = Pattern.compile("[0-9a-f]{32}\\.[a-z0-9]{1,8}");

    record CloudJson(String file, String name) {}

    /** A solid, a whole cloud, or some points of a cloud. */
    record ShapeJson(
            @Nullable SolidShape solid,
            @Nullable Integer cloud,
            @Nullable PointSet points) {}

    record SkillJson(
            String name,
            List<LabelSet> labelSets,
            Settings settings,
            Map<String, Vec3> ups,
            List<PartMarks> partMarks,
            List<SceneJson> scenes) {}

    record SceneJson(String name, Verdict label, @Nullable ScanJson scan, List<ObjectJson> objects) {}

    record ScanJson(int cloud, Pose pose) {
        ScanJson {
            check(pose);
        }
    }

    record ObjectJson(String name, List<String> roles, int shape, Pose pose, Map<String, String> extras) {
        ObjectJson {
            check(pose);
        }
    }

    private static void check(Pose pose) {
        Rotation turn = pose.rotation();
        if (!Double.isFinite(pose.position().length())
                || !(Math.abs(turn.apply(Vec3.all(1)).length() - Math.sqrt(3)) < 1e-6)) {
            throw new IllegalArgumentException("not a pose: " + pose);
        }
    }

    static ProjectJson of(Project project) {
        var cloudPlaces = new LinkedHashMap<CloudRef, Integer>();
        var shapePlaces = new LinkedHashMap<Shape, Integer>();
        List<SkillJson> skills = project.skills().stream()
                .map(skill -> new SkillJson(
                        skill.name(),
                        skill.labelSets(),
                        skill.settings(),
                        skill.ups(),
                        skill.partMarks(),
                        skill.scenes().stream()
                                .map(scene -> json(scene, cloudPlaces, shapePlaces))
                                .toList()))
                .toList();
        List<ShapeJson> shapes = shapePlaces.keySet().stream()
                .map(shape -> new ShapeJson(
                        shape instanceof SolidShape solid ? solid : null,
                        shape.file().map(cloud -> placeIn(cloudPlaces, cloud)).orElse(null),
                        shape instanceof PieceShape piece ? piece.points() : null))
                .toList();
        return new ProjectJson(
                cloudPlaces.keySet().stream()
                        .map(cloud -> new CloudJson(StoredCloud.fileName(cloud), cloud.name()))
                        .toList(),
                shapes,
                skills);
    }

    private static SceneJson json(Scene scene, Map<CloudRef, Integer> cloudPlaces, Map<Shape, Integer> shapePlaces) {
        Scan scan = scene.scan();
        return new SceneJson(
                scene.name(),
                scene.verdict(),
                scan == null ? null : new ScanJson(placeIn(cloudPlaces, scan.cloud()), scan.pose()),
                scene.objects().stream()
                        .map(object -> new ObjectJson(
                                object.name(),
                                object.roles(),
                                placeIn(shapePlaces, object.shape()),
                                object.pose(),
                                object.extras()))
                        .toList());
    }

    private static <T> int placeIn(Map<T, Integer> places, T item) {
        return places.computeIfAbsent(item, added -> places.size());
    }

    /** Throws a runtime exception if the file's parts do not fit together. */
    Project toProject(Path cloudFolder) {
        List<CloudRef> refs = clouds.stream()
                .map(cloud -> {
                    if (!CLOUD_FILE.matcher(cloud.file()).matches()) {
                        throw new IllegalArgumentException("\"" + cloud.file() + "\" is not a stored cloud's name");
                    }
                    return StoredCloud.refTo(cloudFolder.resolve(cloud.file()), cloud.name());
                })
                .toList();
        List<Shape> built = shapes.stream().map(shape -> shape(shape, refs)).toList();
        return new Project(skills.stream()
                .map(skill -> new Skill(
                        skill.name(),
                        skill.labelSets(),
                        skill.scenes().stream()
                                .map(scene -> scene(scene, refs, built))
                                .toList(),
                        skill.partMarks(),
                        skill.ups(),
                        skill.settings()))
                .toList());
    }

    private static Shape shape(ShapeJson json, List<CloudRef> refs) {
        if (json.solid() != null) {
            return json.solid();
        }
        CloudRef cloud = refs.get(Objects.requireNonNull(json.cloud(), "a shape is neither a solid nor a cloud"));
        return json.points() == null ? new CloudShape(cloud) : new PieceShape(cloud, json.points());
    }

    private static Scene scene(SceneJson json, List<CloudRef> refs, List<Shape> built) {
        ScanJson scan = json.scan();
        return new Scene(
                json.name(),
                json.label(),
                json.objects().stream()
                        .map(object -> new SceneObject(
                                object.name(),
                                object.roles(),
                                built.get(object.shape()),
                                object.pose(),
                                object.extras()))
                        .toList(),
                scan == null ? null : new Scan(refs.get(scan.cloud()), scan.pose()));
    }
}
