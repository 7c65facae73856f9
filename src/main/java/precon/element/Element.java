package precon.element;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import precon.cloud.Columns;
import precon.cloud.Nearest;
import precon.cloud.PointCloud;
import precon.cloud.PointSet;
import precon.geometry.Box;
import precon.geometry.Pose;
import precon.geometry.Rotation;
import precon.geometry.Vec3;
import precon.scene.SceneObject;
import precon.segment.parts.Part;

/** An object, a part or an interaction in one scene. Positions and directions are in the world. */
public final class Element {
    private static final int GAP_STARTS = 32;
    private static final int GAP_REFINEMENTS = 4;

    private final ElementKind kind;
    private final SceneObject object;
    private final @Nullable Part part;
    private final @Nullable PointSet points;
    private final Vec3 position;
    private final Outline outline;
    // Threads may race to fill it; they write equal immutable values.
    private @Nullable Box bounds;

    private Element(
            ElementKind kind,
            SceneObject object,
            @Nullable Part part,
            @Nullable PointSet points,
            Vec3 position,
            Outline outline) {
        this.kind = kind;
        this.object = object;
        this.part = part;
        this.points = points;
        this.position = position;
        this.outline = outline;
    }

    static Element whole(SceneObject object) {
        var outline = new Outline(() -> Form.of(object.shape()), object.pose().rotation());
        return new Element(ElementKind.OBJECT, object, null, null, object.centre(), outline);
    }

    static Element piece(ElementKind kind, SceneObject object, Part part, PointSet points) {
        PointCloud cloud = object.shape().surface().cloud();
        Columns offsets = cloud.offsets();
        double x = 0;
        double y = 0;
        double z = 0;
        for (int point : points.toArray()) {
            x += offsets.x(point);
            y += offsets.y(point);
            z += offsets.z(point);
        }
        var sum = new Vec3(x, y, z);
        Vec3 position = object.pose().apply(sum.times(1.0 / points.size()).plus(cloud.origin()));
        var outline =
                new Outline(() -> Form.of(object.shape(), points), object.pose().rotation());
        return new Element(kind, object, part, points, position, outline);
    }

    public Element shiftedBy(Vec3 shift) {
        return new Element(
                kind, object.withPose(object.pose().shiftedBy(shift)), part, points, position.plus(shift), outline);
    }

    public ElementKind kind() {
        return kind;
    }

    /** The object that it is, or lies on. */
    public SceneObject object() {
        return object;
    }

    /** The part that it is, or lies on; empty for a whole object. */
    public Optional<Part> part() {
        return Optional.ofNullable(part);
    }

    /** Indices into the surface of the object's shape. */
    public PointSet points() {
        return points == null ? PointSet.all(object.shape().surface().size()) : points;
    }

    /** The mean of its points. */
    public Vec3 position() {
        return position;
    }

    public Form form() {
        return outline.form();
    }

    /** The radius of the object that it is, or lies on. */
    public double ownerRadius() {
        return Form.of(object.shape()).radius();
    }

    public Box bounds() {
        Box known = bounds;
        if (known == null) {
            known = outline.bounds().shiftedBy(position);
            bounds = known;
        }
        return known;
    }

    /** The box around it in a frame that stands at its position and has this turn about z. */
    public Box boundsAlong(Rotation heading) {
        return outline.boundsAlong(heading);
    }

    public Footprint footprint() {
        return outline.footprint().shiftedBy(position);
    }

    /** A few points that cover it evenly, each less its position. */
    public List<Vec3> sketch() {
        return outline.sketch();
    }

    /** The point of it that is nearest to a place. */
    public Vec3 nearestTo(Vec3 place) {
        return object.pose().apply(form().nearest(object.pose().inverse().apply(place), new Nearest(1)));
    }

    /** The shortest distance between the two. */
    public double gapTo(Element other) {
        return closestTo(other).gap;
    }

