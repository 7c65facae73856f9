package precon.explain;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import precon.element.Element;
import precon.element.ElementKind;
import precon.element.ElementSet;
import precon.forest.CountTest;
import precon.forest.NodeTest;
import precon.forest.RangeTest;
import precon.forest.Reading;
import precon.forest.measure.Angle;
import precon.forest.measure.Clearance;
import precon.forest.measure.Count;
import precon.forest.measure.Measure;
import precon.forest.measure.Offset;
import precon.forest.measure.Range;
import precon.geometry.Axis;
import precon.geometry.Vec3;

/**
 * What one test says of one scene.
 *
 * @param about the roles or objects concerned: remarks of one kind about the same ones make one reason
 * @param miss by how much a value misses its range, in the units of {@code measure}
 */
record Remark(
        Reason.Kind kind,
        Set<String> about,
        String clause,
        double miss,
        @Nullable Measure measure) {

    /** For a test whose answer counts for the scene. */
    static Remark approving(NodeTest test, Reading scene) {
        String clause = test.words(scene.vocabulary());
        return new Remark(
                Reason.Kind.SATISFIED,
                test.sets(scene.vocabulary()).contains(ElementSet.ALL_OBJECTS)
                        ? Set.of()
                        : roles(test.sets(scene.vocabulary())),
                clause,
                0,
                test instanceof RangeTest range ? range.measure(scene.vocabulary()) : null);
    }

    /** For a test whose answer, a pass or a failure, counts against the scene. A blocker that causes it is to blame. */
    static Remark objecting(NodeTest test, Reading scene, Map<String, Reading> withoutBlockers) {
        Remark remark = objecting(test, scene);
        List<ElementSet> sets = test.sets(scene.vocabulary());
        for (Map.Entry<String, Reading> blocker : withoutBlockers.entrySet()) {
            if (remark.kind != Reason.Kind.IN_THE_WAY && test.passes(blocker.getValue()) != test.passes(scene)) {
                ElementSet first = sets.get(0);
                return inTheWay(
                        blocker.getKey(),
                        first.hasShape()
                                ? "near " + sets.get(sets.size() - 1).words()
                                : "touching " + first.as(ElementKind.PART).words());
            }
        }
        return remark;
    }

    private static Remark objecting(NodeTest test, Reading scene) {
        List<ElementSet> sets = test.sets(scene.vocabulary());
        Optional<ElementSet> absent = Stream.concat(sets.stream().map(ElementSet::owners), sets.stream())
                .filter(set ->
                        !set.role().isEmpty() && scene.elements().members(set).isEmpty())
                .findFirst();
        if (absent.isPresent()) {
            ElementSet set = absent.get();
            Reason.Kind kind = set.kind() == ElementKind.INTERACTION ? Reason.Kind.NO_CONTACT : Reason.Kind.MISSING;
            return new Remark(
                    kind, kind == Reason.Kind.MISSING ? Set.of(set.role()) : Set.of(), Count.absent(set), 0, null);
        }

        if (test instanceof RangeTest range) {
            if (range.measure(scene.vocabulary()) instanceof Clearance clearance) {
                return clearance
                        .obstacle(scene.elements())
                        .filter(obstacle -> test.passes(scene)
                                != Double.isFinite(range.ranges().get(0).least()))
                        .map(obstacle -> inTheWay(obstacle.object(), clearance.where()))
                        .orElseGet(() ->
                                new Remark(Reason.Kind.MISPLACED, Set.of(), clearance.fault(Axis.X, true, 0), 0, null));
            }
            return ofRanges(range.measure(scene.vocabulary()), range.ranges(), scene.value(range.measure()));
        }
        return ofCount((CountTest) test, scene);
    }

    private static Remark inTheWay(String object, String where) {
        return new Remark(
                Reason.Kind.IN_THE_WAY, Set.of(object), "the " + object + " is in the way, " + where, 0, null);
    }

    private static Remark ofCount(CountTest test, Reading scene) {
        Offset offset = test.offset(scene.vocabulary());
        ElementSet reference = offset.reference();
        if (test.passes(scene)) {
            List<String> clutter = test.region(scene).objects().stream()
                    .filter(name -> scene.elements().objects().stream()
                            .map(Element::object)
                            .anyMatch(object ->
                                    object.name().equals(name) && object.roles().isEmpty()))
                    .toList();
            return clutter.isEmpty() || reference == null
                    ? unlikeValidScenes(test, scene)
                    : inTheWay(clutter.get(0), "near " + reference.words());
        }
        Vec3 value = offset.read(scene.elements());
        if (value == null || scene.positions(test.set()).size() > 1 || test.atLeast() > 1) {
            String clause = "it is not so that " + test.words(scene.vocabulary());
            return new Remark(Reason.Kind.MISPLACED, roles(offset.sets()), clause, 0, null);
        }
        return ofRanges(offset, Range.of(test.box()), value);
    }

    private static Remark unlikeValidScenes(NodeTest test, Reading scene) {
        return new Remark(
                Reason.Kind.MISPLACED,
                roles(test.sets(scene.vocabulary())),
                "as in invalid scenes, " + test.words(scene.vocabulary()),
                0,
                null);
    }

    /** Speaks of the bound that is missed by most. A value within its ranges is to blame for not crossing the nearest. */
    private static Remark ofRanges(Measure measure, List<Range> ranges, Vec3 values) {
        Range worst = ranges.stream()
                .max(Comparator.comparingDouble(range -> Math.max(over(range, values), under(range, values))))
                .orElseThrow();
        boolean nearerTheTop = over(worst, values) > under(worst, values);
        double miss = Math.max(over(worst, values), under(worst, values));
        return new Remark(
                measure instanceof Angle ? Reason.Kind.TURNED : Reason.Kind.MISPLACED,
                measure instanceof Angle ? Set.of(measure.sets().get(0).role()) : roles(measure.sets()),
                measure.fault(worst.dimension(), nearerTheTop == (miss > 0), values.along(worst.dimension())),
                Math.abs(miss),
                measure instanceof Count ? null : measure);
    }

    private static double over(Range range, Vec3 values) {
        return values.along(range.dimension()) - range.most();
    }

    private static double under(Range range, Vec3 values) {
        return range.least() - values.along(range.dimension());
    }

    private static Set<String> roles(List<ElementSet> sets) {
        return sets.stream().limit(2).map(ElementSet::role).collect(Collectors.toSet());
    }
}
