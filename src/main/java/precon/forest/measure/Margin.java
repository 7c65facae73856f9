package precon.forest.measure;

import java.util.List;
import org.jspecify.annotations.Nullable;
import precon.element.Element;
import precon.element.ElementSet;
import precon.element.Footprint;
import precon.element.SceneElements;
import precon.geometry.Axis;
import precon.geometry.Box;
import precon.geometry.Pose;
import precon.geometry.Vec3;
import precon.scene.SolidShape;

/** How far inside the reference's edge an element's centre lies, seen from above; negative outside. */
public record Margin(ElementSet element, ElementSet reference) implements Measure {
    @Override
    public List<ElementSet> sets() {
        return List.of(element, reference);
    }

    @Override
    public @Nullable Vec3 read(SceneElements scene) {
        Members.Pair pair = Members.pair(scene, element, reference);
        return pair == null
                ? null
                : Vec3.all(pair.reference().footprint().marginOf(pair.element().position()));
    }

    @Override
    public String words(List<Range> ranges) {
        return element.words() + " is " + ranges.get(0).words("outside", "inside") + edge();
    }

    @Override
    public Region region(List<Range> ranges, SceneElements scene) {
        Range range = ranges.get(0);
        boolean keepOut = !Double.isFinite(range.least());
        return Members.regionAt(scene, element, reference, base -> {
            Element member = Members.nearest(scene, element, base);
            Box heights = member == null ? base.bounds() : base.bounds().union(member.bounds());
            return column(base, keepOut ? range.most() : range.least(), heights, keepOut);
        });
    }

    @Override
    public String fault(Axis dimension, boolean above, double value) {
        String way = above ? (value > 0 ? "too far inside" : "too near") : (value < 0 ? "too far outside" : "too near");
        return element.words() + " is " + way + edge();
    }

    /** The footprint, drawn in by a margin, over the heights of a box. */
    static Region.Volume column(Element base, double margin, Box heights, boolean keepOut) {
        Footprint footprint = base.footprint();
        Pose frame = footprint.frame();
        var size = new Vec3(
                2 * (footprint.halfLength() - margin),
                2 * (footprint.halfWidth() - margin),
                heights.size().z());
        return new Region.Volume(
                SolidShape.Kind.BOX,
                new Pose(frame.position().with(Axis.Z, heights.centre().z()), frame.rotation()),
                size.max(Vec3.ZERO),
                keepOut);
    }

    private String edge() {
        return " the edge of " + reference.words() + ", seen from above";
    }
}
