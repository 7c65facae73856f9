package precon.forest.grow;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import precon.element.ElementKind;
import precon.element.ElementSet;
import precon.element.SceneElements;
import precon.forest.measure.Anchor;
import precon.forest.measure.Angle;
import precon.forest.measure.Clearance;
import precon.forest.measure.Count;
import precon.forest.measure.Direction;
import precon.forest.measure.Distance;
import precon.forest.measure.Gap;
import precon.forest.measure.Height;
import precon.forest.measure.Margin;
import precon.forest.measure.Measure;
import precon.forest.measure.Offset;

/** Lists what is worth measuring in a skill's scenes. No name plays a part: only geometry and label sets. */
final class Catalogue {
    private static final int MOST_PAIR_MEASURES = 4000;
    private static final int MOST_CLEARANCES = 600;
    /** How far ahead a way must be clear, in radii of a typical object. */
    private static final double CLEAR_REACH = 1.2;

    private static final double CLEAR_WIDTH = 0.8;

    private final Cast cast;
    private final Directions directions;

    private Catalogue(Cast cast, List<SceneElements> scenes) {
        this.cast = cast;
        directions = new Directions(cast, scenes);
    }

    static List<Measure> of(Cast cast, List<SceneElements> scenes) {
        var catalogue = new Catalogue(cast, scenes);
        var pairs = new ArrayList<Measure>();
        for (ElementSet element : cast.sets()) {
            cast.singles().forEach(reference -> catalogue.addPair(element, reference, pairs));
        }
        catalogue.addAngles(pairs);
        var measures = new ArrayList<Measure>();
        cast.sets().forEach(set -> measures.add(new Count(set)));
        cast.singles().forEach(set -> measures.add(Offset.between(set, null)));
        measures.addAll(Draw.evenly(pairs, MOST_PAIR_MEASURES));
        boolean anyOthers = scenes.stream()
                .flatMap(scene -> scene.objects().stream())
                .anyMatch(each -> Collections.disjoint(each.object().roles(), cast.involved()));
        if (anyOthers) {
            measures.addAll(Draw.evenly(catalogue.clearances(), MOST_CLEARANCES));
        }
        return measures;
    }

    private void addPair(ElementSet element, ElementSet reference, List<Measure> measures) {
        boolean oneObject = element.role().equals(reference.role());
        // On one object only a contact can move; and only a contact is placed against a contact.
        if (oneObject ? element.hasShape() || !reference.hasShape() : element.hasShape() && !reference.hasShape()) {
            return;
        }
        for (Direction heading : directions.headingsOf(reference.role())) {
            measures.add(new Offset(element, Anchor.CENTRE, reference, Anchor.CENTRE, heading));
        }
        if (reference.hasShape()) {
            measures.add(new Margin(element, reference));
        }
        boolean doneTheOtherWay = element.hasShape() == reference.hasShape()
                && cast.singles().indexOf(element) > cast.singles().indexOf(reference);
        if (!doneTheOtherWay) {
            addUnordered(element, reference, measures);
        }
    }

    private static void addUnordered(ElementSet element, ElementSet reference, List<Measure> measures) {
        measures.add(Offset.between(element, reference));
        measures.add(new Distance(element, reference, false));
        measures.add(new Distance(element, reference, true));
        if (element.hasShape()) {
            measures.add(new Gap(element, reference));
            measures.add(new Height(element, reference));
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
        List<ElementSet> objects = cast.singles().stream()
                .filter(set -> set.kind() == ElementKind.OBJECT)
                .toList();
        List<Direction> all = directions.all();
        for (int i = 0; i < all.size(); i++) {
            Direction direction = all.get(i);
            Stream.of(Direction.UP, Direction.FORWARD, Direction.LEFT)
                    .forEach(axis -> measures.add(new Angle(direction, axis)));
            all.subList(i + 1, all.size()).stream()
                    .filter(other -> !other.role().equals(direction.role()))
                    .forEach(other -> measures.add(directions.between(direction, other)));
            objects.stream()
                    .filter(target -> !target.role().equals(direction.role()))
                    .forEach(target -> measures.add(
                            new Angle(direction, Direction.line(direction.sets().get(0), target))));
        }
        for (int i = 0; i < objects.size(); i++) {
            for (ElementSet lower : objects.subList(i + 1, objects.size())) {
                measures.add(new Angle(Direction.line(lower, objects.get(i)), Direction.UP));
            }
        }
    }

    /** Each way from each object and part, by the world's axes and by one heading of each object. */
    private List<Measure> clearances() {
        double reach = CLEAR_REACH * cast.scale();
        List<Direction> headings = cast.involved().stream()
                .flatMap(role -> directions.headingsOf(role).stream().limit(1))
                .toList();
        var measures = new ArrayList<Measure>();
        for (ElementSet reference : cast.singles()) {
            if (reference.hasShape() && cast.involved().contains(reference.role())) {
                for (Clearance.Way way : Clearance.Way.values()) {
                    measures.add(new Clearance(reference, null, way, CLEAR_WIDTH, reach, cast.involved()));
                    headings.stream()
                            .filter(heading -> way.isLevel() || heading.role().equals(reference.role()))
                            .forEach(heading -> measures.add(
                                    new Clearance(reference, heading, way, CLEAR_WIDTH, reach, cast.involved())));
                }
            }
        }
        return measures;
    }
}
