package precon.forest.grow;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;
import precon.element.Element;
import precon.element.SceneElements;
import precon.forest.ClearTest;
import precon.forest.measure.Members;
import precon.forest.measure.Offset;
import precon.geometry.Axis;
import precon.geometry.Box;
import precon.geometry.Pose;
import precon.geometry.Vec3;

/** Proposes boxes near the skill's objects that no other object enters in any valid scene. */
final class Clearings {
    private final Examples examples;
    private final List<Offset> frames;
    private final List<String> involved;
    private final double scale;
    private final Map<Long, Optional<View>> views = new ConcurrentHashMap<>();

    /** One scene from one frame: the box of the reference, and the other objects. */
    private record View(Box reference, List<Other> others, double floor) {}

    private record Other(Box bounds, List<Vec3> points, Vec3 nearest) {
        boolean enters(Box box) {
            return box.gapTo(bounds) == 0 && points.stream().anyMatch(box::contains);
        }
    }

    /** A test, and those of the invalid scenes that it lets through. */
    record Proposal(ClearTest test, IntPredicate passes) {}

    Clearings(Examples examples, Catalogue catalogue) {
        this.examples = examples;
        involved = catalogue.involved();
        scale = catalogue.scale();
        boolean anyOthers = examples.elements().stream()
                .anyMatch(scene -> scene.objects().stream().anyMatch(this::isOther));
        frames = anyOthers ? catalogue.frames(involved) : List.of();
    }

    boolean isEmpty() {
        return frames.isEmpty();
    }

    /** A box from a reference out to what is nearest to it in some of the invalid scenes, if that space is clear. */
    @Nullable
    Proposal blocking(int[] valid, int[] invalid, SplittableRandom random) {
        int frame = random.nextInt(frames.size());
        List<Box> taken = taken(frame, valid);
        if (taken == null) {
            return null;
        }
        Box seed = Box.around(Vec3.ZERO, Vec3.ZERO);
        boolean any = false;
        int start = random.nextInt(invalid.length);
        for (int i = 0; i < invalid.length; i++) {
            View view = view(frame, invalid[(start + i) % invalid.length]);
            if (view != null && !view.others.isEmpty()) {
                Other other = view.others.get(0);
                Vec3 deep = other.nearest.plus(
                        other.bounds.centre().minus(other.nearest).times(0.5));
                Box wider = seed.union(new Box(deep, deep));
                if (other.nearest.length() < 2.5 * scale && isFree(wider, taken)) {
                    seed = wider;
                    any = true;
                }
            }
        }
        if (!any) {
            return null;
        }
        Box box = grown(seed, taken, 0.25, 0.6, random);
        return new Proposal(test(frame, box), scene -> {
            View view = view(frame, scene);
            return view != null && view.others.stream().noneMatch(other -> other.enters(box));
        });
    }

    /** The space about a reference that every valid scene leaves clear, if there is any. */
    @Nullable
    ClearTest surrounding(int[] valid, SplittableRandom random) {
        int frame = random.nextInt(frames.size());
        List<Box> taken = taken(frame, valid);
        View view = view(frame, valid[random.nextInt(valid.length)]);
        if (taken == null || view == null) {
            return null;
        }
        Box seed = Box.around(view.reference.centre(), view.reference.size().times(0.5));
        return isFree(seed, taken) ? test(frame, grown(seed, taken, 0.1, 0.6, random)) : null;
    }

    private ClearTest test(int frame, Box box) {
        Offset offset = frames.get(frame);
        Vec3 low = box.min();
        Vec3 high = box.max();
        for (Axis axis : Axis.values()) {
            low = low.with(axis, Rounding.down(low.along(axis), scale));
            high = high.with(axis, Rounding.up(high.along(axis), scale));
        }
        return new ClearTest(
                Objects.requireNonNull(offset.reference()), offset.heading(), new Box(low, high), involved);
    }

    /** Moves each face out in turn, by a share of the free space before it. */
    private Box grown(Box seed, List<Box> taken, double reach, double share, SplittableRandom random) {
        Box box = seed;
        int first = random.nextInt(6);
        int step = random.nextBoolean() ? 1 : 5;
        for (int turn = 0; turn < 6; turn++) {
            int face = (first + turn * step) % 6;
            Axis axis = Axis.values()[face % 3];
            double sign = face < 3 ? 1 : -1;
            double free = reach * scale / share;
            Box swept = box.union(box.shiftedBy(axis.direction().times(sign * free)));
            for (Box other : taken) {
                if (overlap(swept, other)) {
                    free = Math.min(free, box.gapTo(other));
                }
            }
            box = box.union(box.shiftedBy(axis.direction().times(sign * share * free)));
        }
        return box;
    }

    private static boolean isFree(Box box, List<Box> taken) {
        for (Box other : taken) {
            if (overlap(box, other)) {
                return false;
            }
        }
        return true;
    }

    private static boolean overlap(Box a, Box b) {
        return a.min().x() <= b.max().x()
                && b.min().x() <= a.max().x()
                && a.min().y() <= b.max().y()
                && b.min().y() <= a.max().y()
                && a.min().z() <= b.max().z()
                && b.min().z() <= a.max().z();
    }

    /** The boxes of the other objects in these scenes; null if one of them lacks the frame. */
    private @Nullable List<Box> taken(int frame, int[] scenes) {
        var taken = new ArrayList<Box>();
        for (int scene : scenes) {
            View view = view(frame, scene);
            if (view == null) {
                return null;
            }
            view.others.forEach(other -> taken.add(other.bounds));
        }
        return taken;
    }

    private @Nullable View view(int frame, int scene) {
        return views.computeIfAbsent(
                        (long) frame * examples.size() + scene,
                        key -> look(frames.get(frame), examples.reading(scene).elements()))
                .orElse(null);
    }

    private Optional<View> look(Offset offset, SceneElements scene) {
        Pose frame = offset.frame(scene);
        Element reference = Members.first(scene, Objects.requireNonNull(offset.reference()));
        if (frame == null || reference == null) {
            return Optional.empty();
        }
        List<Other> others = scene.objects().stream()
                .filter(this::isOther)
                .map(other -> seen(other, frame))
                .sorted(Comparator.comparingDouble(other -> other.nearest.length()))
                .toList();
        return Optional.of(new View(seen(reference, frame).bounds, others, 0));
    }

    private static Other seen(Element element, Pose frame) {
        Pose back = frame.inverse().after(Pose.at(element.position()));
        var points = new ArrayList<Vec3>(element.sketch().size());
        Vec3 nearest = back.apply(element.sketch().get(0));
        Vec3 low = nearest;
        Vec3 high = nearest;
        for (Vec3 each : element.sketch()) {
            Vec3 point = back.apply(each);
            points.add(point);
            low = low.min(point);
            high = high.max(point);
            nearest = point.dot(point) < nearest.dot(nearest) ? point : nearest;
        }
        return new Other(new Box(low, high), points, nearest);
    }

    private boolean isOther(Element element) {
        return Collections.disjoint(element.object().roles(), involved);
    }
}
