package precon.forest.measure;

import java.util.List;
import org.jspecify.annotations.Nullable;
import precon.element.ElementSet;
import precon.element.SceneElements;
import precon.geometry.Axis;
import precon.geometry.Box;
import precon.geometry.Vec3;

/** How far the bottom of an element is above the top of the reference. */
public record Height(ElementSet element, ElementSet reference) implements Measure {
    @Override
    public List<ElementSet> sets() {
        return List.of(element, reference);
    }

    @Override
    public @Nullable Vec3 read(SceneElements scene) {
        Members.Pair pair = Members.pair(scene, element, reference);
        return pair == null
                ? null
                : Vec3.all(pair.element().bounds().min().z()
                        - pair.reference().bounds().max().z());
    }

    @Override
    public String words(List<Range> ranges) {
        return "the bottom of " + element.words() + " is " + ranges.get(0).words("below", "above") + " the top of "
                + reference.words();
    }

    @Override
    public Region region(List<Range> ranges, SceneElements scene) {
        Region region = Members.regionAt(scene, element, reference, base -> {
            Range heights = ranges.get(0).closed(base.form().radius());
            Box slab = new Box(Vec3.UP.times(heights.least()), Vec3.UP.times(heights.most()));
            return Margin.column(
                    base,
                    -base.form().radius() / 4,
                    slab.shiftedBy(base.bounds().max()),
                    false);
        });
        Members.Pair pair = Members.pair(scene, element, reference);
        return pair == null
                ? region
                : region.between(
                        pair.element()
                                .position()
                                .with(Axis.Z, pair.element().bounds().min().z()),
                        pair.reference()
                                .position()
                                .with(Axis.Z, pair.reference().bounds().max().z()));
    }

    @Override
    public String fault(Axis dimension, boolean above, double value) {
        return element.words()
                + (above ? " is too high" : " is too low")
                + (above && value > 0 ? " above " : " against ")
                + reference.words();
    }
}
