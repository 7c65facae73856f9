package precon.forest;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import precon.element.Element;
import precon.element.ElementSet;
import precon.element.SceneElements;
import precon.forest.measure.Anchor;
import precon.forest.measure.Direction;
import precon.forest.measure.Offset;
import precon.forest.measure.Range;
import precon.forest.measure.Region;
import precon.geometry.Box;
import precon.geometry.Pose;
import precon.geometry.Rotation;
import precon.geometry.Vec3;

/**
 * No point of any other object lies in a box about a reference.
 *
 * @param heading turns the box to follow a direction; absent for the world's axes
 * @param involved the label sets whose objects take part in the skill, and so are never in the way
 */
public record ClearTest(ElementSet reference, @Nullable Direction heading, Box box, List<String> involved)
        implements NodeTest {
    public ClearTest {
        involved = List.copyOf(involved);
    }

    @Override
    public boolean passes(Reading scene) {
        Pose frame = offset().frame(scene.elements());
        return frame != null && intrusions(scene.elements(), frame).isEmpty();
    }

    /** The names of the objects in the box. */
    public List<String> intruders(SceneElements scene) {
        Pose frame = offset().frame(scene);
        return frame == null
                ? List.of()
                : intrusions(scene, frame).stream().map(Intrusion::object).toList();
    }

    @Override
    public String words(Vocabulary vocabulary) {
        return "no other object is " + offset().place(Range.of(box));
    }

    @Override
    public Region region(Reading scene) {
        Pose frame = offset().frame(scene.elements());
        if (frame == null) {
            return Region.missing(scene.elements(), List.of(reference));
        }
        List<Intrusion> intrusions = intrusions(scene.elements(), frame);
        return new Region(
                Region.Volume.box(frame, box, true),
                null,
                intrusions.stream().map(Intrusion::point).toList(),
                frame.position(),
                Stream.concat(
                                intrusions.stream().map(Intrusion::object),
                                Region.objectsOf(scene.elements(), List.of(reference)).stream())
                        .toList());
    }

    @Override
    public List<ElementSet> sets(Vocabulary vocabulary) {
        return offset().sets();
    }

    public Offset offset() {
        return new Offset(ElementSet.ALL_OBJECTS, Anchor.CENTRE, reference, Anchor.CENTRE, heading);
    }

    private record Intrusion(String object, Vec3 point) {}

    private List<Intrusion> intrusions(SceneElements scene, Pose frame) {
        var found = new ArrayList<Intrusion>();
        Box reach = frame.apply(box);
        Rotation back = frame.rotation().inverse();
        for (Element other : scene.objects()) {
            if (Collections.disjoint(other.object().roles(), involved) && reach.gapTo(other.bounds()) == 0) {
                Vec3 shift = other.position().minus(frame.position());
                // A small box can fall between the points of the sketch, so the nearest point is tried too.
                Vec3 nearest = other.nearestTo(reach.centre()).minus(other.position());
                Stream.concat(Stream.of(nearest), other.sketch().stream())
                        .filter(point -> box.contains(back.apply(point.plus(shift))))
                        .findFirst()
                        .ifPresent(
                                point -> found.add(new Intrusion(other.object().name(), point.plus(other.position()))));
            }
        }
        return found;
    }
}
