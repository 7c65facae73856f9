package precon.forest.grow;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import precon.element.Element;
import precon.element.ElementFinder;
import precon.element.ElementKind;
import precon.element.ElementSet;
import precon.element.SceneElements;
import precon.forest.measure.Anchor;
import precon.forest.measure.Angle;
import precon.forest.measure.Count;
import precon.forest.measure.Direction;
import precon.forest.measure.Distance;
import precon.forest.measure.Gap;
import precon.forest.measure.Margin;
import precon.forest.measure.Measure;
import precon.forest.measure.Members;
import precon.forest.measure.Offset;
import precon.geometry.Box;
import precon.geometry.Vec3;
import precon.scene.SolidShape;

/** Lists what is worth measuring in a skill's scenes, from their geometry alone. */
final class Catalogue {
    private static final int MOST_MEASURES = 4000;
    private static final int MOST_PAIRED_SETS = 60;
    private static final int SAMPLED_SCENES = 64;
    private static final double MOSTLY = 0.9;
    /** A direction that is steeper than this sine gives no steady heading. */
    private static final double STEEP = 0.85;

    private final List<SceneElements> sample;
    private final List<ElementSet> sets;
    private final List<ElementSet> singles;
    private final List<Direction> directions = new ArrayList<>();
    private final List<Direction> headings;

    Catalogue(List<ElementSet> allSets, List<SceneElements> scenes, List<SceneElements> valid) {
        sample = thinned(valid, SAMPLED_SCENES);
        // What is higher up is spoken of as placed against what is lower: the knife against the food.
        sets = allSets.stream()
                .filter(set -> !set.role().isEmpty())
                .sorted(Comparator.comparingInt(
                        (ElementSet set) -> -present(set).size()))
                .limit(MOST_PAIRED_SETS)
                .sorted(Comparator.comparingDouble(set -> -present(set.owners()).stream()
                        .mapToDouble(member -> member.position().z())
                        .average()
                        .orElse(0)))
                .toList();
        singles =
                sets.stream().filter(set -> ElementFinder.isSingle(set, scenes)).toList();
        singles.stream().filter(Catalogue::hasShape).forEach(this::addDirections);
        headings = directions.stream().filter(this::isHeading).toList();
    }

    List<Measure> measures(List<ElementSet> allSets) {
        var pairs = new ArrayList<Measure>();
        for (ElementSet element : sets) {
            for (ElementSet reference : singles) {
                if (!element.equals(reference)) {
                    addPair(element, reference, pairs);
                }
            }
        }
        addAngles(pairs);
        var measures = new ArrayList<Measure>();
        allSets.stream().filter(set -> !set.role().isEmpty()).forEach(set -> measures.add(new Count(set)));
        singles.forEach(set -> measures.add(Offset.between(set, null)));
        measures.addAll(thinned(pairs, MOST_MEASURES));
        return measures;
    }

    /** The objects and parts that a clear space can hang from, each with the world's axes and with its own headings. */
    List<Offset> frames(List<String> roles) {
        var frames = new ArrayList<Offset>();
        for (ElementSet reference : singles) {
            if (hasShape(reference) && roles.contains(reference.role())) {
                frames.add(Offset.between(ElementSet.ALL_OBJECTS, reference));
                for (Direction heading : headings) {
                    if (roles.contains(heading.sets().get(0).role())) {
                        frames.add(
                                new Offset(ElementSet.ALL_OBJECTS, Anchor.CENTRE, reference, Anchor.CENTRE, heading));
                    }
                }
            }
        }
        return frames;
    }

    /** The roles that nearly every valid scene has. Any other object may be in the way. */
    List<String> involved() {
        return sets.stream()
                .filter(set -> set.kind() == ElementKind.OBJECT && present(set).size() >= MOSTLY * sample.size())
                .map(ElementSet::role)
                .sorted()
                .toList();
    }

    /** The radius of a typical object: the scale of the skill. */
    double scale() {
        double[] radii = sample.stream()
                .flatMap(scene -> scene.objects().stream())
                .filter(each -> sets.isEmpty() || !each.object().roles().isEmpty())
                .mapToDouble(each -> each.form().radius())
                .filter(radius -> radius > 0)
                .sorted()
                .toArray();
        return radii.length == 0 ? 0.1 : radii[radii.length / 2];
    }

