package precon.element;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import org.jspecify.annotations.Nullable;
import precon.scene.Scene;
import precon.scene.SceneObject;
import precon.scene.Skill;
import precon.segment.Contacts;
import precon.segment.parts.Part;
import precon.segment.parts.PartLibrary;
import precon.work.Memo;
import precon.work.Setting;

/** Turns scenes into elements, with the parts that a skill's demonstrations showed. */
public final class ElementFinder {
    public static final List<Setting<?>> SETTINGS = PartLibrary.SETTINGS;

    private static final Memo<List<Object>, ElementFinder> FINDERS = new Memo<>(8);

    @JsonProperty
    private final PartLibrary parts;

    @JsonProperty
    private final Contacts contacts;

    private final Memo<SameList, SceneElements> found = new Memo<>(50_000);

    /** The latest object of each name. A fixture is then one element in all its scenes, and is measured once. */
    private final Memo<String, Element> latest = new Memo<>(1024);

    /** A relabelled or renamed scene keeps its very list of objects, so that list names its elements. */
    private record SameList(List<SceneObject> objects) {
        @Override
        @SuppressWarnings("ReferenceEquality")
        public boolean equals(@Nullable Object other) {
            return other instanceof SameList same && same.objects == objects;
        }

        @Override
        public int hashCode() {
            return System.identityHashCode(objects);
        }
    }

    @JsonCreator
    ElementFinder(@JsonProperty("parts") PartLibrary parts, @JsonProperty("contacts") Contacts contacts) {
        this.parts = parts;
        this.contacts = contacts;
    }

    /** Parts come from demonstrations and marks alone, so no valid or invalid label reaches them. */
    public static ElementFinder of(Skill skill) {
        PartLibrary parts = PartLibrary.learn(skill);
        Contacts contacts = Contacts.of(skill.settings());
        return FINDERS.get(List.of(parts, contacts), () -> new ElementFinder(parts, contacts));
    }

    public boolean hasParts() {
        return !parts.kinds().isEmpty();
    }

    /** Remembered for as long as the scene's objects stay the same. */
    public SceneElements elementsOf(Scene scene) {
        return found.get(new SameList(scene.objects()), () -> find(scene));
    }

    /** The set of all objects, and every label set that has a member in one of the scenes, in a fixed order. */
    public static List<ElementSet> setsIn(List<SceneElements> scenes) {
        var sets = new HashSet<ElementSet>();
        sets.add(ElementSet.ALL_OBJECTS);
        for (SceneElements scene : scenes) {
            scene.objects().forEach(each -> each.object().roles().forEach(role -> sets.add(ElementSet.objects(role))));
            for (Element element : scene.parts()) {
                Part part = element.part().orElseThrow();
                var set = new ElementSet(ElementKind.PART, part.role(), part.name());
                sets.add(set);
                if (!scene.members(set.as(ElementKind.INTERACTION)).isEmpty()) {
                    sets.add(set.as(ElementKind.INTERACTION));
                }
            }
        }
        return sets.stream().sorted(ElementSet.ORDER).toList();
    }

    /** Whether the set names one element, so that it can be a reference. */
    public static boolean isSingle(ElementSet set, List<SceneElements> scenes) {
        return !set.role().isEmpty()
                && scenes.stream().allMatch(scene -> scene.members(set).size() <= 1);
    }

    private Element whole(SceneObject object) {
        Element element = latest.find(object.name());
        if (element == null || !element.object().equals(object)) {
            element = Element.whole(object);
            latest.keep(object.name(), element);
        }
        return element;
    }

    private SceneElements find(Scene scene) {
        var tables = new ArrayList<SceneObject>();
        var objects = new ArrayList<Element>();
        var pieces = new ArrayList<Element>();
        for (SceneObject object : scene.objects()) {
            if (object.isTable()) {
                tables.add(object);
                continue;
            }
            objects.add(whole(object));
            for (Part part : parts.partsOf(object)) {
                if (!part.points().isEmpty()) {
                    pieces.add(Element.piece(ElementKind.PART, object, part, part.points()));
                }
            }
        }
        return new SceneElements(contacts, List.copyOf(tables), List.copyOf(objects), List.copyOf(pieces));
    }
}
