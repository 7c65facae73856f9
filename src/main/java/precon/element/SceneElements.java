package precon.element;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import precon.cloud.PointSet;
import precon.geometry.Vec3;
import precon.scene.SceneObject;
import precon.segment.Contacts;

/** The elements of one scene. Contacts and gaps are found on first use, and any thread may ask. */
public final class SceneElements {
    private final Contacts contacts;
    private final List<SceneObject> tables;
    private final List<Element> objects;
    private final List<Element> parts;
    private final Map<ElementSet, List<Element>> members = new ConcurrentHashMap<>();
    private final Map<Pair, PointSet> touches = new ConcurrentHashMap<>();
    private final Map<Pair, Double> gaps = new ConcurrentHashMap<>();
    private final @Nullable Move move;

    private record Pair(Object first, Object second) {}

    /** The scene that this one came from. What did not move against each other is known from there. */
    private record Move(SceneElements from, Collection<String> moved) {
        boolean keeps(SceneObject first, SceneObject second) {
            return moved.contains(first.name()) == moved.contains(second.name());
        }
    }

    SceneElements(Contacts contacts, List<SceneObject> tables, List<Element> objects, List<Element> parts) {
        this(contacts, tables, objects, parts, null);
    }

    private SceneElements(
            Contacts contacts,
            List<SceneObject> tables,
            List<Element> objects,
            List<Element> parts,
            @Nullable Move move) {
        this.contacts = contacts;
        this.tables = tables;
        this.objects = objects;
        this.parts = parts;
        this.move = move;
    }

    /** Every object but the table, which counts for contacts only. */
    public List<Element> objects() {
        return objects;
    }

    public List<SceneObject> tables() {
        return tables;
    }

    public List<Element> parts() {
        return parts;
    }

    /** One for each part that touches something. */
    public List<Element> interactions() {
        return interactionsOf(parts);
    }

    public List<Element> members(ElementSet set) {
        List<Element> known = members.get(set);
        if (known == null) {
            var all = new ArrayList<Element>(1);
            for (Element element : set.kind() == ElementKind.OBJECT ? objects : parts) {
                if (element.isIn(set)) {
                    all.add(element);
                }
            }
            List<Element> found = List.copyOf(all);
            known = set.kind() == ElementKind.INTERACTION ? interactionsOf(found) : found;
            members.put(set, known);
        }
        return known;
    }

    /** The shortest distance between two of its objects or parts. */
    public double gapBetween(Element first, Element second) {
        if (move != null && move.keeps(first.object(), second.object())) {
            return move.from.gapBetween(move.from.counterpart(first), move.from.counterpart(second));
        }
        return gaps.computeIfAbsent(new Pair(first, second), pair -> first.gapTo(second));
    }

    /** Whether any point of one of its objects is in contact with another of them. */
    public boolean touch(Element object, Element other) {
        return !touching(object, other.object()).isEmpty();
    }

    /** Whether the object is in contact with a part of another. */
    public boolean touchesAPart(Element object) {
        return parts.stream().anyMatch(part -> mayTouch(part, object) && touch(part, object));
    }

    /** The same as the elements of the shifted scene, and much quicker to get. */
    public SceneElements shifting(Collection<String> objectNames, Vec3 shift) {
        UnaryOperator<Element> shifted =
                element -> objectNames.contains(element.object().name()) ? element.shiftedBy(shift) : element;
        return new SceneElements(
                contacts,
                tables.stream()
                        .map(table -> objectNames.contains(table.name())
                                ? table.withPose(table.pose().shiftedBy(shift))
                                : table)
                        .toList(),
                objects.stream().map(shifted).toList(),
                parts.stream().map(shifted).toList(),
                new Move(this, objectNames));
    }

    public SceneElements without(Collection<String> objectNames) {
        Predicate<Element> stays =
                element -> !objectNames.contains(element.object().name());
        return new SceneElements(
                contacts,
                tables.stream()
                        .filter(table -> !objectNames.contains(table.name()))
                        .toList(),
                objects.stream().filter(stays).toList(),
                parts.stream().filter(stays).toList(),
                new Move(this, List.of()));
    }

    private List<Element> interactionsOf(List<Element> someParts) {
        var found = new ArrayList<Element>();
        for (Element part : someParts) {
            PointSet touching = PointSet.EMPTY;

            for (Element other : objects) {
                if (mayTouch(part, other)) {
                    touching = touching.union(touching(part, other.object()));
                }
            }
            for (SceneObject table : tables) {
                touching = touching.union(touching(part, table));
            }
            if (!touching.isEmpty()) {
                found.add(Element.piece(
                        ElementKind.INTERACTION, part.object(), part.part().orElseThrow(), touching));
            }
        }
        return List.copyOf(found);
    }

    private boolean mayTouch(Element part, Element other) {
        return !other.object().name().equals(part.object().name())
                && part.bounds().gapTo(other.bounds()) <= contacts.reach();
    }

    private PointSet touching(Element part, SceneObject other) {
        if (move != null && move.keeps(part.object(), other)) {
            return move.from.touching(move.from.counterpart(part), move.from.objectNamed(other.name()));
        }
        var pair = new Pair(part, other.name());
        PointSet known = touches.get(pair);
        if (known == null) {
            known = contacts.between(part.object(), part.points(), List.of(other));
            touches.put(pair, known);
        }
        return known;
    }

    private Element counterpart(Element moved) {
        for (Element element : moved.kind() == ElementKind.OBJECT ? objects : parts) {
            if (element.object().name().equals(moved.object().name())
                    && element.part().equals(moved.part())) {
                return element;
            }
        }
        throw new IllegalArgumentException(moved.object().name());
    }

    private SceneObject objectNamed(String name) {
        return Stream.concat(objects.stream().map(Element::object), tables.stream())
                .filter(object -> object.name().equals(name))
                .findFirst()
                .orElseThrow();
    }
}