    private void addPair(ElementSet element, ElementSet reference, List<Measure> measures) {
        boolean oneObject = element.role().equals(reference.role());
        if (oneObject && (hasShape(element) || !hasShape(reference))) {
            return;
        }
        for (Direction heading : headings) {
            if (heading.sets().get(0).role().equals(reference.role())) {
                measures.add(new Offset(element, Anchor.CENTRE, reference, Anchor.CENTRE, heading));
            }
        }
        if (hasShape(reference)) {
            measures.add(new Margin(element, reference));
        }
        if (!oneObject && singles.contains(element) && sets.indexOf(element) > sets.indexOf(reference)) {
            return;
        }
        measures.add(Offset.between(element, reference));
        {
            measures.add(new Distance(element, reference, false));
            measures.add(new Distance(element, reference, true));
        }
        if (hasShape(element) && hasShape(reference)) {
            measures.add(new Gap(element, reference));
            measures.add(new Offset(element, Anchor.BOTTOM, reference, Anchor.TOP, null));
        }
        if (element.kind() == ElementKind.OBJECT && reference.kind() == ElementKind.OBJECT) {
            for (Anchor mine : List.of(Anchor.LOW, Anchor.HIGH)) {
                for (Anchor theirs : List.of(Anchor.LOW, Anchor.HIGH)) {
                    measures.add(new Offset(element, mine, reference, theirs, null));
                }
            }
        }
    }

    private void addAngles(List<Measure> measures) {
        for (int i = 0; i < directions.size(); i++) {
            Direction direction = directions.get(i);
            ElementSet owner = direction.sets().get(0);
            Stream.of(Direction.UP, Direction.FORWARD, Direction.LEFT)
                    .forEach(axis -> measures.add(new Angle(direction, axis)));
            for (Direction other : directions.subList(i + 1, directions.size())) {
                if (!other.sets().get(0).role().equals(owner.role())) {
                    measures.add(new Angle(direction, other));
                }
            }
            for (ElementSet target : singles) {
                if (target.kind() == ElementKind.OBJECT && !target.role().equals(owner.role())) {
                    measures.add(new Angle(direction, Direction.line(owner, target)));
                }
            }
        }
        for (ElementSet from : singles) {
            for (ElementSet to : singles.subList(singles.indexOf(from) + 1, singles.size())) {
                if (from.kind() == ElementKind.OBJECT && to.kind() == ElementKind.OBJECT) {
                    measures.add(new Angle(Direction.line(to, from), Direction.UP));
                }
            }
        }
    }

    private void addDirections(ElementSet set) {
        List<Element> members = present(set);
        if (members.isEmpty()) {
            return;
        }
        boolean whole = set.kind() == ElementKind.OBJECT;
        List<Direction.Kind> kinds = whole
                ? List.of(Direction.Kind.MAIN_AXIS, Direction.Kind.SECOND_AXIS, Direction.Kind.THIRD_AXIS)
                : List.of(Direction.Kind.FACE);
        for (Direction.Kind kind : kinds) {
            if (mostly(members, member -> kind.in(member.form()).clear())) {
                boolean signed = members.stream()
                        .allMatch(member -> kind.in(member.form()).signed());
                directions.add(new Direction(kind, set, null, signed));
            }
        }
        if (!whole && singles.contains(set.owners()) && mostly(members, Catalogue::isOffCentre)) {
            directions.add(Direction.line(set.owners(), set));
        }
    }

    private static boolean isOffCentre(Element part) {
        Box object = part.object().bounds();
        return part.position().distanceTo(part.object().centre())
                > 0.05 * object.size().length();
    }

    private boolean isHeading(Direction direction) {
        List<Vec3> seen = sample.stream()
                .flatMap(scene -> Stream.ofNullable(direction.read(scene)))
                .toList();
        return direction.signed()
                && mostly(seen, each -> Math.abs(each.z()) < STEEP)
                && !isFixedInWorld(seen)
                && !(direction.to() == null
                        && present(direction.sets().get(0)).get(0).object().shape() instanceof SolidShape
                        && direction.kind() == Direction.Kind.SECOND_AXIS);
    }

    private static boolean isFixedInWorld(List<Vec3> seen) {
        return seen.stream().allMatch(each -> each.dot(seen.get(0)) > 0.9999);
    }

    private List<Element> present(ElementSet set) {
        return sample.stream()
                .flatMap(scene -> Stream.ofNullable(Members.first(scene, set)))
                .toList();
    }

    private static boolean hasShape(ElementSet set) {
        return set.kind() != ElementKind.INTERACTION;
    }

    private static <T> boolean mostly(List<T> items, Predicate<T> holds) {
        return items.stream().filter(holds).count() >= MOSTLY * items.size();
    }

    private static <T> List<T> thinned(List<T> items, int most) {
        int count = Math.min(most, items.size());
        return IntStream.range(0, count)
                .mapToObj(i -> items.get((int) ((long) i * items.size() / count)))
                .toList();
    }
}
