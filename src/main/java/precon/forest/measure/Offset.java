package precon.forest.measure;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import precon.element.Element;
import precon.element.ElementSet;
import precon.element.SceneElements;
import precon.geometry.Axis;
import precon.geometry.Box;
import precon.geometry.Pose;
import precon.geometry.Rotation;
import precon.geometry.Vec3;
import precon.work.Words;

/**
 * Where an element is, from a reference or else from the world's origin.
 *
 * @param heading turns x and y to follow a direction; absent for the world's axes
 */
public record Offset(
        ElementSet element,
        Anchor anchor,
        @Nullable ElementSet reference,
        Anchor referenceAnchor,
        @Nullable Direction heading)
        implements Measure {
    private static final List<String> NEGATIVE = List.of("short of", "right of", "below");
    private static final List<String> POSITIVE = List.of("beyond", "left of", "above");

    private static final List<String> WAYS = List.of("lengthways", "sideways", "in height");

    public static Offset between(ElementSet element, @Nullable ElementSet reference) {
        return new Offset(element, Anchor.CENTRE, reference, Anchor.CENTRE, null);
    }

    @Override
    public List<ElementSet> sets() {
        return Direction.setsAfter(reference == null ? List.of(element) : List.of(element, reference), heading);
    }

    @Override
    public int dimensions() {
        return 3;
    }

    /** The frame that it is measured in; null where the scene lacks the reference. */
    public @Nullable Pose frame(SceneElements scene) {
        if (reference == null) {
            return Pose.IDENTITY;
        }
        Element base = Members.first(scene, reference);
        Rotation turn = heading == null ? Rotation.NONE : heading.heading(scene);
        return base == null || turn == null ? null : new Pose(referenceAnchor.of(base), turn);
    }

    @Override
    public @Nullable Vec3 read(SceneElements scene) {
        Pose frame = frame(scene);
        Vec3 place = frame == null ? null : place(scene);
        return frame == null || place == null
                ? null
                : frame.rotation().inverse().apply(place.minus(frame.position()));
    }

    @Override
    public String words(List<Range> ranges) {
        if (anchor == Anchor.CENTRE && referenceAnchor == Anchor.CENTRE) {
            return element.words() + " is " + place(ranges);
        }
        return Words.list(ranges.stream()
                .map(range -> subject(range.dimension()) + " is " + span(range) + " " + base(range.dimension()))
                .toList());
    }

    /** The height first: "at most 1 cm above the food, 2 cm to 4 cm beyond it and within 1 cm to either side". */
    public String place(List<Range> ranges) {
        var spans = new ArrayList<String>();
        ranges.stream()
                .sorted(Comparator.comparingInt(range -> (range.dimension().ordinal() + 1) % 3))
                .forEach(range -> {
                    String base = spans.isEmpty() ? base(range.dimension()) : "it";
                    spans.add(
                            range.least() == -range.most()
                                    ? "within " + Words.length(range.most()) + " of " + base + " "
                                            + WAYS.get(range.dimension().ordinal())
                                    : span(range) + " " + base);
                });
        return Words.list(spans) + seenAlong(ranges);
    }

    @Override
    public int intricacy() {
        return Measure.super.intricacy() + (heading != null ? 3 : anchor != Anchor.CENTRE || reference == null ? 2 : 1);
    }

    @Override
    public Region region(List<Range> ranges, SceneElements scene) {
        Pose frame = frame(scene);
        if (frame == null) {
            return Region.missing(scene, sets());
        }
        double reach = sets().stream()
                .flatMap(set -> scene.members(set.owners()).stream())
                .mapToDouble(member -> member.form().radius())
                .max()
                .orElse(0.1);
        Vec3 low = Vec3.ZERO;
        Vec3 high = Vec3.ZERO;
        for (Axis axis : Axis.values()) {
            Range closed = Range.along(axis, ranges).closed(reach);
            low = low.with(axis, closed.least());
            high = high.with(axis, closed.most());
        }
        return new Region(
                Region.Volume.box(frame, new Box(low, high), false),
                null,
                Stream.ofNullable(place(scene)).toList(),
                reference == null ? null : frame.position(),
                Region.objectsOf(scene, sets()));
    }

    @Override
    public String fault(Axis dimension, boolean above, double value) {
        String way = switch (dimension) {
            case X -> above ? "too far forward" : "too far back";
            case Y -> above ? "too far left" : "too far right";
            case Z -> above ? "too high" : "too low";
        };
        return subject(dimension) + " is " + way + (reference == null ? "" : " for " + base(dimension));
    }

    private @Nullable Vec3 place(SceneElements scene) {
        Element base = reference == null ? null : Members.first(scene, reference);
        Element member = base == null ? Members.first(scene, element) : Members.nearest(scene, element, base);
        return member == null ? null : anchor.of(member);
    }

    private static String span(Range range) {
        int axis = range.dimension().ordinal();
        return range.words(NEGATIVE.get(axis), POSITIVE.get(axis));
    }

    private String seenAlong(List<Range> ranges) {
        return heading == null || ranges.stream().allMatch(range -> range.dimension() == Axis.Z)
                ? ""
                : " (looking along " + heading.words() + ")";
    }

    private String subject(Axis axis) {
        return anchor.words(element, axis);
    }

    private String base(Axis axis) {
        return reference == null ? "the origin" : referenceAnchor.words(reference, axis);
    }
}
