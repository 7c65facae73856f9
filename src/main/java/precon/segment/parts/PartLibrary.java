package precon.segment.parts;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import precon.cloud.PointSet;
import precon.scene.SceneObject;
import precon.scene.Shape;
import precon.scene.Skill;
import precon.segment.Contacts;
import precon.work.Memo;
import precon.work.Setting;

/** The parts that a skill's demonstrations and dabs define, with all that is needed to find them on other objects. */
public final class PartLibrary {
    public static final List<Setting<?>> SETTINGS = Stream.concat(
                    Contacts.SETTINGS.stream(), PartFinder.SETTINGS.stream())
            .toList();
    public static final PartLibrary EMPTY = new PartLibrary(List.of());

    private static final Memo<Lessons, PartLibrary> LEARNED = new Memo<>(32);

    @JsonProperty
    private final List<Example> examples;

    private final List<PartKind> kinds;
    private final int hash;
    private final Memo<List<Object>, List<Part>> found = new Memo<>(8192);

    @JsonCreator
    PartLibrary(@JsonProperty("examples") List<Example> examples) {
        this.examples = List.copyOf(examples);
        kinds = examples.stream()
                .flatMap(Example::kinds)
                .distinct()
                .sorted(Comparator.comparing((PartKind kind) -> kind.partner().isEmpty())
                        .thenComparing(PartKind::role)
                        .thenComparing(PartKind::partner))
                .toList();
        hash = examples.hashCode();
    }

    public static PartLibrary learn(Skill skill) {
        Lessons lessons = Lessons.of(skill);
        return LEARNED.get(lessons, lessons::learn);
    }

    /** Every kind of part, the demonstrated ones first. Renaming or adding a part leaves those in their places. */
    public List<PartKind> kinds() {
        return kinds;
    }

    /** The object's parts, none of them empty. Shifting an object never changes them. */
    public List<Part> partsOf(SceneObject object) {
        if (kinds.isEmpty() || object.roles().isEmpty()) {
            return List.of();
        }
        return found.get(
                List.of(object.shape().key(), object.roles(), object.pose().rotation()),
                () -> partsOf(object, kind -> true));
    }

    /** The parts that were demonstrated or dabbed on this very shape, and not carried over to it. */
    public List<Part> shownPartsOf(SceneObject object) {
        return partsOf(object, kind -> shownOn(object.shape(), kind).isPresent());
    }

    private List<Part> partsOf(SceneObject object, Predicate<PartKind> wanted) {
        return kinds.stream()
                .filter(kind -> object.roles().contains(kind.role()) && wanted.test(kind))
                .map(kind -> kind.on(pointsOf(object, kind)))
                .filter(part -> !part.points().isEmpty())
                .toList();
    }

    PointSet pointsOf(SceneObject object, PartKind kind) {
        return shownOn(object.shape(), kind)
                .map(Example.Shown::points)
                .orElseGet(() ->
                        object.shape().surface().size() == 0 ? PointSet.EMPTY : CarryOver.onto(object, kind, examples));
    }

    PartLibrary with(SceneObject object, Part part) {
        var changed = new ArrayList<>(examples);
        String shape = object.shape().key();
        int index = 0;
        while (index < changed.size()
                && !(changed.get(index).role().equals(part.role())
                        && changed.get(index).shape().equals(shape))) {
            index++;
        }
        if (index == changed.size()) {
            changed.add(Example.of(part.role(), object));
        }
        changed.set(index, changed.get(index).with(part, object.shape().surface()));
        return new PartLibrary(changed);
    }

    private Optional<Example.Shown> shownOn(Shape shape, PartKind kind) {
        String key = shape.key();
        return examples.stream()
                .filter(example -> example.shape().equals(key))
                .flatMap(example -> example.part(kind).stream())
                .findFirst();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof PartLibrary library && hash == library.hash && examples.equals(library.examples);
    }

    @Override
    public int hashCode() {
        return hash;
    }
}
