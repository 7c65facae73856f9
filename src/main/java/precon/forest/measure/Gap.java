package precon.forest.measure;

import java.util.List;
import org.jspecify.annotations.Nullable;
import precon.element.ElementSet;
import precon.element.SceneElements;
import precon.geometry.Axis;
import precon.geometry.Vec3;
import precon.work.Words;

/** The shortest distance between the surfaces of two objects or parts. */
public record Gap(ElementSet element, ElementSet reference) implements Measure {
    @Override
    public List<ElementSet> sets() {
        return List.of(element, reference);
    }

    @Override
    public @Nullable Vec3 read(SceneElements scene) {
        Members.Pair pair = Members.pair(scene, element, reference);
        return pair == null ? null : Vec3.all(scene.gapBetween(pair.element(), pair.reference()));
    }

    /** No more than the gap, and far quicker to find. */
    public double atLeast(SceneElements scene) {
        Members.Pair pair = Members.pair(scene, element, reference);
        return pair == null ? 0 : pair.element().bounds().gapTo(pair.reference().bounds());
    }

    @Override
    public String words(List<Range> ranges) {
        return "the gap between " + element.words() + " and " + reference.words() + " is "
                + ranges.get(0).words(Words::length);
    }

    @Override
    public Region region(List<Range> ranges, SceneElements scene) {
        Range range = ranges.get(0);
        boolean keepOut = !Double.isFinite(range.most());
        double gap = Math.max(0, keepOut ? range.least() : range.most());
        Region region = Members.regionAt(
                scene,
                element,
                reference,
                base -> Margin.column(base, -gap, base.bounds().grownBy(gap), keepOut));
        Members.Pair pair = Members.pair(scene, element, reference);
        if (pair == null) {
            return region;
        }
        Vec3 theirs = pair.reference()
                .nearestTo(pair.element().nearestTo(pair.reference().position()));
        return region.between(pair.element().nearestTo(theirs), theirs);
    }

    @Override
    public String fault(Axis dimension, boolean above, double value) {
        return element.words() + (above ? " is too far from " : " is too close to ") + reference.words();
    }
}
