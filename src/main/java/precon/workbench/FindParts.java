package precon.workbench;

import java.util.HashSet;
import java.util.List;
import java.util.function.IntUnaryOperator;
import precon.cloud.CloudRef;
import precon.scene.PieceShape;
import precon.scene.SceneObject;
import precon.scene.Shape;
import precon.scene.Skill;
import precon.segment.parts.Part;
import precon.segment.parts.PartLibrary;
import precon.work.Parallel;

/** Lists a skill's parts, cloud by cloud. */
public final class FindParts {
    private FindParts() {}

    /**
     * One part of one shape.
     *
     * @param cloud the file as the table spells it, or the object's name where it has no file
     * @param carried whether it was carried over from another shape
     * @param points indices into that file, or into a solid's or a mesh's samples
     */
    public record Found(
            String cloud, String role, String partner, String name, boolean carried, List<Integer> points) {}

    /** Those that were demonstrated or dabbed and, if asked for, those carried over to the other shapes. */
    public static List<Found> in(Skill skill, boolean carriedToo) {
        PartLibrary library = PartLibrary.learn(skill);
        var seen = new HashSet<List<Object>>();
        List<SceneObject> objects = skill.scenes().stream()
                .flatMap(scene -> scene.objects().stream())
                .filter(object -> seen.add(List.of(object.shape(), object.roles())))
                .toList();
        return Parallel.map(objects, object -> of(object, library, carriedToo)).stream()
                .flatMap(List::stream)
                .toList();
    }

    private static List<Found> of(SceneObject object, PartLibrary library, boolean carriedToo) {
        Shape shape = object.shape();
        List<Part> shown = library.shownPartsOf(object);
        IntUnaryOperator inFile = shape instanceof PieceShape piece ? piece.points()::get : point -> point;
        return (carriedToo ? library.partsOf(object) : shown)
                .stream()
                        .map(part -> new Found(
                                shape.file().map(CloudRef::name).orElse(object.name()),
                                part.role(),
                                part.partner(),
                                part.name(),
                                !shown.contains(part),
                                part.points().stream().map(inFile).boxed().toList()))
                        .toList();
    }
}
