package precon.explain;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;
import precon.element.Element;
import precon.element.ElementKind;
import precon.element.ElementSet;
import precon.element.SceneElements;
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
 * @param clause what is wrong; empty for a test that is satisfied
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
        List<ElementSet> sets = test.sets(scene.vocabulary());
        return new Remark(
                Reason.Kind.SATISFIED,
                sets.contains(ElementSet.ALL_OBJECTS) ? Set.of() : roles(sets),
                "",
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
        ElementSet set = firstAbsent(test.sets(scene.vocabulary()), scene.elements());
        if (set != null) {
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
            return ofRanges(
                    range.measure(scene.vocabulary()), range.ranges(), axis -> scene.value(range.measure(), axis));
        }
        return ofCount((CountTest) test, scene);
    }

    /** A missing object comes before a missing part or contact. */
    private static @Nullable ElementSet firstAbsent(List<ElementSet> sets, SceneElements scene) {
        ElementSet first = null;
        for (ElementSet set : sets) {
            if (!set.role().isEmpty() && scene.members(set).isEmpty()) {
                if (scene.members(set.owners()).isEmpty()) {
                    return set.owners();
                }
                first = first == null ? set : first;
            }
        }
        return first;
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
        return ofRanges(offset, Range.of(test.box()), value::along);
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
    private static Remark ofRanges(Measure measure, List<Range> ranges, ToDoubleFunction<Axis> values) {
        Range worst = Collections.max(
                ranges, Comparator.comparingDouble(range -> range.excess(values.applyAsDouble(range.dimension()))));
        double value = values.applyAsDouble(worst.dimension());
        boolean nearerTheTop = value - worst.most() > worst.least() - value;
        double miss = worst.excess(value);
        return new Remark(
                measure instanceof Angle ? Reason.Kind.TURNED : Reason.Kind.MISPLACED,
                measure instanceof Angle ? Set.of(measure.sets().get(0).role()) : roles(measure.sets()),
                measure.fault(worst.dimension(), nearerTheTop == (miss > 0), value),
                Math.abs(miss),
                measure instanceof Count ? null : measure);
    }

    /** Of the element and its reference. */
    private static Set<String> roles(List<ElementSet> sets) {
        String role = sets.get(0).role();
        return sets.size() == 1 || sets.get(1).role().equals(role)
                ? Set.of(role)
                : Set.of(role, sets.get(1).role());
    }
}
