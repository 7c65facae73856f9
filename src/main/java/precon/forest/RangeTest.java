package precon.forest;

import java.util.List;
import precon.element.ElementSet;
import precon.forest.measure.Gap;
import precon.forest.measure.Measure;
import precon.forest.measure.Range;
import precon.forest.measure.Region;

/** A measure, such as an offset, a gap or an angle, lies within ranges. */
public record RangeTest(int measure, List<Range> ranges) implements NodeTest {
    public RangeTest {
        ranges = List.copyOf(ranges);
        if (ranges.isEmpty()) {
            throw new IllegalArgumentException("a test has no range");
        }
    }

    @Override
    public boolean passes(Reading scene) {
        if (!scene.knows(measure)
                && measure(scene.vocabulary()) instanceof Gap gap
                && gap.atLeast(scene.elements()) > ranges.get(0).most()) {
            return false;
        }

        for (int i = 0; i < ranges.size(); i++) {
            Range range = ranges.get(i);
            if (!range.contains(scene.value(measure, range.dimension()))) {
                return false;
            }
        }
        return true;
    }

    public Measure measure(Vocabulary vocabulary) {
        return vocabulary.measures().get(measure);
    }

    @Override
    public String words(Vocabulary vocabulary) {
        return measure(vocabulary).words(ranges);
    }

    @Override
    public Region region(Reading scene) {
        return measure(scene.vocabulary()).region(ranges, scene.elements());
    }

    @Override
    public List<ElementSet> sets(Vocabulary vocabulary) {
        return measure(vocabulary).sets();
    }
}