    /** A point of one of the two where they come closest, and how close that is. */
    private record Closest(Vec3 point, double gap) {}

    /** Starts from the best of a few points, and steps to each other's nearest point in turn. */
    private Closest closestTo(Element other) {
        if (form().radius() > other.form().radius()) {
            return other.closestTo(this);
        }
        Pose there = other.object.pose().inverse().after(object.pose());
        Pose back = there.inverse();
        var scratch = new Nearest(1);
        Closest start = closestOfSketch(there, other.form(), scratch);
        double gap = start.gap;
        Vec3 theirs = start.point;
        for (int step = 0; step < GAP_REFINEMENTS; step++) {
            Vec3 mine = there.apply(form().nearest(back.apply(theirs), scratch));
            Vec3 before = theirs;
            theirs = other.form().nearest(mine, scratch);
            gap = Math.min(gap, mine.distanceTo(theirs));
            if (theirs.equals(before)) {
                break;
            }
        }
        return new Closest(other.object.pose().apply(theirs), gap);
    }

    /** In the other's frame. Its box rules out most starts, so the one nearest to that is searched first. */
    private Closest closestOfSketch(Pose there, Form other, Nearest scratch) {
        List<Vec3> starts = form().sketch();
        var atLeast = new double[Math.min(GAP_STARTS, starts.size())];
        int likeliest = 0;
        for (int start = 0; start < atLeast.length; start++) {
            atLeast[start] = other.distanceToBounds(there.apply(starts.get(start)));
            likeliest = atLeast[start] < atLeast[likeliest] ? start : likeliest;
        }
        Closest best = closestFrom(there.apply(starts.get(likeliest)), other, scratch);
        for (int start = 0; start < atLeast.length; start++) {
            if (start != likeliest && atLeast[start] < best.gap) {
                Closest found = closestFrom(there.apply(starts.get(start)), other, scratch);
                best = found.gap < best.gap ? found : best;
            }
        }
        return best;
    }

    private static Closest closestFrom(Vec3 point, Form other, Nearest scratch) {
        Vec3 nearest = other.nearest(point, scratch);
        return new Closest(nearest, point.distanceTo(nearest));
    }

    /** Whether one reaches into the other, deeper than their points can be trusted. */
    public boolean overlaps(Element other) {
        double slack = Math.max(form().roughness(), other.form().roughness());
        return bounds().gapTo(other.bounds()) == 0
                && (reachesInto(other, slack) || other.reachesInto(this, slack) || crosses(other, slack));
    }

    /** Thin things can pass through each other between their sketches' points, so look about where they meet. */
    private boolean crosses(Element other, double slack) {
        Closest closest = closestTo(other);
        if (closest.gap > 2 * slack) {
            return false;
        }
        Pose intoMine = object.pose().inverse();
        Pose intoTheirs = other.object.pose().inverse();
        var scratch = new Nearest(1);
        for (double reach : new double[] {slack, 3 * slack}) {
            for (int corner = 0; corner < 8; corner++) {
                Vec3 point =
                        new Box(closest.point, closest.point).grownBy(reach).corner(corner);
                double mine = form().depthOf(intoMine.apply(point), scratch);
                double theirs = mine > 0 ? other.form().depthOf(intoTheirs.apply(point), scratch) : 0;
                if (theirs > 0 && mine + theirs > slack) {
                    return true;
                }
            }
        }
        return false;
    }

    private boolean reachesInto(Element other, double slack) {
        Pose there = other.object.pose().inverse().after(object.pose());
        var scratch = new Nearest(1);
        for (Vec3 point : form().sketch()) {
            if (other.form().depthOf(there.apply(point), scratch) > slack) {
                return true;
            }
        }
        return false;
    }

    boolean isIn(ElementSet set) {
        if (part != null) {
            return part.role().equals(set.role()) && part.name().equals(set.part());
        }
        return set.role().isEmpty() || object.roles().contains(set.role());
    }
}
