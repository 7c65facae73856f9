package precon.forest.measure;

import java.util.List;
import org.jspecify.annotations.Nullable;
import precon.element.Element;
import precon.element.ElementSet;
import precon.element.SceneElements;
import precon.geometry.Axis;
import precon.geometry.Box;
import precon.geometry.Pose;
import precon.geometry.Vec3;
import precon.scene.SolidShape;
import precon.work.Words;

/** How far apart the centres of two elements are: in space, or if {@code level} as seen from above. */
public record Distance(ElementSet element, ElementSet reference, boolean level) implements Measure {
    @Override
    public List<ElementSet> sets() {
        return List.of(element, reference);
    }

    @Override
    public @Nullable Vec3 read(SceneElements scene) {
        Members.Pair pair = Members.pair(scene, element, reference);
        if (pair == null) {
            return null;
        }
        Vec3 offset = pair.element().position().minus(pair.reference().position());
        return Vec3.all((level ? offset.with(Axis.Z, 0) : offset).length());
    }

    @Override
    public String words(List<Range> ranges) {
        return element.words() + " is " + ranges.get(0).words(Words::length) + " from " + base();
    }

    @Override
    public Region region(List<Range> ranges, SceneElements scene) {
        Range range = ranges.get(0);
        boolean keepOut = !Double.isFinite(range.most());
        Vec3 size = Vec3.all(2 * Math.max(0, keepOut ? range.least() : range.most()));
        return Members.regionAt(scene, element, reference, base -> {
            if (!level) {
                return new Region.Volume(SolidShape.Kind.SPHERE, Pose.at(base.position()), size, keepOut);
            }
            Element member = Members.nearest(scene, element, base);
            Box both = member == null ? base.bounds() : base.bounds().union(member.bounds());
            return new Region.Volume(
                    SolidShape.Kind.CYLINDER,
                    Pose.at(base.position().with(Axis.Z, both.centre().z())),
                    size.with(Axis.Z, both.size().z()),
                    keepOut);
        });
    }

    @Override
    public String fault(Axis dimension, boolean above, double value) {
        return element.words() + (above ? " is too far from " : " is too close to ") + base();
    }

    private String base() {
        return reference.words() + (level ? ", seen from above" : "");
    }
}
