package precon.element;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import precon.work.Words;

/**
 * A label set of elements: what corresponds from scene to scene. It is empty in a scene that lacks the object, and has
 * several members for a group.
 *
 * @param role the user's label set; empty for the set of all objects
 * @param part empty for whole objects
 */
public record ElementSet(ElementKind kind, String role, String part) {
    /** Every object but the table. */
    public static final ElementSet ALL_OBJECTS = objects("");

    static final Comparator<ElementSet> ORDER = Comparator.comparing(ElementSet::kind)
            .thenComparing(ElementSet::role)
            .thenComparing(ElementSet::part);

    public static ElementSet objects(String role) {
        return new ElementSet(ElementKind.OBJECT, role, "");
    }

    /** Each role once, in alphabetical order. */
    public static List<String> rolesOf(Stream<ElementSet> sets) {
        return sets.map(ElementSet::role)
                .filter(role -> !role.isEmpty())
                .distinct()
                .sorted()
                .toList();
    }

    /** The objects that its members lie on. */
    public ElementSet owners() {
        return objects(role);
    }

    /** Objects and parts keep their shape from scene to scene; a contact does not. */
    public boolean hasShape() {
        return kind != ElementKind.INTERACTION;
    }

    public ElementSet as(ElementKind otherKind) {
        return new ElementSet(otherKind, role, part);
    }

    /** "the knife", "the knife's blade", "the contact on the knife's blade". */
    public String words() {
        return switch (kind) {
            case OBJECT -> role.isEmpty() ? "an object" : "the " + role;
            case PART -> "the " + role + "'s " + part;
            case INTERACTION -> "the contact on " + as(ElementKind.PART).words();
        };
    }

    /** "2 objects", "3 block objects". */
    public String words(int count) {
        return switch (kind) {
            case OBJECT -> Words.count(count, role.isEmpty() ? "object" : role + " object");
            case PART -> Words.count(count, role + " " + part + " part");
            case INTERACTION ->
                Words.count(count, "contact") + " on " + as(ElementKind.PART).words();
        };
    }
}
