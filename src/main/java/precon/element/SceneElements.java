package precon.element;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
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
    private final Known known;

    private record Pair(Object first, Object second) {}

    /** What has been found out about pairs, which stays true when other objects are taken away. */
    private record Known(
            Map<Pair, PointSet> touches,
            Map<Pair, Double> gaps,
            @Nullable Move move) {
        Known(@Nullable Move move) {
            this(new ConcurrentHashMap<>(), new ConcurrentHashMap<>(), move);
        }
    }

    /** The scene that this one came from. What did not move against each other is known from there. */
    private record Move(SceneElements from, Collection<String> moved) {
        boolean keeps(SceneObject first, SceneObject second) {
            return moved.contains(first.name()) == moved.contains(second.name());
        }
    }

    SceneElements(Contacts contacts, List<SceneObject> tables, List<Element> objects, List<Element> parts) {
        this(contacts, tables, objects, parts, new Known(null));
    }

    private SceneElements(
            Contacts contacts, List<SceneObject> tables, List<Element> objects, List<Element> parts, Known known) {
        this.contacts = contacts;
        this.tables = tables;
        this.objects = objects;
        this.parts = parts;
        this.known = known;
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
        List<Element> found = members.get(set);
        if (found == null) {
            var inSet = new ArrayList<Element>(1);
            for (Element element : set.kind() == ElementKind.OBJECT ? objects : parts) {
                if (element.isIn(set)) {
                    inSet.add(element);
                }
            }
            found = set.kind() == ElementKind.INTERACTION ? interactionsOf(inSet) : List.copyOf(inSet);
            members.put(set, found);
        }
        return found;
    }

    /** The shortest distance between two of its objects or parts. */
    public double gapBetween(Element first, Element second) {
        Move move = known.move;
        if (move != null && move.keeps(first.object(), second.object())) {
            return move.from.gapBetween(move.from.counterpart(first), move.from.counterpart(second));
        }
        return known.gaps.computeIfAbsent(new Pair(first, second), pair -> first.gapTo(second));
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
                new Known(new Move(this, objectNames)));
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
                known);
    }

    private List<Element> interactionsOf(List<Element> someParts) {
        var found = new ArrayList<Element>();
        for (Element part : someParts) {
            var patches = new ArrayList<PointSet>();
            for (Element other : objects) {
                if (mayTouch(part, other)) {
                    patches.add(touching(part, other.object()));
                }
            }
            tables.forEach(table -> patches.add(touching(part, table)));
            patches.removeIf(PointSet::isEmpty);
            if (!patches.isEmpty()) {
                PointSet touching = patches.stream().reduce(PointSet::union).orElseThrow();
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
        Move move = known.move;
        if (move != null && move.keeps(part.object(), other)) {
            return move.from.touching(move.from.counterpart(part), move.from.objectNamed(other.name()));
        }
        var pair = new Pair(part, other.name());
        PointSet found = known.touches.get(pair);
        if (found == null) {
            found = contacts.between(part.object(), part.points(), List.of(other));
            known.touches.put(pair, found);
        }
        return found;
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
        for (Element element : objects) {
            if (element.object().name().equals(name)) {
                return element.object();
            }
        }
        return tables.stream()
                .filter(table -> table.name().equals(name))
                .findFirst()
                .orElseThrow();
    }
}
