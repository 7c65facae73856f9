package precon.forest.measure;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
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
 * How far the box around an object or a part could slide one way before it met a point of some other object.
 *
 * @param heading turns the box and the way to follow a direction; absent for the world's axes
 * @param width the share of the box's cross-section that counts
 * @param reach the most that it reads, when the way is open
 * @param involved the label sets whose objects take part in the skill, and so are never in the way
 */
public record Clearance(
        ElementSet reference, @Nullable Direction heading, Way way, double width, double reach, List<String> involved)
        implements Measure {
    /** A thin thing such as a blade still needs some room: this share of the reach. */
    private static final double LEAST_WIDTH = 0.2;

    /** A way to slide. */
    public enum Way {
        FORWARD(Axis.X, 1, "beyond"),
        BACK(Axis.X, -1, "short of"),
        LEFT(Axis.Y, 1, "left of"),
        RIGHT(Axis.Y, -1, "right of"),
        UP(Axis.Z, 1, "above"),
        DOWN(Axis.Z, -1, "under");

        private final Axis axis;
        private final int sign;
        private final String words;

        Way(Axis axis, int sign, String words) {
            this.axis = axis;
            this.sign = sign;
            this.words = words;
        }

        public boolean isLevel() {
            return axis != Axis.Z;
        }
    }

    /** The first point in the way, and how far off it is. */
    public record Obstacle(String object, Vec3 point, double distance) {}

    /** The box that slides, in its frame. */
    private record Slider(Pose frame, Box box) {}

    public Clearance {
        involved = List.copyOf(involved);
    }

    @Override
    public List<ElementSet> sets() {
        return Direction.setsAfter(List.of(ElementSet.ALL_OBJECTS, reference), heading);
    }

    @Override
    public @Nullable Vec3 read(SceneElements scene) {
        Slider slider = slider(scene);
        if (slider == null) {
            return null;
        }
        Obstacle first = first(scene, slider);
        return Vec3.all(first == null ? reach : first.distance);
    }

    public Optional<Obstacle> obstacle(SceneElements scene) {
        return Optional.ofNullable(slider(scene)).map(slider -> first(scene, slider));
    }

    /** "under the knife". */
    public String where() {
        return (heading != null && way.isLevel() ? "beside" : way.words) + " " + reference.words();
    }

    @Override
    public String words(List<Range> ranges) {
        Range range = ranges.get(0);
        boolean free = Double.isFinite(range.least());
        return (free ? "nothing else is within " : "something else is within ")
                + Words.length(Math.max(0, free ? range.least() : range.most())) + " " + way.words + " "
                + reference.words()
                + (heading == null || !way.isLevel() ? "" : " (looking along " + heading.words() + ")");
    }

    @Override
    public Region region(List<Range> ranges, SceneElements scene) {
        Slider slider = slider(scene);
        if (slider == null) {
            return Region.missing(scene, List.of(reference));
        }
        Range range = ranges.get(0);
        boolean free = Double.isFinite(range.least());
        double length = free ? range.least() : range.most();
        Optional<Obstacle> inside = obstacle(scene).filter(obstacle -> obstacle.distance <= length);
        return new Region(
                Region.Volume.box(slider.frame, lane(slider.box, length), free),
                null,
                inside.map(Obstacle::point).stream().toList(),
                slider.frame.position(),
                Stream.concat(
                                inside.map(Obstacle::object).stream(),
                                Region.objectsOf(scene, List.of(reference)).stream())
                        .toList());
    }

    @Override
    public String fault(Axis dimension, boolean above, double value) {
        return (above ? "nothing else is " : "something is in the way, ") + where();
    }

    @Override
    public int intricacy() {
        return heading != null && way.isLevel() ? 1 : 0;
    }

    private @Nullable Slider slider(SceneElements scene) {
        Element base = Members.first(scene, reference);
        Rotation turn = heading == null ? Rotation.NONE : heading.heading(scene);
        return base == null || turn == null
                ? null
                : new Slider(new Pose(base.position(), turn), base.boundsAlong(turn));
    }

    /** From the middle of the box to this far past its face. */
    private Box lane(Box box, double length) {
        Vec3 size = box.size().times(width).max(Vec3.all(LEAST_WIDTH * reach));
        Box middle = Box.around(box.centre(), size.with(way.axis, 0));
        double along = Math.max(0, box.size().along(way.axis) / 2 + length);
        return middle.union(middle.shiftedBy(way.axis.direction().times(way.sign * along)));
    }

    private @Nullable Obstacle first(SceneElements scene, Slider slider) {
        Box lane = lane(slider.box, reach);
        Box inWorld = slider.frame.apply(lane);
        double face = (way.sign > 0 ? slider.box.max() : slider.box.min()).along(way.axis);
        Rotation back = slider.frame.rotation().inverse();
        Obstacle first = null;
        for (Element other : scene.objects()) {
            if (inWorld.gapTo(other.bounds()) == 0
                    && Collections.disjoint(other.object().roles(), involved)) {
                Vec3 shift = other.position().minus(slider.frame.position());
                List<Vec3> points = other.sketch();
                // A narrow lane can pass between the points of a large object's sketch, so its nearest is tried too.
                for (int i = other.form().radius() > reach / 2 ? -1 : 0; i < points.size(); i++) {
                    Vec3 point = i < 0 ? other.nearestTo(inWorld.centre()).minus(other.position()) : points.get(i);
                    Vec3 seen = back.apply(point.plus(shift));
                    if (lane.contains(seen)) {
                        double distance = way.sign * (seen.along(way.axis) - face);
                        if (first == null || distance < first.distance) {
                            first = new Obstacle(other.object().name(), point.plus(other.position()), distance);
                        }
                    }
                }
            }
        }
        return first;
    }
}
