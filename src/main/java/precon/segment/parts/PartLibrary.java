package precon.segment.parts;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import precon.cloud.PointSet;
import precon.scene.Scene;
import precon.scene.SceneObject;
import precon.scene.Shape;
import precon.scene.Skill;
import precon.scene.Verdict;
import precon.segment.Contacts;
import precon.work.Memo;
import precon.work.Parallel;
import precon.work.Setting;
import precon.work.Settings;

/** The parts that a skill's demonstrations and dabs define, with all that is needed to find them on other objects. */
public final class PartLibrary {
    public static final List<Setting<?>> SETTINGS =
            Stream.concat(Contacts.SETTINGS.stream(), GrabCut.SETTINGS.stream()).toList();
    public static final PartLibrary EMPTY = new PartLibrary(List.of());

    private static final Memo<List<Object>, PartLibrary> LEARNED = new Memo<>(32);

    @JsonProperty
    private final List<Example> examples;

    record Example(String shape, Part part) {}

    @JsonCreator
    PartLibrary(@JsonProperty("examples") List<Example> examples) {
        this.examples = List.copyOf(examples);
    }

    public static PartLibrary learn(Skill skill) {
        List<Scene> demos = skill.scenesMarked(Verdict.DEMO);
        Settings settings = skill.settings().resolved(SETTINGS);
        return LEARNED.get(List.of(demos, settings), () -> {
            var seeds = new LinkedHashMap<Map.Entry<Shape, PartKind>, PointSet>();
            for (Scene demo : demos) {
                for (SceneObject object : demo.objects()) {
                    for (SceneObject other : demo.objects()) {
                        if (!object.equals(other)
                                && !object.isTable()
                                && !object.role().isEmpty()
                                && !other.role().isEmpty()) {
                            PointSet touching = Contacts.of(settings).between(object, other);
                            if (!touching.isEmpty()) {
                                var kind = new PartKind(object.role(), other.role() + " side", other.role());
                                seeds.merge(Map.entry(object.shape(), kind), touching, PointSet::union);
                            }
                        }
                    }
                }
            }
            return new PartLibrary(Parallel.map(List.copyOf(seeds.entrySet()), seed -> {
                Shape shape = seed.getKey().getKey();
                PointSet points =
                        new GrabCut(shape.surface(), settings).grow(seed.getValue(), seed.getValue(), PointSet.EMPTY);
                return new Example(shape.key(), seed.getKey().getValue().on(points));
            }));
        });
    }

    /** Every kind of part, by role and then by name. */
    public List<PartKind> kinds() {
        return examples.stream()
                .map(example -> example.part().kind())
                .distinct()
                .sorted(Comparator.comparing(PartKind::role).thenComparing(PartKind::name))
                .toList();
    }

    /** The object's parts, none of them empty. Moving an object never changes them. */
    public List<Part> partsOf(SceneObject object) {
        String shape = object.shape().key();
        return examples.stream()
                .filter(example -> example.shape().equals(shape)
                        && object.roles().contains(example.part().role()))
                .map(Example::part)
                .toList();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof PartLibrary library && examples.equals(library.examples);
    }

    @Override
    public int hashCode() {
        return examples.hashCode();
    }
}
