package precon.forest;

import java.util.List;
import precon.element.ElementFinder;
import precon.element.ElementSet;
import precon.element.SceneElements;
import precon.forest.measure.Measure;

/** What a forest's tests speak of. Tests name label sets and measures by their places in these lists. */
public record Vocabulary(ElementFinder finder, List<ElementSet> sets, List<Measure> measures) {
    public Vocabulary {
        sets = List.copyOf(sets);
        measures = List.copyOf(measures);
    }

    public Reading read(SceneElements scene) {
        return new Reading(this, scene);
    }
}
